"""Witnesses as files."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from punchboard.files import replacing
from punchboard.play.witness import Witness
from punchboard.problems import Fault, Source

MOST_BYTES = 50_000_000
EDITION = 2  # of the bundled rule sets. A file that names none was saved by the first.


_LEFT_OUT = ("moves", "narration", "hole")


@dataclass(frozen=True)
class SavedGame:
    """A witness, and the variant and --set values that its kit was read with."""

    witness: Witness
    variant: str = ""
    settings: tuple[str, ...] = ()
    edition: int = EDITION


def save(folder: Path, games: Sequence[SavedGame]) -> list[Path]:
    names: list[str] = []
    for game in games:
        names.append(game.witness.name + (f"-{len(names)}" if game.witness.name in names else ""))
    paths = [folder / f"{name}.json" for name in names]
    with replacing(*paths) as drafts:
        for draft, game in zip(drafts, games, strict=True):
            fields = {key: value for key, value in vars(game.witness).items() if key not in _LEFT_OUT}
            record = {"format": 1, "edition": game.edition, "variant": game.variant, "set": game.settings}
            record |= {**fields, "moves": game.witness.moves}
            draft.write_text(json.dumps(record, ensure_ascii=False) + "\n", encoding="utf-8")
    return paths


def read(path: Path) -> SavedGame:
    def field(key: str, kind: Any, each: type | None = None) -> Any:
        value = record.get(key)
        if not isinstance(value, kind) or (each and not all(isinstance(item, each) for item in value)):
            raise ValueError(f"its '{key}' is missing or wrong")
        return tuple(value) if each else value

    hint, place = "Give one of the files that `check` saves in its witnesses folder.", Source(str(path))
    try:
        if not path.is_file() or path.stat().st_size > MOST_BYTES:
            raise ValueError("there is no such file, or it is too large")
        record = json.loads(path.read_bytes())
        if not isinstance(record, dict) or record.get("format") != 1:
            raise ValueError("it is not a game in format 1")
        witness = Witness(
            field("players", int),
            field("kind", str),
            field("moves", list, str),
            field("ending", str | None),
            field("winners", list, int),
            steps=field("steps", int | None),
        )
        return SavedGame(witness, field("variant", str), field("set", list, str), field("edition", int | None) or 1)
    except (OSError, ValueError, RecursionError) as error:
        why = "it is not JSON" if isinstance(error, json.JSONDecodeError | UnicodeError | RecursionError) else error
        raise Fault("bad-replay", f"Cannot replay this file: {why}.", hint, place) from None
