"""Puts broken lines on the page."""

from collections.abc import Iterator
from typing import Any

from punchboard.draw import geometry
from punchboard.draw.fonts import Shaped
from punchboard.draw.icons import Icons
from punchboard.draw.model import Box, Glyphs, Group, Item, Path, Stroke
from punchboard.draw.text.direction import left_to_right
from punchboard.draw.text.lines import Block, Line, TextStyle
from punchboard.draw.text.words import Atom, RunStyle

SHARE = {"left": 0.0, "top": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}

_RISE = {0: 0.0, 1: 0.36, -1: -0.16}
_SLANT = 0.2
_THICKENING = 0.035
_RULE = 0.06  # the thickness of an underline, in ems
_UNDERLINE_DROP, _STRIKE_DROP = 0.11, -0.31  # from the baseline to the top of the rule


def set_block(block: Block, box: Box, valign: str, icons: Icons, inked: list[Box] | None = None) -> list[Item]:
    """What to draw. The box of each line's capitals is added to `inked`."""
    style, size = block.style, block.size
    cap = style.family.style(style.bold, style.italic).font.cap_height
    # Capitals are centred in their line, so that a number sits in the middle of its badge in any font.
    y = box.y + max(0, box.height - block.height) * SHARE[valign] + (1 + cap) / 2 * size
    items: list[Item] = []
    left, _, room, _ = box
    align, colour, stroke = style.align, style.colour, style.stroke
    for line in block.lines:
        words, width, paragraph, last, above, below = line
        y += above * size
        if words:
            spare = room - width * size
            stretched = align == "justify" and not last and len(words) > 1
            # Text with no alignment of its own starts on the side that its script does.
            x = left if stretched else left + spare * SHARE.get(align, paragraph.level)
            plain: list[Any] = [word.plain for word in words]
            if stretched or paragraph.mixed or not all(plain):
                items += _line(line, x, y, size, cap, style, spare if stretched else 0, icons)
            else:
                plain[-1] = words[-1].atoms[0].content
                items.append(Glyphs(tuple(plain), x, y, size, colour, stroke))
            if inked is not None:
                tall = (cap + above) * size
                inked.append(Box(x, y - tall, room if stretched else width * size, tall))
        y += (style.line_height + below + (style.paragraph_gap if last else 0)) * size
    return items


def _line(
    line: Line, x: float, y: float, size: float, cap: float, style: TextStyle, stretch: float, icons: Icons
) -> Iterator[Item]:
    atoms: list[Atom] = []
    for word in line.words:
        atoms += word.atoms
        atoms += word.space
    del atoms[len(atoms) - len(line.words[-1].space) :]
    atoms += line.words[-1].hyphen
    if line.paragraph.mixed:
        atoms = left_to_right(atoms, [atom.level for atom in atoms])
    gaps = sum(map(_is_space, atoms)) if stretch else 0

    run: list[Shaped] = []
    ruled: list[tuple[RunStyle, float, float]] = []
    start, run_style = x, RunStyle()
    for atom in atoms:
        content = atom.content
        if run and (isinstance(content, str) or atom.run_style != run_style):
            yield _run(run, start, y, size, run_style, style)
            run = []
        if isinstance(content, str):
            yield _icon(atom, x, y, size, cap, style, icons)
        else:
            if not run:
                start, run_style = x, atom.run_style
            run.append(content)
        left, x = x, x + atom.width * size
        if gaps and _is_space(atom):
            yield _run(run, start, y, size, run_style, style)
            run, x = [], x + stretch / gaps
        if atom.run_style.underline or atom.run_style.strike:
            ruled.append((atom.run_style, left, x))
    if run:
        yield _run(run, start, y, size, run_style, style)
    if ruled:
        yield from _rules(ruled, y, size, style)


def _icon(atom: Atom, x: float, y: float, size: float, cap: float, style: TextStyle, icons: Icons) -> Item:
    run_style, width = atom.run_style, atom.width * size
    if atom.picture:
        scale = run_style.ems * size
        top = y - cap / 2 * size - atom.picture.height * scale / 2
        return Group((atom.picture.drawing,), (scale, 0, 0, scale, x, top))
    name = str(atom.content)
    middle = y - (_RISE[run_style.script] * run_style.scale + cap / 2 * run_style.ems) * size
    square = Box(x, middle - width / 2, width, width).grown(-0.03 * width)
    return icons.draw(name, square, run_style.colour or icons.colour(name) or style.colour, style.stroke)


def _rules(ruled: list[tuple[RunStyle, float, float]], y: float, size: float, style: TextStyle) -> Iterator[Item]:
    """Underlines and lines through words, given each atom's style and ends. Neighbours share one, with no seam."""
    joined = ruled[:1]
    for run_style, left, right in ruled[1:]:
        if joined[-1][0] == run_style and joined[-1][2] == left:
            joined[-1] = run_style, joined[-1][1], right
        else:
            joined.append((run_style, left, right))
    for run_style, left, right in joined:
        em, baseline = run_style.ems * size, _baseline(y, size, run_style)
        for wanted, drop in ((run_style.underline, _UNDERLINE_DROP), (run_style.strike, _STRIKE_DROP)):
            if wanted:
                rule = geometry.rectangle(Box(left, baseline + drop * em, right - left, _RULE * em))
                # Low ink keeps an icon as dark as text.
                yield Group((Path(rule, run_style.colour or style.colour),), role="icon")


def _baseline(y: float, size: float, run_style: RunStyle) -> float:
    return y - _RISE[run_style.script] * run_style.scale * size


def _is_space(atom: Atom) -> bool:
    return isinstance(atom.content, Shaped) and atom.content.text.isspace()


def _run(words: list[Shaped], x: float, y: float, size: float, run_style: RunStyle, style: TextStyle) -> Item:
    colour, baseline = run_style.colour or style.colour, _baseline(y, size, run_style)
    stroke = style.stroke or (Stroke(colour, _THICKENING * size * run_style.scale) if run_style.thicken else None)
    run = Glyphs(tuple(words), x, baseline, size * run_style.ems, colour, stroke)
    return Group((run,), matrix=(1, 0, -_SLANT, 1, _SLANT * baseline, 0)) if run_style.slant else run
