import io
import re
import shlex
from base64 import b64decode, b64encode
from dataclasses import replace
from hashlib import sha256
from html.parser import HTMLParser
from itertools import pairwise
from pathlib import Path
from xml.etree.ElementTree import TreeBuilder

import pytest
from fontTools.ttLib import TTFont

from punchboard import check
from punchboard.draw.colours import Palette
from punchboard.draw.icons import CREDIT
from punchboard.draw.model import WHITE
from punchboard.kit.load import read_kit
from punchboard.play.check import check_play
from punchboard.play.deal import Odds
from punchboard.play.report import PlayReport, percent
from punchboard.problems import Problem
from punchboard.report import charts, theme
from punchboard.report.page import report_html
from tests.play import kits
from tests.printed import run, write_kit


class Page(HTMLParser):
    """The page as a tree. An element that is left open, or closed out of turn, fails the test."""

    def __init__(self, html):
        super().__init__()
        self.html, self.builder = html, TreeBuilder()
        self.feed(html)
        self.root = self.builder.close()

    def handle_starttag(self, tag, attributes):
        self.builder.start(tag, {name: value or "" for name, value in attributes})
        if tag in ("meta", "input"):
            self.builder.end(tag)

    def handle_endtag(self, tag):
        assert self.builder.end(tag).tag == tag

    def handle_data(self, data):
        self.builder.data(data)

    def all(self, path):
        return self.root.findall(f".//{path}")

    def texts(self, path):
        return [" ".join("".join(element.itertext()).split()) for element in self.all(path)]

    def text(self, path="body"):
        return " ".join(self.texts(path))


def page_of(kit, report=None, **options):
    return Page(report_html(kit, report or check(kit, games=40), **options))


@pytest.fixture(scope="module")
def toughest():
    kit = read_kit("toughest")
    report = check_play(kit, players=[2, 3], games=40)
    return kit, report, page_of(kit, report)


def test_the_page_needs_nothing_else_and_its_policy_admits_its_own_style(toughest):
    kit, report, page = toughest
    (style,) = page.all("style")
    policy = page.all("meta[@http-equiv]")[0].get("content")
    assert policy.startswith("default-src 'none';")
    assert f"'sha256-{b64encode(sha256(style.text.encode()).digest()).decode()}'" in policy
    assert not page.all("script") + page.all("link") + page.all("*[@style]")
    ids = [element.get("id") for element in page.all("*[@id]")]
    assert len(ids) == len(set(ids))
    addresses = re.findall(r'(?:href="|src="|url\()([^")]+)', page.html)
    assert {address for address in addresses if not address.startswith("data:")} <= {f"#{id}" for id in ids}
    assert report_html(kit, report) == page.html


def test_its_fonts_hold_its_words(toughest):
    fonts = [TTFont(io.BytesIO(b64decode(data))) for data in re.findall(r"font/ttf;base64,([^)]+)", toughest[2].html)]
    assert len(fonts) == 3
    assert set(map(ord, toughest[2].text())) <= set(fonts[0].getBestCmap())


def test_a_sample_is_called_a_sample_and_drawn_with_its_intervals(toughest):
    _, report, page = toughest
    assert "sampled With 3 players, 40 of 40 games finished." in page.text("ul[@class='grounds']")
    assert "Bots are not playtesters" in page.text()
    result, row = report.results[0], page.all("table[@class='shares']/tr")[1]
    drawn = [row.findall(".//rect")[1].get("width"), *map(row.find(".//line").get, ("x1", "x2"))]
    shares = [result.wins[1], *result.win_intervals[1]]
    assert [float(length[:-1]) / 100 for length in drawn] == pytest.approx(shares, abs=1e-4)
    assert "{} {} to {}".format(*map(percent, shares)) in page.texts("table[@class='shares']/tr")[1]


