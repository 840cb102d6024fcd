from punchboard import check, load
from tests.printed import errors, places, printed, run, write_kit


def test_a_real_counter_whose_top_differs_is_found():
    tell = "components.presidentes.front.layers.tell={shape: circle, fill: red, box: [5, 5, 1, 1], when: real}"
    assert not check(load("bananama"), games=5).failed
    report = check(load("bananama", settings=[tell]), games=5)
    (fault,) = [problem for problem in report.problems if problem.severity == "error"]
    assert (fault.code, report.verdict, report.failed) == ("secret-shows", "playable", True)


def test_a_marked_card_is_named_by_its_row(tmp_path):
    files = {"a.csv": "name,back\nA,back\nB,back\nTraitor,none\n"}
    assert places(errors(tmp_path, "components: {a: {data: a.csv, secret: yes}}", files)) == [
        ("secret-shows", "a.csv", 4)
    ]
    assert printed(tmp_path, "components: {a: {data: a.csv}}", files).codes() == []


def test_a_kit_prints_without_running_its_python(tmp_path):
    kit = write_kit(tmp_path, "rules: rules.py\ncomponents: {a: {rows: [x]}}", {"rules.py": "raise SystemExit(7)"})
    result = run("build", kit, "--out", tmp_path / "out")
    assert (result.exit_code, "--trust" in result.stderr, "unchecked" in result.stderr) == (0, True, True)
