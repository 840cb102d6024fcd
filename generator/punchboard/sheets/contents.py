"""What the assembly guide has to say: the kit's contents, its print jobs and the printer's settings."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from punchboard.kit.own_words import OwnWords
from punchboard.pieces.model import Piece, count_of
from punchboard.sheets.options import Correction, SheetOptions
from punchboard.sheets.sides import SheetSide
from punchboard.sheets.tiles import TiledBoard


class ContentsEntry(NamedTuple):
    """One component."""

    sample: Piece
    amount: str
    pages: str
    board: TiledBoard | None


class PrintJob(NamedTuple):
    """Pages that go through the printer together."""

    pages: str
    stock: str
    sides: str
    sheets: int


def page_list(numbers: Iterable[int], own_words: OwnWords) -> str:
    """As a print dialogue takes it: 1, 3-8. A long list of every other page is shortened: 9-41 (odd)."""
    ordered = sorted(set(numbers))
    if len(ordered) > 8 and ordered[0] % 2 == 1 and ordered == list(range(ordered[0], ordered[-1] + 1, 2)):
        return own_words("{pages} (odd)", pages=f"{ordered[0]}-{ordered[-1]}")
    spans: list[list[int]] = []
    for number in ordered:
        if spans and spans[-1][1] == number - 1:
            spans[-1][1] = number
        else:
            spans.append([number, number])
    return ", ".join(str(first) if first == last else f"{first}-{last}" for first, last in spans)


def entries(pieces: Sequence[Piece], pages: Sequence[SheetSide], own_words: OwnWords) -> list[ContentsEntry]:
    found: dict[str, set[int]] = defaultdict(set)
    boards: dict[str, TiledBoard] = {}
    for index, page in enumerate(pages):
        if page.sheet:
            # Blank reverses count, which keeps each range whole and safe to print two-sided.
            for name in page.sheet.components():
                found[name].add(index + 1)
            if page.sheet.tiled:
                boards.setdefault(page.sheet.first.component, page.sheet.tiled.board)
    counts: Counter[str] = Counter()
    samples: dict[str, Piece] = {}
    for piece in pieces:
        if piece.component in found and piece.copies:
            counts[piece.component] += count_of([piece])
            samples.setdefault(piece.component, piece)
    listed = []
    for name, sample in samples.items():
        face = sample.sides[0] if sample.sides else sample.front
        amount = own_words.amount(counts[name], sample.traits.nouns((face.width, face.height)))
        board = boards.get(name)
        if board:
            amount = own_words("{amount} in {tiles} tiles", amount=amount, tiles=len(board.tiles))
        first, *later = sorted(found[name])
        if all(pages[number - 1].blank for number in later):
            where = own_words("page {pages}", pages=str(first))
        else:
            where = own_words("pages {pages}", pages=page_list(found[name], own_words))
        listed.append(ContentsEntry(sample, amount, where, board))
    return listed


def jobs(pages: Sequence[SheetSide], backs: Sequence[SheetSide], own_words: OwnWords) -> list[PrintJob]:
    groups: dict[tuple[str, str], list[int]] = defaultdict(list)
    for page, following in zip(pages, [*pages[1:], None], strict=True):
        if page.side == "front":
            two_sided = following is not None and following.side == "back" and not following.blank
            stock = page.sheet.first.stock if page.sheet else "paper"
            if two_sided:
                groups[stock, "two-sided"] += [page.number, page.number + 1]
            else:
                groups[stock, "one-sided"].append(page.number)
    listed = [
        PrintJob(page_list(numbers, own_words), stock, sides, len(numbers) // (2 if sides == "two-sided" else 1))
        for (stock, sides), numbers in groups.items()
    ]
    by_stock: dict[str, list[int]] = defaultdict(list)
    for page in backs:
        if page.sheet:
            by_stock[page.sheet.first.stock].append(page.number)
    return listed + [
        PrintJob(f"backs.pdf {page_list(on, own_words)}", stock, "one-sided", len(on)) for stock, on in by_stock.items()
    ]


def settings(
    options: SheetOptions, pages: Sequence[SheetSide], separate: bool, own_words: OwnWords
) -> list[tuple[str, str]]:
    """Each is a name and what to choose."""
    width, height = options.page
    edge = own_words(f"{options.flip} edge")
    lines = [
        ("paper", f"{options.paper_name}, {own_words('landscape' if width > height else 'portrait')}."),
        ("Scale", "100% or “actual size”, never “fit to page”. Measure the ruler on the first sheet."),
    ]
    if any(page.side == "back" for page in pages):
        lines.append(("two-sided", "Flip on the {edge}. The whole file can go two-sided in one run."))
    elif separate:
        lines.append(("Backs", "Glue them on, or feed the fronts again, flipped on the {edge}."))
    if options.correction != Correction():
        lines.append(("Printer", "These pages are adjusted for one printer, and may not line up on another."))
    return [(own_words.capitalised(name), own_words(choice, edge=edge)) for name, choice in lines]
