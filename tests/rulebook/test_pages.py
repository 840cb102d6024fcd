import itertools
import random
import re

import pytest

from punchboard.draw import geometry
from punchboard.draw.model import Glyphs
from punchboard.kit.load import read_kit
from punchboard.problems import Problems
from punchboard.workflow.checking import prepare_pieces
from punchboard.workflow.rulebooks import book_pages
from tests.printed import PT, write_kit
from tests.rulebook.books import GAME, book

WORD = re.compile(r"[whf][0-9]+x")  # in text, in a heading, or in something that may float


def random_book(chance):
    numbers = itertools.count()

    def words(most, kind="w"):
        return " ".join(f"{kind}{next(numbers)}x" for _ in range(chance.randint(1, most)))

    def figure(wide):
        return (
            f"{{{{ picture(row('pawns'), height={chance.randint(10, 120)}, caption='{words(9, 'f')}', wide={wide}) }}}}"
        )

    def table():
        rows = [f"|{words(2)}|{words(chance.choice([3, 3, 20, 20, 400]))}|" for _ in range(chance.randint(1, 12))]
        return "\n".join(["|Head|Er|", "|-|-|", *rows])

    def quoted(text):
        return "> " + text.replace("\n", "\n> ")

    makers = [
        lambda: words(150),
        lambda: words(30) + ":",
        lambda: "\n".join(f"{'   ' * (n % 3 == 2)}1. {words(30)}" for n in range(chance.randint(1, 9))),
        lambda: quoted(f"[!NOTE] {words(3)}\n{words(120)}\n\n{table() if chance.random() < 0.3 else ''}"),
        lambda: quoted(f"[!EXAMPLE]\n{figure(False)}\n\n{words(50, 'f')}"),
        lambda: figure(chance.random() < 0.4),
        table,
    ]
    parts = []
    for _ in range(25):
        parts += [f"{'#' * chance.randint(1, 3)} {words(6, 'h')}" for _ in range(chance.choice([0, 0, 1, 1, 2]))]
        parts.append(chance.choice(makers)())
    return "\n\n".join(parts)


def placed(folder, text, settings=(), **options):
    """Every word of every page after the cover: its page, its text and its box."""
    kit = read_kit(write_kit(folder, GAME, {"rules.md": text}), settings=["rulebook.contents=no", *settings])
    pages = book_pages(*prepare_pieces(kit, problems := Problems()), **options)
    assert not list(problems)
    found = []
    for number, page in enumerate(pages[1:]):
        for leaf, matrix in geometry.leaves(page.drawing.items[0]):
            if isinstance(leaf, Glyphs):
                box = geometry.bounds(leaf, matrix)
                assert 8 < box.x < box.right < page.width - 8 and 8 < box.y < box.bottom < page.height - 16.5
                found += [(number, word, box) for word in "".join(part.text for part in leaf.words).split()]
    return found


@pytest.mark.parametrize("seed", range(12))
def test_no_word_is_lost_doubled_or_overprinted_and_no_heading_is_stranded(tmp_path, seed):
    text = random_book(random.Random(seed))
    options = [{}, {"paper": "letter"}, {"booklet": True}][seed % 3]
    found = [
        (page, match[0], box) for page, word, box in placed(tmp_path, text, **options) if (match := WORD.match(word))
    ]
    assert sorted(word for _, word, _ in found) == sorted(WORD.findall(text))
    for (page, word, box), (next_page, _, next_box) in itertools.pairwise(found):
        if word[0] == "h":
            assert next_page == page and next_box.y >= box.y, word
    for _, on_page in itertools.groupby(found, lambda entry: entry[0]):
        assert not any(a.overlaps(b) for a, b in itertools.combinations({box for _, _, box in on_page}, 2))


