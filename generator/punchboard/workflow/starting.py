"""A new kit's folder, from the starter, from a family's starter or from another kit."""

import json
import os
import re
from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from punchboard import bundled
from punchboard.files import is_plain_file, write_all
from punchboard.kit.folder import unreadable
from punchboard.kit.load import COMMAND_LINE, TableKeys, is_game_file, table_in
from punchboard.language.keys import rules_schema
from punchboard.play.families import STARTERS, family_names, starter_of
from punchboard.problems import Fault, KitError, Problem, Problems
from punchboard.sources.opening import Origin, find_origin, read_origin
from punchboard.sources.web.downloads import Download
from punchboard.workflow.json_schema import game_schema, template_schema
from punchboard.workflow.keeping import kit_files

_SCHEMA_LINE = "# yaml-language-server: $schema=game.schema.json\n"


class NewKit(NamedTuple):
    files: list[Path]
    problems: tuple[Problem, ...] = ()  # what was guessed about a bare file, and what is wrong with it


def new_kit(
    folder: Path, model: str = "", *, table: TableKeys | None = None, settings: Sequence[str] = (), trust: bool = False
) -> NewKit:
    """Writes nothing if any of its files is there already. The options are those that a bare file is built with."""
    origin = _origin(model, table) if model else bundled.TEMPLATES / "starter" / "game.yaml"
    problems: tuple[Problem, ...] = ()
    try:
        if isinstance(origin, Path) and is_kit(origin):
            if table or settings:
                message = "Options for a bare table, and --set, have no use where the model is a kit."
                raise Fault("bad-value", message, "Leave them out, and edit the new game.yaml.")
            files = _copied(origin.parent)
            if not is_game_file(origin):
                files["game.yaml"] = files.pop(origin.name)
        else:
            kit = read_origin(origin, table=table, settings=settings, trust=trust)
            if not kit.components or any(error.file == COMMAND_LINE.file for error in Problems(kit.problems).errors):
                raise KitError(kit.problems)
            files, problems = kit_files(kit, folder), kit.problems
            files["game.yaml"] = _SCHEMA_LINE.encode() + files["game.yaml"]
            if isinstance(origin, Download):
                files[origin.file] = origin.data
    except OSError as error:
        raise unreadable(error.filename or model, error) from error
    if not model:
        title = re.sub(r"[_-]+", " ", folder.resolve().name).strip() or "My game"
        quoted = json.dumps(title[0].upper() + title[1:], ensure_ascii=False)
        files["game.yaml"] = files["game.yaml"].replace(b"My game", quoted.encode("utf-8", "replace"))
    elif isinstance(origin, Path) and origin.parent.parent in (bundled.KITS, STARTERS):
        files["game.yaml"] = _SCHEMA_LINE.encode() + files["game.yaml"]
    schemas = {"game": game_schema(), "template": template_schema()}
    if "rules.yaml" in files:
        schemas["rules"] = rules_schema()
    for name, schema in schemas.items():
        files[f"{name}.schema.json"] = json.dumps(schema, indent=1).encode("ascii") + b"\n"

    # game.yaml comes last. So a run that was killed left only other files, which this one finds as it wants them.
    missing = {}
    for name in sorted(files, key=lambda name: is_game_file(Path(name))):
        if not os.path.lexists(folder / name):
            missing[folder / name] = files[name]
        elif is_game_file(Path(name)) or not _holds(folder / name, files[name]):
            raise Fault(
                "exists", f"{folder / name} is there already, so nothing was written.", _elsewhere(folder, model)
            )
    write_all(missing, elsewhere="")
    return NewKit([folder / name for name in files], problems)


def _origin(model: str, table: TableKeys | None) -> Origin:
    """A kit or a table of the user's comes before a family of the same name."""
    try:
        return find_origin(model, table)
    except Fault as fault:
        if fault.code != "no-kit":
            raise
        if starter := starter_of(model):
            return starter
        if close := get_close_matches(model.casefold(), list(filter(starter_of, family_names())), 1, 0.7):
            raise Fault(fault.code, fault.message, f"Did you mean the family '{close[0]}'?") from None
        raise


def is_kit(file: Path) -> bool:
    is_yaml = file.suffix.lower() in (".yaml", ".yml")
    return is_game_file(file) or (is_yaml and re.search(rb"(?m)^components:", file.read_bytes()) is not None)


def _holds(file: Path, content: bytes) -> bool:
    try:
        return is_plain_file(file) and file.stat().st_size == len(content) and file.read_bytes() == content
    except OSError:
        return False


def _elsewhere(folder: Path, model: str) -> str:
    spreadsheet = None if model or (folder / "game.yaml").exists() else table_in(folder)
    return f'To make a kit of your table, add --from "{spreadsheet}"' if spreadsheet else "Choose a new folder."


def _copied(kit: Path) -> dict[str, bytes]:
    """Leaves out hidden files, earlier output, and links that lead outside the kit."""
    files = {}
    for path in sorted(kit.rglob("*")):
        parts = path.relative_to(kit).parts
        left_out = parts[0] == "output" or any(part.startswith((".", "~$", "__pycache__")) for part in parts)
        if path.is_file() and not left_out and path.resolve().is_relative_to(kit.resolve()):
            files["/".join(parts)] = path.read_bytes()
    return files