def test_every_card_is_listed_with_the_most_used_first(toughest):
    _, report, page = toughest
    listed = page.texts("table[@class='cards']/tr/th")
    assert len(listed) == sum(len(result.cards) for result in report.results)
    used = [float(cell.text) for cell in page.all("table[@class='cards']")[1].iter("b")]
    assert used == sorted(used, reverse=True)
    assert used[0] > used[-1]


def test_the_real_board_is_stored_once_and_credited(toughest):
    page = toughest[2]
    assert (len(page.all("g[@id='map1']/svg")), len(page.all("use[@href='#map1']"))) == (1, 2)
    assert CREDIT in page.text("footer")


def test_the_heat_map_marks_each_space_where_it_lies(tmp_path):
    kit = kits.race(tmp_path, 6, players=1)
    report = check(kit, games=20)
    visits = {"0": 1, "1": 0.001, "2": 0, "3": 2.5, "4": 0, "5": 0.5, "6": 9}
    page = page_of(kit, replace(report, results=(replace(report.results[0], visits={"path": visits}),)))
    assert "Never reached: 2, 4. Busiest: 6, 3, 0, 5, 1." in page.text()
    spots = [path.get("class") for path in page.all("figure[@class='map']//path[title]")]
    assert [spot[-1] for spot in spots] == list("3104025")
    counts = page.all("figure[@class='map']//g")
    assert [count.find("text").text for count in counts] == ["1.0", "<0.01", "×", "2.5", "×", "0.50", "9.0"]
    for count, space in zip(counts, kit.components["path"].board.spaces.values(), strict=True):
        x, y = map(float, re.findall(r"[\d.]+", count.get("transform"))[:2])
        assert abs(x - space.x) < 0.01 and abs(y - space.y) < space.height / 2


def test_a_ruined_kit_shows_its_proof_and_a_command_that_replays_it(tmp_path):
    folder = tmp_path / "my game"
    kit = kits.race(folder, 8, {3: {"hold": "yes"}, 5: {"hold": "yes"}})
    assert run("check", folder, "--games", 40, "--out", tmp_path).exit_code == 1
    report = check(kit, games=40)
    files = [tmp_path / kit.name / "witnesses" / f"{witness.name}.json" for witness in report.witnesses]
    page = page_of(kit, report, where=str(folder), witness_files=files)
    assert page.text("h2[@id='verdict']") == "Verdict Unplayable"
    assert "proved Some position has no way to an ending" in page.text("ul[@class='grounds']")
    assert "did not finish" in page.text("table[@class='shares']")
    assert not page.all("table[@class='shares']//line")
    command = shlex.split(page.texts("code[@class='command']")[-1].replace("\\", "/"))
    assert page.texts("details[@open]/div/p")[-1] in run(*command[1:]).stdout
    assert not page_of(kit, report, witness_files=[]).all("code[@class='command']")


def test_a_game_that_never_finishes(tmp_path):
    page = page_of(kits.race(tmp_path, 60, round_limit=2))
    assert page.text("h2[@id='verdict']") == "Verdict Doubtful"
    assert "No game finished within 2 rounds." in page.text()


def test_a_kit_that_cannot_be_set_up(tmp_path):
    page = page_of(kits.bananama(tmp_path, real=0))
    assert page.text("h2[@id='verdict']") == "Verdict Unplayable"
    assert page.texts("section[@class='chapter']/h2") == ["Problems", "Proofs"]


def test_a_kit_with_no_rules_shows_its_deal(tmp_path):
    kit = read_kit(write_kit(tmp_path, "components: {cards: {rows: [{name: Apple}]}}"))
    page = page_of(kit, PlayReport("unchecked", deal=(Odds(3, "A hand holds a weapon", 0.9, 0.87654, False),)))
    assert "names no rules" in page.text("p[@class='lead']")
    assert page.texts("section[@id='deal']//table/tr/*") == ["A hand holds a weapon", "3", "90.0%", "87.65%", "not met"]
    assert CREDIT not in page.text()


