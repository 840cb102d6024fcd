"""The table of formats is all that the rest of the program knows of them."""

import pkgutil

from punchboard.export.formats import FORMATS, ExportFormat
from punchboard.export.job import ExportOptions
from punchboard.export.plan import ExportPlan
from punchboard.kit.load import read_kit
from punchboard.workflow.exporting import export_kit
from tests.export.exported import CARDS, attempt, names
from tests.printed import run, write_kit


def plan_list(job):
    lines = "".join(f"{piece.copies} {piece.name}\n" for piece in job.pieces)
    return ExportPlan(documents={"list.txt": lines.encode})


def test_a_new_format_is_one_function_and_one_entry(tmp_path, monkeypatch):
    monkeypatch.setitem(FORMATS, "list", ExportFormat(about="a list", plan=f"{__name__}:plan_list"))
    done = export_kit(read_kit(write_kit(tmp_path, CARDS)), tmp_path / "out", ExportOptions("list"))
    assert names(done.folder) == ["list.txt"]
    assert (done.folder / "list.txt").read_bytes() == b"2 Apple\n1 Pear\n"


def test_the_command_line_follows_the_table(tmp_path):
    shown = " ".join(run("export", "--help").output.split())
    for name, each in FORMATS.items():
        assert f"{name}: {each.about}." in shown
        assert all(callable(pkgutil.resolve_name(function)) for function in (each.plan, each.select) if function)
    assert (
        "--bleed is ignored by tts: it is for png, svg, pdf, cut."
        in attempt(tmp_path, CARDS, "tts", "--bleed", 1).output
    )
