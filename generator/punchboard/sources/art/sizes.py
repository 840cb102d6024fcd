"""The size of cards that are whole files or pages. A deck is of one size, unless its files plainly say otherwise."""

from collections import Counter
from collections.abc import Sequence

from punchboard.draw.pictures.card_sizes import POKER, distance, recognise, size_by_shape, size_name, upright
from punchboard.draw.pictures.fitting import SLIGHT_CROP, USUAL_DPI, Size, fit_face, share_lost
from punchboard.draw.pictures.parts import names_a_part, read_part
from punchboard.kit.values import PAPER_SIZES
from punchboard.problems import LongShot, Problems, Source, counted
from punchboard.sources.art.decks import FinishedCard
from punchboard.sources.art.names import name_key
from punchboard.sources.art.pictures import Measured
from punchboard.sources.art.sheets import LONGEST_CARD

_BOARDS = frozenset({"board", "mat", "playmat", "map", "track", "aid", "reference"})
_NEAR_SHAPE = 0.1
_LOOSE_SHAPE = 0.2  # for pictures in one folder that have about as many pixels
_NEAR_LENGTH = 0.08  # as scans that were cropped by eye differ
_FAR_LARGER = 1.25  # more than bleed adds
_WIDE_BLEED = 4  # mm
_A_DECK = 3  # fewer cards of a size may be an accident, or boards


def card_sizes(pictures: Sequence[Measured], bleed: float | None) -> list[Size]:
    """One that does not say its size joins the commonest size that has nearly its shape."""
    own = [picture.own_size(bleed) for picture in pictures]
    if len(pictures) > _A_DECK:
        usual = Counter(picture.shape for picture in pictures).most_common(1)[0][0]
        model = next(picture for picture in pictures if picture.shape == usual)
        own = [_as_a_board(picture, model) or size for picture, size in zip(pictures, own, strict=True)]
    guessed = [size or _by_shape(picture.shape, bleed) for picture, size in zip(pictures, own, strict=True)]
    commonest = [size for size, _ in Counter(map(upright, guessed)).most_common(8)]
    models = {(picture.folder, upright(size)): picture for picture, size in zip(pictures, guessed, strict=True)}

    def joined(picture: Measured, guess: Size) -> Size:
        for size in commonest:
            model = models.get((picture.folder, size))
            is_alike = model is not None and 0.8 < max(picture.shape) / max(model.shape) < 1.25
            if _lost(picture.shape, size, bleed) < (_LOOSE_SHAPE if is_alike else _NEAR_SHAPE):
                return _lying_as(picture.shape, size)
        return guess

    return [size or joined(picture, guess) for picture, size, guess in zip(pictures, own, guessed, strict=True)]


def _as_a_board(picture: Measured, card: Measured) -> Size | None:
    """Its stated size, if it is named as a board or a mat and is far larger than a card at the same dpi."""
    is_larger = picture.dpi == card.dpi and max(picture.shape) > _FAR_LARGER * max(card.shape)
    return picture.chosen_size if is_larger and not _BOARDS.isdisjoint(name_key(picture.file).split()) else None


def offer_stated_size(pictures: Sequence[Measured], sizes: Sequence[Size], source: Source, problems: Problems) -> None:
    """1500 x 2100 pixels that state 300 dpi may be a poker card at 600, or 5 x 7 inches after all."""
    stated, *others = {picture.chosen_size for picture in pictures}
    if stated and not others and max(stated) > _FAR_LARGER * max(map(max, sizes)):
        message = f"By their dpi the pictures are {size_name(stated)} mm, but they are printed at a card's size."
        mend = LongShot(("--size", size_name(stated)))
        problems.note("large-cards", message, source, "Choose another size with --size.", mend)


