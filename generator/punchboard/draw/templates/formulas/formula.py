"""Makes a template's `let` values out of Python functions."""

import inspect
from collections.abc import Callable
from typing import Any

from punchboard.kit.fields import Field, Scope, unknown_name
from punchboard.kit.nodes import ScalarNode
from punchboard.problems import Fault

Cell = str | int | float  # a cell is a number if it would print as typed


class FormulaNode(ScalarNode):
    """Stands under `let` where YAML would have a field."""

    field: Field


def formulas(*functions: Callable[..., Any]) -> dict[str, Field]:
    """The function `size` gives the value `_size`. No column's name starts with _, so none is hidden.

    A parameter is given the earlier formula of its name, or else the cell or other value of that name.
    """
    found: dict[str, Field] = {}
    for function in functions:
        parameters = [name.rstrip("_") for name in inspect.signature(function).parameters]
        inputs = [f"_{name}" if f"_{name}" in found else name for name in parameters]
        found[f"_{function.__name__.rstrip('_')}"] = _field(function, inputs)
    return found


def _field(function: Callable[..., Any], inputs: list[str]) -> Field:
    def evaluate(scope: Scope) -> Any:
        for name in inputs:
            if name not in scope:
                raise unknown_name(name, scope)
        try:
            result = function(*[scope[name] for name in inputs])
        except (ArithmeticError, LookupError, TypeError, ValueError) as error:
            hint = f"Check what the template's 'defaults' and 'let' make of: {', '.join(inputs)}."
            raise Fault("bad-field", f"Cannot work out _{function.__name__}: {error}.", hint) from error
        if isinstance(result, float):  # as a field would give it, so that it prints alike
            return int(result) if result.is_integer() else round(result, 6)
        return result

    return Field(frozenset(inputs), evaluate)