def test_a_table_breaks_with_its_header_even_within_a_row_taller_than_a_page(tmp_path):
    tall = " ".join(f"w{n}x" for n in range(2500))
    rows = "".join(f"|r{n}|short|\n" for n in range(60))
    found = placed(tmp_path, f"|Card|Says|\n|-|-|\n{rows}|Tall|{tall}|")
    columns = [[word for _, word, _ in run] for _, run in itertools.groupby(found, lambda at: (at[0], at[2].x > 105))]
    assert len(columns) > 5 and all(column[:2] == ["Card", "Says"] for column in columns)
    assert [word for _, word, _ in found if WORD.match(word)] == tall.split()


def test_a_word_wider_than_its_column_is_broken(tmp_path):
    word = "abcdefghij" * 30
    assert "".join(part for _, part, _ in placed(tmp_path, f"{word}\n\n|{word}|b|\n|-|-|")).count(word[:10]) >= 59


def test_the_last_columns_are_level(tmp_path):
    found = placed(tmp_path, "word " * 400)
    left, right = (max(box.y for _, _, box in found if (box.x > 105) == side) for side in (False, True))
    assert 0 <= left - right < 5


@pytest.mark.parametrize("wide", [False, True])
def test_text_fills_the_hole_that_a_figure_would_leave(tmp_path, wide):
    before = "word " * (900 if wide else 450)
    figure = f"{{{{ picture(row('fruit'), height=200, caption='Look', wide={wide}) }}}}"
    found = placed(tmp_path, f"{before}\n\n{figure}\n\n" + ("more " * 40 + "\n\n") * 30)
    assert max(box.y for page, _, box in found if page == 0 and box.x < 105) > 265
    assert [word for _, word, _ in found].index("more") < [word for _, word, _ in found].index("Look")


def test_contents_and_bookmarks_lead_to_their_pages(tmp_path):
    made = book(tmp_path, "".join(f"# Part{n}x\n\n### Detail\n\n{'word ' * 700}\n\n" for n in range(9)))
    marks = [(mark.level, mark.get_title(), mark.get_dest().get_index()) for mark in made.pdf.get_toc()]
    assert [level for level, _, _ in marks] == [0, 1] * 9
    for _, title, index in marks[::2]:
        assert f"{title} Detail word" in made.pages[index]
        assert f"{title} {index + 1} " in made.pages[1]


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(("paper", "chapters"), [("a4", 1), ("letter", 3), ("a4", 6), ("letter", 8)])
def test_a_folded_booklet_reads_in_order(tmp_path, paper, chapters, flip):
    text = "{{ page_break() }}\n".join(f"Leaf{n}\n" for n in range(chapters)) + "{{ back_cover() }}\nLeaf99"
    pdf = book(tmp_path, text, booklet=True, paper=paper, flip=flip).pdf
    assert [length * PT for length in pdf[0].get_size()] == pytest.approx(
        {"a4": (297, 210), "letter": (279.4, 215.9)}[paper], abs=0.01
    )

    def ink(page, back):
        """Each mark, with where it lies on the paper as seen from the front, and whether it is upright."""
        (width, height), words = page.get_size(), page.get_textpage()
        for mark in re.finditer(r"Leaf\d+|Notes|Rulebook", words.get_text_range()):
            (x, y, _, _), (later, _, _, _) = words.get_charbox(mark.start()), words.get_charbox(mark.end() - 1)
            upright = later > x
            if back and flip == "short":
                x = width - x
            elif back:
                y, upright = height - y, not upright
            assert upright and (y > height / 2 or mark[0] == "Rulebook")
            yield x > width / 2, mark[0]

    sheets = [(dict(ink(pdf[n], False)), dict(ink(pdf[n + 1], True))) for n in range(0, len(pdf), 2)]
    # Folded with the first front outside: through the right halves to the middle, then out through the left ones.
    read = [side[True] for sheet in sheets for side in sheet]
    read += [side[False] for sheet in reversed(sheets) for side in reversed(sheet)]
    assert read == ["Rulebook", *(f"Leaf{n}" for n in range(chapters)), *["Notes"] * (-(chapters + 2) % 4), "Leaf99"]
