"""Puts broken lines on the page."""

from collections.abc import Iterator
from typing import Any

from punchboard.draw.fonts import Shaped
from punchboard.draw.icons import Icons
from punchboard.draw.model import Box, Glyphs, Group, Item, Stroke
from punchboard.draw.text.direction import left_to_right
from punchboard.draw.text.lines import Block, Line, TextStyle
from punchboard.draw.text.words import SCRIPT_SCALE, Atom, RunStyle

SHARE = {"left": 0.0, "top": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}

_RISE = {0: 0.0, 1: 0.36, -1: -0.16}
_SLANT = 0.2
_THICKENING = 0.035


def set_block(block: Block, box: Box, valign: str, icons: Icons, inked: list[Box] | None = None) -> list[Item]:
    """What to draw. The box of each line's capitals is added to `inked`."""
    style, size = block.style, block.size
    cap = style.family.style(style.bold, style.italic).font.cap_height
    # Capitals are centred in their line, so that a number sits in the middle of its badge in any font.
    y = box.y + max(0, box.height - block.height) * SHARE[valign] + (1 + cap) / 2 * size
    items: list[Item] = []
    for line in block.lines:
        if line.words:
            spare = box.width - line.width * size
            stretched = style.align == "justify" and not line.last and len(line.words) > 1
            # Text with no alignment of its own starts on the side that its script does.
            x = box.x if stretched else box.x + spare * SHARE.get(style.align, line.paragraph.level)
            plain: list[Any] = [word.plain for word in line.words]
            if stretched or line.paragraph.mixed or None in plain:
                items += _line(line, x, y, size, cap, style, spare if stretched else 0, icons)
            else:
                plain[-1] = line.words[-1].atoms[0].content
                items.append(Glyphs(tuple(plain), x, y, size, style.colour, style.stroke))
            if inked is not None:
                inked.append(Box(x, y - cap * size, box.width if stretched else line.width * size, cap * size))
        y += (style.line_height + style.paragraph_gap * line.last) * size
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
    start, run_style = x, RunStyle()
    for atom in atoms:
        content = atom.content
        if run and (isinstance(content, str) or atom.run_style != run_style):
            yield _run(run, start, y, size, run_style, style)
            run = []
        if isinstance(content, str):
            side = atom.width * size
            middle = (
                y - (_RISE[atom.run_style.script] + cap / 2 * (SCRIPT_SCALE if atom.run_style.script else 1)) * size
            )
            square = Box(x, middle - side / 2, side, side).grown(-0.03 * side)
            yield icons.draw(content, square, icons.colour(content) or style.colour, style.stroke)
        else:
            if not run:
                start, run_style = x, atom.run_style
            run.append(content)
        x += atom.width * size
        if gaps and _is_space(atom):
            yield _run(run, start, y, size, run_style, style)
            run, x = [], x + stretch / gaps
    if run:
        yield _run(run, start, y, size, run_style, style)


def _is_space(atom: Atom) -> bool:
    return isinstance(atom.content, Shaped) and atom.content.text.isspace()


def _run(words: list[Shaped], x: float, y: float, size: float, run_style: RunStyle, style: TextStyle) -> Item:
    stroke = style.stroke or (Stroke(style.colour, _THICKENING * size) if run_style.thicken else None)
    baseline = y - _RISE[run_style.script] * size
    run = Glyphs(tuple(words), x, baseline, size * SCRIPT_SCALE if run_style.script else size, style.colour, stroke)
    return Group((run,), matrix=(1, 0, -_SLANT, 1, _SLANT * baseline, 0)) if run_style.slant else run
