"""The working values of built-in templates, in Python. Each is a `let`, which a kit may use or replace."""

from importlib import import_module

from punchboard.draw.templates.formulas import laid_out
from punchboard.kit.fields import Field

# The module that holds each template's FORMULAS. It is imported only if the template is used.
_MODULES = {
    "plain": "punchboard.draw.templates.formulas.plain",
    "space": "punchboard.draw.templates.formulas.space",
}


def formulas_of(template: str) -> dict[str, Field]:
    """By name, in the order in which they are worked out."""
    if template in laid_out.TEMPLATES:
        return {"_layout": laid_out.layout_formula(template)}
    return import_module(_MODULES[template]).FORMULAS if template in _MODULES else {}