def evened(cards: Sequence[FinishedCard]) -> list[FinishedCard]:
    """Sizes in one folder that differ a little become one, unless each is a likely size and has a deck of its own."""
    counts = Counter((card.group, upright(card.size)) for card in cards if _is_whole(card))
    ranked = sorted(counts, key=lambda kind: (-counts[kind], not _is_usual(kind[1])))
    leaders: dict[str, list[Size]] = {}
    chosen: dict[tuple[str, Size], Size] = {}
    for group, size in ranked:
        near = [other for other in leaders.setdefault(group, []) if _is_near(size, other)]
        if not near or ((_is_usual(size) or _is_round(size)) and counts[group, size] >= _A_DECK):
            leaders[group].append(size)
            chosen[group, size] = size
        else:
            chosen[group, size] = near[0]
    return [
        card._replace(size=_lying_as(card.size, chosen[card.group, upright(card.size)])) if _is_whole(card) else card
        for card in cards
    ]


def at_card_size(cards: Sequence[FinishedCard], source: Source, problems: Problems) -> list[FinishedCard]:
    """Many large pages in a card's shape, of a size that nobody would choose, were not made to scale."""
    large = [card.size for card in cards if _is_whole(card) and max(card.size) > LONGEST_CARD]
    if not large:
        return list(cards)
    size, count = Counter(large).most_common(1)[0]
    small = size_by_shape(size)
    is_all = all(distance(upright(card.size), upright(size)) < 1 for card in cards)  # --size is for every card
    found = f"{size_name(size)} mm is far larger than a usual card"
    is_chosen = _is_round(size) or all(abs(length - round(length)) < 0.1 for length in size)
    if count >= _A_DECK and _is_usual(small) and not is_chosen:
        small = _by_shape(size, None)
        message = f"{found}, so {counted(count, 'card')} of that size are printed at size {size_name(small)}."
        mend = ("--size", size_name(size)) if is_all else ()
        problems.warning("large-cards", message, source, "Choose another size with --size.", mend)
        return [card._replace(size=small) if distance(card.size, size) < 1 else card for card in cards]
    if is_all:
        hint = "If it was not made to scale, give a size with --size."
        problems.warning("large-cards", f"{found}.", source, hint, ("--size", size_name(_by_shape(size, None))))
    return list(cards)


def _by_shape(shape: Size, bleed: float | None) -> Size:
    """A usual card if the picture fills it. Otherwise its own shape, which needs no white borders."""
    size = size_by_shape(shape)
    # Bleed does not change a square's shape, so a wide one is likelier a larger tile.
    excess = fit_face(shape, size, [25.4 / dpi for dpi in USUAL_DPI], bleed, may_turn=False).bleed
    if size[0] == size[1] and bleed is None and excess > _WIDE_BLEED:
        return round(size[0] + 2 * excess, 1), round(size[1] + 2 * excess, 1)
    if not _is_usual(size) or _lost(shape, upright(size), bleed) <= SLIGHT_CROP or bleed:
        return size
    return _lying_as(shape, (round(POKER[1] * min(shape) / max(shape), 1), POKER[1]))


def _lost(shape: Size, size: Size, bleed: float | None) -> float:
    return fit_face(upright(shape), size, (), bleed, may_turn=False).lost


def _lying_as(shape: Size, size: Size) -> Size:
    return (size[1], size[0]) if shape[0] > shape[1] else size


def _is_whole(card: FinishedCard) -> bool:
    """It was not cut from a sheet."""
    return not names_a_part(card.front) or read_part(card.front).box is None


def _is_usual(size: Size) -> bool:
    card = recognise(size, 0.05)
    return card is not None and not card.bleed


def _is_near(size: Size, other: Size) -> bool:
    alike = all(abs(length / its - 1) < _NEAR_LENGTH for length, its in zip(size, other, strict=True))
    return alike and share_lost(size, other) < _NEAR_SHAPE


def _is_round(size: Size) -> bool:
    """A size of paper, or whole half centimetres or quarter inches, with or without bleed."""
    for bleed in (0, 3, 3.175):
        cut = upright((size[0] - 2 * bleed, size[1] - 2 * bleed))
        if any(distance(cut, paper) < 1 for paper in PAPER_SIZES.values()):
            return True
    return any(all(abs(length - step * round(length / step)) < 0.3 for length in size) for step in (5, 6.35))
