"""A new kit's folder, from the starter or from another kit."""

import json
import re
from pathlib import Path

from punchboard import bundled
from punchboard.kit.folder import unreadable
from punchboard.kit.load import is_game_file, locate, table_in
from punchboard.problems import Fault
from punchboard.workflow.json_schema import game_schema, template_schema

_SCHEMA_LINE = "# yaml-language-server: $schema=game.schema.json\n"


def new_kit(folder: Path, model: str = "") -> list[Path]:
    """Writes nothing if any of its files is there already."""
    game = locate(model) if model else bundled.TEMPLATES / "starter" / "game.yaml"
    try:
        if is_game_file(game):
            files = _copied(game.parent)
        elif game.suffix.lower() in (".yaml", ".yml") and re.search(rb"(?m)^components:", game.read_bytes()):
            files = _copied(game.parent)
            files["game.yaml"] = files.pop(game.name)
        else:
            files = {"game.yaml": _around_table(game.name).encode("utf-8")}
            if game.parent.resolve() != folder.resolve():
                files[game.name] = game.read_bytes()
    except OSError as error:
        raise unreadable(error.filename or game, error) from error
    if not model:
        title = re.sub(r"[_-]+", " ", folder.resolve().name).strip() or "My game"
        quoted = json.dumps(title[0].upper() + title[1:], ensure_ascii=False)
        files["game.yaml"] = files["game.yaml"].replace(b"My game", quoted.encode("utf-8", "replace"))
    elif game.is_relative_to(bundled.KITS):
        files["game.yaml"] = _SCHEMA_LINE.encode() + files["game.yaml"]
    for name, schema in (("game", game_schema()), ("template", template_schema())):
        files[f"{name}.schema.json"] = json.dumps(schema, indent=1).encode("ascii") + b"\n"

    for name in files:
        if (folder / name).exists() or (folder / name).is_symlink():
            hint = "Choose a new folder."
            if not model and not (folder / "game.yaml").exists() and (table := table_in(folder)):
                hint = f'To make a kit of your table, add --from "{table}"'
            raise Fault("exists", f"{folder / name} is there already, so nothing was written.", hint)
    try:
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("xb") as file:
                file.write(content)
    except OSError as error:
        raise Fault("cannot-write", f"Cannot write to {folder}: {error.strerror}.", "Choose another folder.") from error
    return [folder / name for name in files]


def _around_table(name: str) -> str:
    return f"{_SCHEMA_LINE}components:\n  cards:\n    size: poker\n    data: {json.dumps(name, ensure_ascii=False)}\n"


def _copied(kit: Path) -> dict[str, bytes]:
    """Leaves out hidden files, earlier output, and links that lead outside the kit."""
    files = {}
    for path in sorted(kit.rglob("*")):
        parts = path.relative_to(kit).parts
        left_out = parts[0] == "output" or any(part.startswith((".", "~$", "__pycache__")) for part in parts)
        if path.is_file() and not left_out and path.resolve().is_relative_to(kit.resolve()):
            files["/".join(parts)] = path.read_bytes()
    return files
