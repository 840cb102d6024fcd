"""The keys of game.yaml that the page's Game panel shows and changes."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from punchboard.draw.assets import Assets
from punchboard.draw.colours import THEME, Palette, hex_of
from punchboard.editor.game_file import GameFile
from punchboard.editor.game_rules import describe_rules, set_rules_key
from punchboard.editor.yaml_file import KeyPath, plain
from punchboard.kit.format import GAME
from punchboard.kit.kinds import KINDS
from punchboard.kit.model import Component, Kit
from punchboard.kit.nodes import MapNode, Node, ScalarNode
from punchboard.problems import Fault, Problems, excerpt

_SIMPLE = ("title", "version", "players", "credits")
_MOST_TYPES = 24
_FONT_USES = ("title", "body", "flavour")


def describe_game(game: GameFile, kit: Kit, component: Component, assets: Assets) -> dict[str, Any]:
    colours = {**THEME, **_texts(game.get(("theme", "colors")))}
    fonts = _texts(game.get(("theme", "fonts")))
    fonts = {use.lower().replace("flavor", "flavour"): name for use, name in fonts.items()}
    named = {name.casefold() for name in colours}
    types = dict.fromkeys(row.cells.get("type", "").strip().casefold() for row in component.rows)
    return {
        **{key: str(game.get((key,)) or "") for key in _SIMPLE},
        "title": str(game.get(("title",)) or kit.title),
        "icon": str(game.get(("theme", "icon")) or ""),
        "colours": [{"name": name, "written": text, "hex": _hex(assets, name)} for name, text in colours.items()],
        "types": [name for name in types if name and name not in named][:_MOST_TYPES],  # that have no colour yet
        "fonts": [{"use": use, "name": fonts.get(use, "")} for use in _FONT_USES],
        "rules": describe_rules(game),
        "vars": [{"path": path, "value": value} for path, value in _leaves(game.get(("vars",)), ())],
    }


def _texts(node: Node | None) -> dict[str, str]:
    entries = node.items() if isinstance(node, MapNode) else ()
    return {str(key): str(value) for key, value in entries if isinstance(value, str)}


def _hex(assets: Assets, name: str) -> str:
    try:
        return hex_of(assets.palette.colour(name))
    except Fault:
        return ""


def _leaves(node: Node | None, path: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(node, MapNode):
        for key, inner in node.items():
            yield from _leaves(inner, (*path, str(key)))
    elif isinstance(node, list):
        for position, inner in enumerate(node):
            yield from _leaves(inner, (*path, position))
    elif node is not None and path:
        yield path, str(node)


def set_game_key(game: GameFile, path: Sequence[Any], text: str, kit: Kit, assets: Assets) -> None:
    """Raises a Fault if the kit could not use the value. A blank one gives a key its usual value again."""
    keys: KeyPath = tuple(path)
    value = ScalarNode(text, kit.source)
    match keys:
        case ("vars", str(name), *_) if name.strip():
            _set_var(game, keys, text)
            return
        case ("rules", str(key)):
            set_rules_key(game, key, text)
            return
        case (str(key),) if key in _SIMPLE:
            _require(lambda problems: text and GAME.keys[key][0].read(value, key, problems))
        case ("components", str(name), "size") if "size" in KINDS[kit.components[name].kind].keys.keys:
            _require(
                lambda problems: text and kit.components[name].traits.keys.keys["size"][0].read(value, "size", problems)
            )
        case ("theme", "colors", str(name)) if name.strip():
            if text:
                Palette({**_texts(game.get(("theme", "colors"))), name: text}).colour(name)
        case ("theme", "fonts", str(use)) if use in _FONT_USES:
            if use == "flavour" and game.get(("theme", "fonts", "flavor")):
                keys = ("theme", "fonts", "flavor")
        case ("theme", "icon"):
            if text and "." not in text and text not in assets.icons:
                raise Fault("unknown-icon", f"There is no icon {excerpt(text)}.", "Choose one from the list.")
        case _:
            raise ValueError("that key cannot be changed from here")
    if text:
        game.set(keys, text)
    else:
        game.remove(keys)


def _set_var(game: GameFile, keys: KeyPath, text: str) -> None:
    """A variant replaces a list whole, so it is given all of one."""
    depth = next((depth for depth, key in enumerate(keys) if isinstance(key, int)), None)
    if depth is not None:
        game.set(keys[:depth], plain(game.get(keys[:depth])))
    game.set(keys, text)


def _require(read: Callable[[Problems], object]) -> None:
    problems = Problems()
    read(problems)
    for error in problems.errors:
        raise Fault(error.code, error.message, error.hint)
