"""JSON Schemas, so that an editor can complete and check game.yaml and template files."""

from punchboard.draw.templates.keys import LAYER, TEMPLATE, LayerKey
from punchboard.draw.templates.library import built_in_names
from punchboard.draw.templates.table_cells import TABLE_KEYS
from punchboard.kit.format import GAME
from punchboard.kit.kinds import KINDS, USUAL_KIND
from punchboard.kit.schema import SCALAR, Schema

_DIALECT = "https://json-schema.org/draft/2020-12/schema"


def game_schema() -> Schema:
    kinds = []
    for name, kind in KINDS.items():
        schema = kind.keys.schema()
        schema["properties"]["kind"] |= {"enum": [name]}
        can_go_unsaid = name == USUAL_KIND or kind.implied_by
        kinds.append({**schema, "required": [] if can_go_unsaid else ["kind"]})
    definitions = {**_template_definitions(), "component": {"anyOf": [*kinds, {"const": "none"}]}}
    return {
        "$schema": _DIALECT,
        "title": "Punchboard kit",
        **GAME.schema(),
        "required": ["components"],
        "$defs": definitions,
    }


def template_schema() -> Schema:
    return {
        "$schema": _DIALECT,
        "title": "Punchboard template",
        "$ref": "#/$defs/template",
        "$defs": _template_definitions(),
    }


def _template_definitions() -> Schema:
    name = {"type": "string", "examples": list(built_in_names())}
    layers = {"type": "object", "additionalProperties": {"$ref": "#/$defs/layer"}}
    parts: Schema = {"extends": name, "defaults": {"type": "object"}, "let": {"type": "object"}, "layers": layers}
    parts["bleed"] = SCALAR
    template = {key: {**parts[key], "description": about} for key, about in TEMPLATE.items()}
    layer = {
        word: {**(layers if word == "layers" else _value(key)), "description": key.about} for word, key in LAYER.items()
    }
    table = _closed({key: {"description": about} for key, about in TABLE_KEYS.items()})
    layer["table"]["$ref"] = "#/$defs/table"
    layer["colour"] = layer["color"]
    return {
        "template": {"anyOf": [_closed(template), name]},
        "table": {"anyOf": [table, {"type": ["array", "string"]}]},
        "layer": {"anyOf": [_closed(layer), {"enum": ["none", None]}]},
    }


def _closed(properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _value(key: LayerKey) -> Schema:
    if key.options:
        return {"anyOf": [{"enum": [*key.options, None]}, {"type": "string", "pattern": r"\{[{%]|^centre$"}]}
    if key.counts:
        several = {"type": "array", "items": SCALAR, "minItems": min(key.counts), "maxItems": max(key.counts)}
        return {"anyOf": [several, SCALAR]}
    return SCALAR if key.read else {}
