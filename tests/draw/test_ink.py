from itertools import combinations

import pytest
from PIL import ImageChops, ImageStat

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


def grey_difference(one, other):
    """The share of pixels that plainly differ in grey."""
    histogram = ImageChops.difference(one.convert("L"), other.convert("L")).histogram()
    return sum(histogram[40:]) / sum(histogram)


def test_pieces_that_differ_only_in_colour_still_differ_in_grey_for_a_third_of_the_ink(tmp_path):
    colours = ["yellow", "orange", "white", "lightgreen", "skyblue", "navy", "blue", "red", "black", "silver"]
    rows = ", ".join(f"{{id: {colour}, color: {colour}}}" for colour in colours)
    front = '{layers: {ground: {fill: "{{ color }}"}}}'
    game = f"components: {{tokens: {{kind: counters, rows: [{rows}], front: {front}}}}}"
    low, full = printed(tmp_path / "low", game, ink="low"), printed(tmp_path / "full", game)
    faces = {colour: low.image(colour) for colour in colours}
    assert min(grey_difference(*pair) for pair in combinations(faces.values(), 2)) > 0.03
    for colour in set(colours) - {"white"}:
        assert 765 - sum(ImageStat.Stat(faces[colour]).mean) < (765 - sum(ImageStat.Stat(full.image(colour)).mean)) / 3
    assert low.codes() == []


def test_spaces_keep_their_colours_apart(tmp_path):
    legend = "{Y: {color: yellow}, G: {color: lightgreen}, B: {color: skyblue}, O: {color: orange}}"
    game = f"components: {{b: {{margin: 20, grid: {{cell: 20, map: Y G B O, legend: {legend}}}}}}}"
    board = printed(tmp_path, game, ink="low").image()
    spaces = [board.crop([6 * edge for edge in (left + 2, 22, left + 18, 38)]) for left in (20, 40, 60, 80)]
    assert min(grey_difference(*pair) for pair in combinations(spaces, 2)) > 0.03


def test_a_gradient_and_a_wash_still_show(tmp_path):
    layers = "bar: {box: [5, 5, 30, 8], fill: [green, red], gradient: across}\n"
    card = printed(tmp_path, deck(layers + "zone: {box: [5, 20, 30, 12], fill: red opacity 50%}"), ink="low")
    start, end, zone = card.colour_at(7, 9), card.colour_at(33, 9), card.colour_at(20, 26)
    assert start[1] > start[0] + 10
    assert end[0] > end[1] + 30
    assert zone[0] > zone[1] + 20


@pytest.mark.parametrize(
    "layer",
    ['{fill: "{{ color }}", decor: yes}', '{text: "7", size: 20, box: [10, 10, 30, 20], color: "{{ color }}"}'],
)
def test_faces_that_low_ink_makes_alike_are_reported(tmp_path, layer):
    game = deck(f"a: {layer}", "[{name: Ruby, color: red}, {name: Jade, color: green}, {name: Rose, color: red}]")
    (warning,) = printed(tmp_path, game, ink="low").problems
    assert (warning.code, "'Ruby' and 'Jade'" in warning.message) == ("alike-in-low-ink", True)
    assert printed(tmp_path, game).codes() == []
