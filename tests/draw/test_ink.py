import pytest
from PIL import ImageStat

from punchboard import load
from punchboard.draw import geometry
from punchboard.draw.colours import lightness
from punchboard.draw.ink import LowInk
from punchboard.draw.model import BLACK, Box, Glyphs, Group, Path
from punchboard.problems import Problems
from punchboard.sheets.options import SheetOptions
from punchboard.workflow.building import build_kit
from punchboard.workflow.checking import prepare_pieces
from tests.printed import Printed, deck, printed


def darkness(kit):
    return sum(765 - sum(ImageStat.Stat(page.render(scale=1).to_pil().convert("RGB")).mean) for page in kit.pdf)


def words(item):
    """All the text that is not ornament."""
    if isinstance(item, Group):
        return [] if item.role == "decor" else [word for inner in item.items for word in words(inner)]
    return [word.text for word in item.words] if isinstance(item, Glyphs) else []


@pytest.mark.parametrize("name", ["bananama", "toughest"])
def test_low_ink_takes_a_third_at_most_and_keeps_every_word_dark(tmp_path, name):
    kit = load(name)
    full, low = (
        Printed(build_kit(kit, tmp_path / ink, SheetOptions(ink=ink)).files[0].parent) for ink in ("full", "low")
    )
    assert darkness(low) < darkness(full) / 3
    assert low.pieces == full.pieces
    for piece in prepare_pieces(kit, Problems())[1]:
        drawing = piece.front.draw()
        spared = LowInk()(drawing)
        assert words(spared) == words(drawing)
        for run in (leaf for leaf, _ in geometry.leaves(spared) if isinstance(leaf, Glyphs)):
            assert lightness(run.fill) < 0.2 or lightness(run.stroke.colour) < 0.2


def test_white_on_a_dark_ground_becomes_dark_on_white(tmp_path):
    layers = """
        ground: {fill: navy}
        frill: {fill: black, box: [5, 70, 50, 10], decor: yes}
        word: {text: Hello, color: white, size: 20, box: [10, 10, 40, 10]}
        pip: {shape: circle, fill: white, box: [30, 40, 4, 4]}
    """
    card = printed(tmp_path, deck(layers), ink="low")
    assert (card.colour_at(30, 30), card.colour_at(30, 75)) == ((255, 255, 255), (255, 255, 255))
    assert card.ink() == pytest.approx((10.5, 10.7, 34.1, 44.1), abs=0.5)


def test_a_thumbnail_has_finer_edges_than_the_piece():
    card = Path(geometry.rectangle(Box(0, 0, 60, 90)), BLACK)
    widths = [scale * LowInk()(Group((card,), (scale, 0, 0, scale, 0, 0))).items[0].stroke.width for scale in (1, 0.25)]
    assert widths == pytest.approx([0.15, 0.075])
