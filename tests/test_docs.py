"""The manual's examples are built, and its lists are held equal to what is accepted."""

import inspect
import re
import shlex
from pathlib import Path

import pytest
import typer.main
import yaml

import punchboard
from punchboard.cli.main import app
from punchboard.draw.templates.keys import LAYER, TEMPLATE
from punchboard.kit import format
from punchboard.kit.sandbox import FILTERS
from punchboard.kit.schema import Record
from tests.printed import Printed, run, write_kit

ROOT = Path(__file__).parents[1]
PAGES = {path.name: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}
COMMANDS = typer.main.get_command(app).commands


def blocks(page):
    return re.findall(r"^```(\w*)\n(.*?)^```", PAGES[page], flags=re.MULTILINE | re.DOTALL)


def table_rows(page):
    return [
        [cell.strip() for cell in line.strip("|").split("|")] for line in PAGES[page].splitlines() if line[:2] == "| "
    ]


def options(text):
    return set(re.findall(r"(?<![\w-])--[a-z][a-z-]+", text))


def accepted(command):
    return options(" ".join(option for parameter in COMMANDS[command].params for option in parameter.opts))


def test_the_documented_options_are_the_accepted_ones():
    rows = table_rows("commands.md")
    shared = {row[0]: options(row[1]) for row in rows if row[0] in ("kit", "table", "paper")}
    documented = {
        row[0].strip("`").split()[0]: options(row[2]).union(*(shared[name] for name in row[3].split(", ") if name))
        for row in rows
        if len(row) == 4 and row[0].startswith("`")
    }
    assert documented == {command: accepted(command) for command in COMMANDS}


@pytest.mark.parametrize("page", PAGES)
def test_every_option_and_link_on_a_page_exists(page):
    benchmark = r"python (benchmarks/\w+\.py)([^`\n]*)"
    for script, rest in re.findall(benchmark, PAGES[page]):
        assert options(rest) <= options((ROOT / script).read_text(encoding="utf-8"))
    assert options(re.sub(benchmark, "", PAGES[page])) <= {"--help"}.union(*map(accepted, COMMANDS))
    for command, rest in re.findall(r"(?:^|`)punchboard ([a-z]+)([^`\n#]*)", PAGES[page], flags=re.MULTILINE):
        assert options(rest) <= accepted(command)
    prose = re.sub(r"```.*?```|`[^`\n]*`(?!\])", "", PAGES[page], flags=re.DOTALL)
    for file, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = (ROOT if page == "README.md" else ROOT / "docs") / (file or page)
        assert target.exists(), file
        if heading:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), flags=re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in headings]


def test_the_readme_lists_every_page():
    assert {page for page in PAGES if f"(docs/{page})" not in PAGES["README.md"]} == {"README.md"}


def test_the_documented_keys_are_the_accepted_ones():
    listed = {row[0].strip("`") for row in table_rows("templates.md")}
    assert listed >= {*LAYER, *TEMPLATE}
    layers = PAGES["templates.md"].partition("## Layers")[2].partition("**Lengths**")[0]
    assert re.findall(r"^\| `(\w+)`", layers, flags=re.MULTILINE) == list(LAYER)
    filters = PAGES["templates.md"].partition("The filters are")[2].partition(".\n")[0]
    assert re.findall(r"`(\w+)`", filters) == list(FILTERS)
    records = [value for value in vars(format).values() if isinstance(value, Record)]
    manual = "".join(PAGES[page] for page in ("kit-format.md", "templates.md", "deal.md", "rulebooks.md"))
    assert [key for record in records for key in record.keys if not re.search(rf"\b{key}[`:]", manual)] == []


def test_the_documented_api_is_the_public_one(tmp_path, monkeypatch, capsys):
    rows = [row[0].strip("`") for row in table_rows("commands.md") if len(row) == 2 and row[0].startswith("`")]
    assert sorted(row.partition("(")[0] for row in rows) == sorted(punchboard.__all__)
    for name, *parameters in (re.findall(r"\w+", row) for row in rows if "(" in row):
        assert parameters == list(inspect.signature(getattr(punchboard, name)).parameters)
    monkeypatch.chdir(tmp_path)
    exec(dict(blocks("commands.md"))["python"], {})
    assert (
        capsys.readouterr().out.startswith("playable") and "Our Goose" in Printed(tmp_path / "output/goose").all_text()
    )


WHOLE_KITS = [
    pytest.param(text, id=f"{page}-{number}")
    for page in PAGES
    for number, (language, text) in enumerate(blocks(page))
    # The tutorial and the rules.py example have tests of their own, and other excerpts name files.
    if language == "yaml" and "components" in yaml.safe_load(text) and not re.search(r"\.(csv|xlsx|md|py)\b", text)
]


@pytest.mark.parametrize("game", WHOLE_KITS)
def test_each_example_kit_builds_with_no_warning(tmp_path, game):
    result = run("build", write_kit(tmp_path, game), "--out", tmp_path / "out")
    assert (result.exit_code, "warning" in result.stderr) == (0, False), result.stderr


def test_the_tutorial_works_as_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (kit := tmp_path / "harbour").mkdir()
    files = {"csv": "cards.csv", "yaml": "game.yaml", "markdown": "rules.md"}
    for language, text in blocks("tutorial.md"):
        if language in files:
            with (kit / files[language]).open("a", encoding="utf-8") as file:
                file.write(text)
            continue
        if "--since" in text:
            (kit / "cards.csv").write_text((kit / "cards.csv").read_text().replace("-3", "-2"))
        for line in text.splitlines():
            result = run(*shlex.split(line)[1:])
            assert (result.exit_code, "warning" in result.stderr) == (0, False), result.stderr
    reprint = Printed(tmp_path / "output/harbour")
    assert [entry["name"] for entry in reprint.pieces if entry["face"] == "front"] == ["Squall"] * 5
    assert "Sail 2 back." in reprint.text() and "5 x Squall" in result.stderr
