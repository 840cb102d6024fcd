"""A running preview, spoken to as its page would."""

import socket

import pytest
from PIL import Image

from tests.preview.serving import previewing
from tests.printed import run, write_kit

GAME = "components:\n  fruit: {data: fruit.csv}\n"
FRUIT = "name,count,text\nApple,1,Red\nPear,2,Green\n"


def picture(preview, state, index=0):
    return preview.ask("faces", edition=state["edition"], wanted=[[index, "front"]])[0]["picture"]


def after(preview, save, wanted=lambda state: True):
    last = preview.ask("state")["save"]
    save()
    return preview.until(lambda state: state["save"] > last and wanted(state))


def test_it_serves_only_its_own_page_and_only_what_is_drawn(tmp_path):
    with previewing(write_kit(tmp_path, GAME, {"fruit.csv": FRUIT})) as preview:
        state = preview.until(lambda state: state["save"])
        assert state["edition"], state["problems"]
        drawn = f"/pictures/{picture(preview, state)}.svg"
        assert preview.fetch(drawn).body.startswith(b"<svg")
        assert "default-src 'none'" in preview.fetch("/").headers["Content-Security-Policy"]
        assert preview.fetch("/", Host=f"localhost:{preview.port}").status == 200
        for host in ("example.com", f"localhost.example.com:{preview.port}", ""):
            assert preview.fetch(drawn, Host=host).status == 400
        for origin in ("http://example.com", "null", "http://127.0.0.1"):
            assert preview.fetch("/api/state", "{}", Origin=origin).status == 403
        assert preview.fetch(drawn, Sec_Fetch_Site="cross-site").status == 403
        for path in ("/game.yaml", "/fruit.csv", "/downloads/game.yaml", "/..%2Freport%2Fpage.html", "/pictures/a.svg"):
            assert preview.fetch(path).status == 404
        for what, body in (("faces", "{"), ("faces", "[]"), ("faces", "{}"), ("variant", '{"variant": "x"}')):
            assert preview.fetch(f"/api/{what}", body).status == 400
        assert preview.fetch("/api/pieces", '{"edition": 99}').status == 409


def test_bad_edits_leave_the_last_good_view(tmp_path):
    kit = write_kit(tmp_path, GAME, {"fruit.csv": FRUIT})
    table = kit / "fruit.csv"
    with previewing(kit) as preview:
        good = preview.until(lambda state: state["save"])
        apple = picture(preview, good)

        moved = b"name,count,text\nFig,1,New\nApple,1,Red\nPear,many,Green\n"
        state = after(preview, lambda: table.write_bytes(moved), lambda s: any(p["line"] == 4 for p in s["problems"]))
        assert (state["held"], state["edition"]) == (True, good["edition"])
        assert state["problems"][0]["pieces"] == [1]
        refused = preview.ask("pdf")
        assert not refused["files"]
        assert refused["problems"][0]["line"] == 4

        for spoil in (table.unlink, lambda: (kit / "game.yaml").write_bytes(b"\0\xff{"), (kit / "game.yaml").unlink):
            state = after(preview, spoil)
            assert state["held"]
            assert state["counts"]["error"]
            assert picture(preview, state) == apple

        def mend():
            (kit / "game.yaml").write_text(GAME, encoding="utf-8")
            (kit / ".fruit.csv.swp").write_text(FRUIT.replace("Red", "Gold"), encoding="utf-8")
            (kit / ".fruit.csv.swp").replace(table)

        assert picture(preview, after(preview, mend, lambda state: not state["held"])) != apple


def test_a_bare_table_follows_its_art_and_finds_faults_off_screen(tmp_path):
    (tmp_path / "art").mkdir()
    Image.new("RGB", (900, 600), "red").save(tmp_path / "art/apple.png")
    (tmp_path / "cards.csv").write_text("name,art\nApple,art/apple.png\nPear,art/pear.png\n", encoding="utf-8")
    with previewing(tmp_path / "cards.csv") as preview:
        state = preview.until(lambda state: state["edition"] and not state["doing"])
        assert (state["problems"][0]["code"], state["problems"][0]["pieces"]) == ("missing-picture", [1])
        red = picture(preview, state)
        Image.new("RGB", (900, 600), "blue").save(tmp_path / "blue.png")
        state = after(preview, lambda: (tmp_path / "blue.png").replace(tmp_path / "art/apple.png"))
        assert picture(preview, state) != red


def test_rules_that_hang_or_exit_give_way_to_the_next_save(tmp_path):
    hanging = "import time\ntime.sleep(3600)\n"
    kit = write_kit(tmp_path, GAME + "rules: rules.py\n", {"fruit.csv": FRUIT, "rules.py": hanging})
    with previewing(kit, "--trust") as preview:
        state = preview.until(lambda state: state["doing"] == "Playing the game")
        assert picture(preview, state)
        exiting = b"import os\nos._exit(3)\n"
        state = after(preview, lambda: (kit / "rules.py").write_bytes(exiting), lambda state: not state["doing"])
        assert state["problems"][0]["code"] == "stopped"
        assert picture(preview, state)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["nowhere"], "There is no kit"), (["goose", "--variant", "nope"], "no variant"), (["goose"], "cannot be used")],
)
def test_what_no_edit_could_mend_stops_the_command(arguments, message):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("preview", *arguments, "--no-open", "--port", taken.getsockname()[1])
    assert result.exit_code == 1
    assert message in result.stderr
