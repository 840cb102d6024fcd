"""Pictures that no column names, but that are named after the cards."""

import posixpath
import struct
from collections import Counter
from collections.abc import Mapping, Sequence, Sized
from contextlib import suppress
from itertools import islice

from punchboard.kit import limits
from punchboard.kit.bare.art import is_for_art, leads_out, places_above
from punchboard.kit.bare.guess import DeckGuess
from punchboard.kit.bare.of_play import is_of_play
from punchboard.kit.bare.phrases import words
from punchboard.kit.bare.profile import ColumnProfile, header_words
from punchboard.kit.folder import Folder
from punchboard.kit.picture_search import PictureSearch, is_there
from punchboard.problems import Fault, excerpt

_MADE = words("out output outputs render renders rendered generated build dist export exports preview previews")
_OF_DATA = words("data db csv json yaml tables sheets src source input cards decks content daten données datos dados")
_CARD_SHAPES = (0.70, 0.745)  # width over height: a poker card, with or without bleed
_BACKS = ("back", "card_back", "card-back", "cardback")
_MOST_NAMES = 300


def guess_named_pictures(
    guess: DeckGuess, folder: Folder, columns: Sequence[ColumnProfile], roles: Mapping[str, ColumnProfile]
) -> None:
    """Sets `pictures_by` and `pictures`, if most cards have one picture each."""
    is_settled = "art" in guess.typed.get("columns", {}) or "art" in guess.keys.get("columns", {})
    if is_settled or "front" in roles or ("art" in roles and roles["art"].cells):
        return
    coded = [each for each in columns if _may_name_files(each, roles)]
    hidden = [each for each in coded if each.reference in guess.keys.get("hide", ())]
    naming = [*(roles[role] for role in ("name", "id") if role in roles), *hidden]
    if typed := guess.typed.get("pictures"):
        search = PictureSearch(folder, [place for place in typed if folder.trusted or not leads_out(place)])
        for column in naming:
            if found := _pictures_of(column, search):
                return _use(guess, column, {name: paths[0] for name, paths in found.items()})
        return
    search = PictureSearch(folder, ["."])
    for column in naming:
        found = _pictures_of(column, search)
        place = _best_place(found, needs_a_name=column.is_numbers)
        if place is None:
            continue
        single = {name: under[0] for name, paths in found.items() if len(under := _under(place, paths)) == 1}
        if not _are_most(single, column):
            continue
        if _is_a_whole_card(folder, path := next(iter(single.values()))):
            message = f"Pictures such as {excerpt(path, 70)} are named after the cards, but look like finished ones."
            return guess.offer("pictures", message, "They are not used.", ("--pictures", place or "."))
        guess.add("pictures", place or ".")
        return _use(guess, column, single)
    if other := next((each for each in coded if _are_most(_pictures_of(each, search), each)), None):
        message, mend = f"The words under {other.label} name pictures too.", ("--column", f"art={other.reference}")
        return guess.offer("pictures", message, "Those may be the cards' art.", mend)
    # Only where the table is in a project's folder of data. Above Downloads lie all of someone's Pictures.
    is_in_a_project = not _OF_DATA.isdisjoint(header_words(folder.root.resolve().name))
    for place in places_above(folder) if "name" in roles and is_in_a_project else ():
        if _are_most(_pictures_of(roles["name"], PictureSearch(folder, [place])), roles["name"]):
            message = f"The pictures in {excerpt(place, 70)} are named after the cards, but are not used."
            hint = "Punchboard reads outside the table's folder only with --trust."
            return guess.propose("pictures", message, hint, ("--pictures", place, "--trust"))


def _may_name_files(column: ColumnProfile, roles: Mapping[str, ColumnProfile]) -> bool:
    """Words that were typed for a program. Those of the game, such as a suit, may have small pictures too."""
    is_of_the_game = column in roles.values() or is_of_play(column, "") or column.is_yes_or_no
    is_spelt_so = column.share(lambda cell: " " not in cell and (cell.islower() or "_" in cell)) > 0.8
    return column.is_short_words and column.filled > 0.8 and is_spelt_so and not is_of_the_game


def _pictures_of(column: ColumnProfile, search: PictureSearch) -> dict[str, list[str]]:
    return {name: paths for name in islice(column.distinct, _MOST_NAMES) if (paths := search.named_after(name))}


def _are_most(found: Sized, column: ColumnProfile) -> bool:
    return len(found) * 2 > min(len(column.distinct), _MOST_NAMES) and len(found) > 1


