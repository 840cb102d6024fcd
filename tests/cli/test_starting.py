import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from punchboard import bundled
from punchboard.language.keys import rules_schema
from punchboard.workflow.json_schema import game_schema, template_schema
from tests.printed import Printed, run


def test_a_new_kit_builds_and_plays_with_no_warning(tmp_path):
    kit = tmp_path / "forêt #1 race"
    assert run("new", kit).exit_code == 0
    result = run("build", kit, "--out", tmp_path / "out")
    assert (result.exit_code, "playable" in result.stderr, "warning" in result.stderr) == (0, True, False)
    printed = Printed(tmp_path / "out" / kit.name)
    assert "Go back 2 spaces." in printed.text("lost-map") and "Forêt #1 race" in printed.all_text()
    schema = json.loads((kit / "game.schema.json").read_text(encoding="utf-8"))
    jsonschema.validate(yaml.safe_load((kit / "game.yaml").read_text(encoding="utf-8")), schema)


def test_a_copy_of_a_bundled_kit_prints_the_same_pieces(tmp_path):
    run("new", tmp_path / "mine", "--from", "goose")
    assert run("build", tmp_path / "mine", "goose", "--out", tmp_path / "out").exit_code == 0
    assert Printed(tmp_path / "out/mine").pieces == Printed(tmp_path / "out/goose").pieces


def test_a_kit_can_start_from_a_table(tmp_path):
    (tmp_path / "my cards.csv").write_text("name,text\nApple,Crisp\n", encoding="utf-8")
    run("new", tmp_path / "mine", "--from", tmp_path / "my cards.csv")
    run("build", tmp_path / "mine", "--out", tmp_path / "out")
    assert Printed(tmp_path / "out/mine").text() == "Apple Crisp"


def test_new_never_overwrites(tmp_path):
    (tmp_path / "cards.csv").write_text("mine", encoding="utf-8")
    result = run("new", tmp_path)
    assert (result.exit_code, "cards.csv is there already" in result.stderr) == (1, True)
    assert {path.name: path.read_text(encoding="utf-8") for path in tmp_path.iterdir()} == {"cards.csv": "mine"}


@pytest.mark.parametrize(
    ("arguments", "shown", "hidden"),
    [
        (["kits"], "Raid on Bananama", "starter"),
        (["templates"], "illustrated", "#"),
        (["sizes", "TAROT"], "69.85 x 120.65 mm", "poker"),
        (["icons", "apple", "shiny"], "shiny-apple", "apple-core"),
        (["fonts"], "Alegreya", "Helvetica"),
    ],
)
def test_list(arguments, shown, hidden):
    listed = run("list", *arguments).stdout
    assert shown in listed and hidden not in listed


def test_a_search_that_finds_nothing_offers_a_word():
    assert "Did you mean 'sword'?" in run("list", "icons", "swrod").stderr


def test_the_schemas_accept_every_bundled_file():
    schemas = game_schema, template_schema, rules_schema
    games, templates, rules = (jsonschema.Draft202012Validator(schema()) for schema in schemas)
    for path in [*bundled.KITS.rglob("*.yaml"), *bundled.TEMPLATES.glob("*/**/*.yaml")]:
        validator = games if path.name == "game.yaml" else rules if path.parent.name == "rules" else templates
        validator.validate(yaml.safe_load(path.read_text(encoding="utf-8")))


@pytest.mark.parametrize(
    "component",
    [
        "{sise: poker}",
        "{kind: dekc}",
        "{shape: round}",
        "{front: {layers: {a: {align: middle}}}}",
        "{front: {layers: {a: {box: [1]}}}}",
    ],
)
def test_the_schema_refuses_what_the_build_would(component):
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(yaml.safe_load(f"components: {{a: {component}}}"), game_schema())


def test_a_model_that_another_program_has_locked_is_named(tmp_path, monkeypatch):
    def locked(path):
        raise PermissionError(13, "Permission denied", str(path))

    (tmp_path / "cards.csv").write_bytes(b"name\nApple\n")
    monkeypatch.setattr(Path, "read_bytes", locked)
    result = run("new", tmp_path / "kit", "--from", tmp_path / "cards.csv")
    assert result.exit_code == 1 and "cards.csv: Permission denied." in result.output
    assert not (tmp_path / "kit").exists()


def test_a_kit_whose_file_has_another_name_is_copied_as_a_kit(tmp_path):
    (old := tmp_path / "old").mkdir()
    (old / "draft.yaml").write_text("components: {a: {data: a.csv}}")
    (old / "a.csv").write_text("name,text\nApple,Crisp\n")
    run("new", tmp_path / "mine", "--from", old / "draft.yaml")
    run("build", tmp_path / "mine", "--out", tmp_path / "out")
    assert Printed(tmp_path / "out/mine").text() == "Apple Crisp"