def test_an_unreadable_kit_lists_its_errors_first():
    problems = Problem("note", "read", "Read as UTF-8."), Problem("error", "bad", "Cut off.", "game.yaml", 7, "End it.")
    page = page_of(None, PlayReport("unchecked", problems))
    assert "could not be read" in page.text("p[@class='lead']")
    assert page.texts("ul[@class='rows']/li")[0] == "error Cut off. What to do: End it. game.yaml, line 7 · bad"


def test_a_broken_theme_is_reported_not_fatal(tmp_path):
    theme = "theme: {icon: nosuch, colors: {primary: 'red;}</style>'}, fonts: {title: gone.ttf}}\n"
    board = "components: {path: {kind: board, track: {shape: snake, spaces: 6}}}\nrules: {use: race}"
    page = page_of(read_kit(write_kit(tmp_path, theme + board)))
    assert "is not a colour" in page.text("section[@id='problems']")
    assert "to mend before you print" in page.text("p[@class='alert']")


def test_kit_text_stays_text(toughest):
    kit, report, _ = toughest
    text = '</title></style><script>x</script>"{{ 7 * 7 }}&amp;'
    first = report.results[0]
    result = replace(first, seats=(text, text), cards=(first.cards[0]._replace(name=text),))
    witness = replace(report.witnesses[0], ending=text, narration=(text, "\udc80\x1b"))
    problem = Problem("error", text, text, text, 1, text)
    report = replace(report, results=(result,), witnesses=(witness,), problems=(problem,))
    page = page_of(replace(kit, title=text, version=text), report, where=text, witness_files=[Path("a.json")])
    assert not page.all("script")
    assert page.text().count(text) == 12
    assert b"\x1b" not in page.html.encode("utf-8")


@pytest.mark.parametrize("lengths", [{1: 1.0}, {0: 0.5, 3: 0.25}, {10: 0.6, 400: 0.399, 90_000: 0.001}])
def test_a_histogram_loses_no_games_and_fits_its_frame(toughest, lengths):
    (chart,) = charts.histograms([replace(toughest[1].results[0], lengths=lengths)])
    assert sum(column.share for column in chart.columns) == pytest.approx(sum(lengths.values()))
    assert all(column.height <= 100.001 and column.x + column.width <= 100 for column in chart.columns)
    assert chart.step <= 10


@pytest.mark.parametrize("colour", ["white", "black", "yellow", "navy", "none"])
def test_any_theme_can_be_read(colour):
    found = Palette(theme.colours(Palette(dict.fromkeys(("ink", "paper", "primary", "accent"), colour)))).colour
    assert all(theme.contrast(found(name), found("paper")) >= 4.5 for name in ("ink", "soft", "primary"))
    darkness = [theme.contrast(found(f"heat{step + 1}"), WHITE) for step in range(theme.HEAT_STEPS)]
    assert all(darker > 1.1 * lighter for lighter, darker in pairwise(darkness))


def test_who_wins_has_a_row_for_nobody():
    (result,) = check_play(read_kit("bananama"), games=40).results
    bars = charts.wins(result)
    assert bars[-1].label == "Nobody"
    assert sum(bar.share for bar in bars) == pytest.approx(1)


def test_the_heat_map_names_each_space_and_its_key_has_no_overlaps(toughest):
    kit, _, page = toughest
    figure = page.root.find(".//figure[@class='map']")
    named = [text.text for text in figure.iter("text") if text.get("class") == "space-id"]
    assert named == list(kit.components["track"].board.spaces)
    steps = [re.findall(r"\d+\.\d+", "".join(step.itertext())) for step in figure.find("ul")]
    assert all(float(low[-1]) < float(high[0]) for low, high in pairwise(filter(None, steps)))


def test_a_mistyped_theme_colour_is_one_problem(tmp_path):
    kit = read_kit(write_kit(tmp_path, "theme: {colors: {primary: blu}}\ncomponents: {a: {rows: [A, B], back: back}}"))
    assert [problem.code for problem in check(kit).problems] == ["bad-colour"]
