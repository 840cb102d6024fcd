"""Which rules the bots play by, and their settings, for the page's Game panel."""

from typing import Any

from punchboard.editor.game_file import GameFile
from punchboard.editor.yaml_file import node_at
from punchboard.kit.nodes import MapNode, ScalarNode
from punchboard.kit.schema import spelling
from punchboard.kit.yaml_reader import parse_yaml
from punchboard.play import families
from punchboard.problems import Fault, Problems


def describe_rules(game: GameFile) -> dict[str, Any]:
    """Each setting has what the kit gives it, and what its family gives it otherwise."""
    rules, use = game.get(("rules",)), _use(game)
    settings = {
        spelling(key): {"name": key, "value": "", "usual": usual} for key, usual in _usual_settings(use).items()
    }
    for key, value in rules.items() if isinstance(rules, MapNode) else ():
        if key != "use" and isinstance(value, ScalarNode):
            settings[spelling(key)] = {"usual": "", **settings.get(spelling(key), {}), "name": key, "value": value}
        else:
            settings.pop(spelling(key), None)
    return {"use": use, "families": families.family_names(), "settings": list(settings.values())}


def _use(game: GameFile) -> str:
    rules = game.get(("rules",))
    return str((rules.get("use") if isinstance(rules, MapNode) else rules) or "")


def _usual_settings(use: str) -> dict[str, str]:
    if use not in families.family_names():
        return {}
    text = (families.FOLDER / f"{use}.yaml").read_text(encoding="utf-8")
    settings = node_at(parse_yaml(text, use, Problems()), ("settings",))
    entries = settings.items() if isinstance(settings, MapNode) else ()
    return {str(key): str(value) for key, value in entries if isinstance(value, ScalarNode)}


def set_rules_key(game: GameFile, key: str, text: str) -> None:
    if key == "use":
        _choose_family(game, text)
    elif not text:
        game.remove(("rules", key))
    elif isinstance(game.get(("rules",)), MapNode):
        game.set(("rules", key), text)
    else:
        game.set(("rules",), {"use": _use(game), key: text})


def _choose_family(game: GameFile, family: str) -> None:
    """The old rules' settings go with them, since the new ones would not know them."""
    if family not in ("", *families.family_names()):
        raise ValueError("there is no such family")
    if family:
        game.set(("rules",), family)
    elif game.variant:
        raise Fault("not-editable", "A variant cannot take the rules away.", "Choose no variant first.")
    else:
        game.remove(("rules",))
