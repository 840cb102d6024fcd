"""Keys of a component that are easy to get nearly right, and what to say about each."""

import re

from punchboard.kit.nodes import MapNode, ScalarNode
from punchboard.kit.outlines import is_outline
from punchboard.kit.schema import Settings
from punchboard.problems import Fault, Problems, excerpt


def refuse_near_misses(node: MapNode) -> None:
    """Before its keys are read, which would give a less useful error, or none."""
    typed = {key.lower(): value for key, value in node.items() if isinstance(value, ScalarNode)}
    kind = typed.get("kind", "").lower()
    if re.fullmatch(r"d[0-9]{1,3}", kind):
        hint = f"Write kind: die, and sides: {kind[1:]}."
        raise Fault("bad-value", f"{excerpt(kind)} is not a kind of component.", hint, typed["kind"].source)
    if typed.get("outline") == "":
        hint = "If it starts with #, put it in quotes. To have none, write none."
        raise Fault("bad-outline", "The outline is blank.", hint, typed["outline"].source)
    if is_outline(typed.get("shape", "")):
        hint = "A path or a map of squares goes under 'outline'."
        raise Fault("bad-value", f"{excerpt(typed['shape'])} is not the name of a shape.", hint, typed["shape"].source)
    if kind == "sheet" and (typed.get("rows") or isinstance(node.get("columns"), ScalarNode | list)):
        hint = "Write table: {columns: 4, rows: 10}."
        raise Fault("bad-value", "A sheet's columns and rows go under 'table'.", hint, node.source)


def warn_of_idle_keys(settings: Settings, has_outlines: bool, problems: Problems) -> None:
    has_rows = bool(settings.keys() & {"data", "rows", "combine"})
    for keys, is_idle, why in (
        (("numbers", "double"), has_rows, "its rows are given"),
        (("view", "cell"), not has_outlines, "it has no 'outline'"),
    ):
        for key in keys:
            if key in settings and is_idle:
                problems.warning(
                    "ignored-key", f"'{key}' has no effect, since {why}.", settings.place(key), "Remove it."
                )