def _use(guess: DeckGuess, column: ColumnProfile, found: Mapping[str, str]) -> None:
    guess.keys["pictures_by"] = column.reference
    name, path = next(iter(found.items()))
    message = f"Pictures that are named after the cards are their art: {excerpt(name)} has {excerpt(path, 70)}."
    guess.note("pictures", message, "For none, add --column art=none. For others, name their folder with --pictures.")


def _under(place: str, paths: Sequence[str]) -> list[str]:
    return [path for path in paths if not place or path.startswith(f"{place}/")]


def _best_place(found: Mapping[str, Sequence[str]], needs_a_name: bool) -> str | None:
    """The deepest folder under which the most cards have just one. 1.png may be anything, unless it is under `art`."""
    singles: Counter[str] = Counter()
    for paths in found.values():
        above = Counter("/".join(path.split("/")[:depth]) for path in paths for depth in range(path.count("/") + 1))
        singles.update(place for place, pictures in above.items() if pictures == 1)

    def merit(place: str) -> tuple[bool, int, bool, int]:
        return not _is_made(place), singles[place], is_for_art(posixpath.basename(place)), len(place)

    places = [place for place in singles if not needs_a_name or any(map(is_for_art, place.split("/")))]
    # The table's own folder takes in those of a generator too.
    is_mixed = any(_is_made(place) for place in singles)
    return max((place for place in places if place or not is_mixed), key=merit, default=None)


def _is_made(place: str) -> bool:
    return not _MADE.isdisjoint(header_words(place))


def offer_back(guess: DeckGuess, folder: Folder, roles: Mapping[str, ColumnProfile]) -> None:
    """A picture beside the table, or beside its art, that is named as a back."""
    if "back" in roles or "back" in guess.typed or not roles.keys() & {"name", "art"}:
        return
    beside = (
        {posixpath.dirname(cell.replace("\\", "/")) for cell in roles["art"].cells[:1]} if "art" in roles else set()
    )
    places = [place for place in ("", *beside, *guess.keys.get("pictures", ())) if not leads_out(place)]
    paths = (posixpath.join(place, f"{stem}.{kind}") for place in places for stem in _BACKS for kind in ("png", "jpg"))
    if path := next((path for path in paths if is_there(folder, path)), None):
        guess.offer_to_undo("back", path, "pictures", f"{excerpt(path, 70)} is not used.", "It may be the cards' back.")


def weigh_art_as_faces(
    guess: DeckGuess, folder: Folder, columns: Sequence[ColumnProfile], roles: Mapping[str, ColumnProfile]
) -> None:
    """Pictures in the shape of a card are its faces, if the table has nothing else to print."""
    art = roles.get("art")
    if not art or "front" in roles or "art" in guess.typed.get("columns", {}) or not art.is_pictures:
        return
    search = PictureSearch(folder, [place for place in guess.keys.get("pictures", ()) if not leads_out(place)])
    paths = [search.find(cell) or cell for cell in art.cells[:5]]
    if not all(is_there(folder, path) and _is_a_whole_card(folder, path) for path in paths):
        return
    unprinted = [roles.get(role) for role in ("art", "count", "id", "print", "back")]
    if "back" in roles and roles["back"].is_pictures:  # then its name only labels the row
        unprinted.append(roles.get("name"))
    printed = [each for each in columns if each.cells and each.reference not in guess.keys.get("hide", ())]
    if all(each in unprinted for each in printed) and art.filled == 1 and "front" not in guess.typed:
        guess.keys.setdefault("columns", {}).update(front=art.reference, art="none")
        guess.keys["finished"] = "yes"
        message = f"The pictures under {art.label} have the shape of a card, and are printed as finished faces."
        guess.offer("pictures", message, "They may be art to frame.", ("--column", f"art={art.reference}"))
    else:
        message = f"The pictures under {art.label} have the shape of a card, and are cropped to fit as art."
        guess.offer("pictures", message, "They may be finished cards.", ("--column", f"front={art.reference}"))


def _is_a_whole_card(folder: Folder, path: str) -> bool:
    """Another generator's output, by its folder or its shape. It would print as a card within a card."""
    if _is_made(posixpath.dirname(path)):
        return True
    with suppress(Fault, struct.error):
        data = folder.read(path, limits.PICTURE_BYTES)
        mark, width, height = struct.unpack_from(">4s12xII", data)  # generators write PNG
        return bool(mark == b"\x89PNG" and _CARD_SHAPES[0] * height < width < _CARD_SHAPES[1] * height)
    return False
