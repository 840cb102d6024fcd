"""Characters that no font has. Each text reports its own, and they are gathered into one message for the user."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from punchboard.kit.font_choice import east_asian_language, installed_for, named
from punchboard.kit.model import Kit
from punchboard.problems import Fault, Mend, Problem, Problems, Severity, Source, counted, worst_first

if TYPE_CHECKING:
    from punchboard.kit.font_files import FontFace

_FEW = 4  # stray characters, for which a question mark may stand
_CODE = "missing-glyph"
_NAMED = 3
_PLACES_LISTED = 6


class MissingGlyphs(Fault):
    def __init__(self, characters: str) -> None:
        self.characters = "".join(dict.fromkeys(characters))
        hint = "Put a font that has it in the kit's folder, and list it under 'fonts' in game.yaml."
        if _are_controls(self.characters):
            hint = "It is an invisible control character. Retype the text, or check the table's encoding."
        super().__init__(_CODE, f"No font has {_code_points(self.characters)}.", hint)

    def placed(self, source: Source, where: str = "", severity: Severity = "error") -> Problem:
        """`where` names the piece or the layer."""
        message = f"{where}: {self.message}" if where else self.message
        return _Placed(severity, _CODE, message, source.file, source.line, self.hint, characters=self.characters)


@dataclass(frozen=True, slots=True)
class _Placed(Problem):
    characters: str = ""


def with_missing_glyphs_gathered(problems: Iterable[Problem], kit: Kit) -> Problems:
    """One message for all the letters that need a font, and one for all the control characters."""
    problems = list(problems)
    causes: dict[bool, list[_Placed]] = {}
    for problem in problems:
        if isinstance(problem, _Placed):
            causes.setdefault(_are_controls(problem.characters), []).append(problem)
    gathered = {controls: _gathered(alike, kit) for controls, alike in causes.items()}
    return Problems(
        gathered[_are_controls(problem.characters)] if isinstance(problem, _Placed) else problem for problem in problems
    )


def _gathered(alike: list[_Placed], kit: Kit) -> Problem:
    first = worst_first(alike)[0]
    characters = "".join(dict.fromkeys("".join(problem.characters for problem in alike)))
    places = list(dict.fromkeys(str(Source(problem.file or "", problem.line)) for problem in alike))
    message = first.message if len(alike) == 1 else f"No font has {_code_points(characters)}."
    if len(places) > 1:
        listed = ", ".join(places[:_PLACES_LISTED]) + (", ..." if len(places) > _PLACES_LISTED else ".")
        message += f" {counted(len(places), 'line')} need them: {listed}"
    if _are_controls(characters):
        return Problem(first.severity, _CODE, message, first.file, first.line, first.hint)
    faces = installed_for(characters, kit.language, Counter(characters))
    mend: Mend = ("--font", faces[0].family) if kit.bare and _one_has_all(faces, characters) else ()
    if kit.bare and not mend and len(characters) <= _FEW:
        swaps = [f"components.{name}.replace.{sign}=?" for name in kit.components for sign in characters]
        mend = tuple(word for swap in swaps for word in ("--set", swap)) if "." not in "".join(kit.components) else ()
    return Problem(first.severity, _CODE, message, first.file, first.line, _font_hint(characters, faces, kit), mend)


def _one_has_all(faces: "list[FontFace]", characters: str) -> bool:
    from punchboard.kit.installed_fonts import characters_in

    return len(faces) == 1 and characters_in(faces[0].file, set(characters), faces[0].number) == set(characters)


def _font_hint(characters: str, faces: "list[FontFace]", kit: Kit) -> str:
    east_asian = east_asian_language(Counter(characters))
    if faces:
        names = named(faces)
        if kit.bare:
            return f"This computer has {names}. Name that, or another font, with --font FILE."
        entries = ", ".join(f"{face.family}: {{installed: {face.family}}}" for face in faces)
        return (
            f"This computer has {names}. Add `fonts: {{{entries}}}` to game.yaml; or, so that the kit prints "
            "anywhere, copy the file into its folder and list that under 'fonts'."
        )
    wanted = "a font that has them, such as Noto Sans CJK" if east_asian else "a font that has them"
    if kit.bare:
        return f"No installed font has them either. Install {wanted}, or name its file with --font FILE."
    return f"Get {wanted}, put it in the kit's folder, and list it under 'fonts' in game.yaml."


def _are_controls(characters: str) -> bool:
    return all(unicodedata.category(character) == "Cc" for character in characters)


def _code_points(characters: str) -> str:
    first = ", ".join(
        f"U+{ord(character):04X} ({unicodedata.name(character, 'unnamed').lower()})"
        for character in characters[:_NAMED]
    )
    return f"{first} or {len(characters) - _NAMED:,} more" if len(characters) > _NAMED else first
