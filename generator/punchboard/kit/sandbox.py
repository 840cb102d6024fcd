"""Jinja, cut down to what is safe in a stranger's kit and metered so that no field can run or grow without end."""

import re
from collections.abc import Callable, Iterator, Sized
from contextlib import contextmanager
from functools import cache
from typing import Any

from jinja2 import StrictUndefined, Template, TemplateError, TemplateSyntaxError, Undefined, nodes, pass_context
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import SandboxedEnvironment
from jinja2.visitor import NodeTransformer

from punchboard.kit import limits
from punchboard.kit.field_values import Field, Namespace, Scope, as_text, holds, lines_filled, unknown_name
from punchboard.kit.field_values import steps as _steps
from punchboard.kit.language import capitals
from punchboard.kit.numerals import Comparable, is_numeral, typed
from punchboard.kit.values import number
from punchboard.problems import Fault, excerpt, suggest

FILTERS = (
    *("abs", "capitalize", "count", "default", "first", "float", "format", "int", "join", "last", "length"),
    *("lines", "list", "lower", "map", "max", "min", "reject", "rejectattr", "replace", "reverse", "round"),
    *("select", "selectattr", "sort", "string", "sum", "title", "trim", "unique", "upper"),
)
_METHODS = {
    *("capitalize", "endswith", "get", "isdigit", "lower", "lstrip", "rstrip"),
    *("split", "splitlines", "startswith", "strip", "title", "upper"),
}
_LOOP_VALUES = {
    *("index", "index0", "revindex", "revindex0", "first", "last", "length"),
    *("previtem", "nextitem", "cycle", "changed"),
}
_MAKING_VALUES = (nodes.Filter, nodes.List, nodes.Dict, nodes.Call, nodes.TemplateData)
_STATEMENTS = (nodes.Output, nodes.If, nodes.For, nodes.Assign)
_CHARACTERS_A_STEP = 20


def spend(steps: float) -> None:
    spent = _steps.get() + steps
    _steps.set(spent)
    if spent > limits.TEMPLATE_STEPS:
        limits.enforce(spent, limits.TEMPLATE_STEPS, "steps in one template")


def _metered(value: Any) -> Any:
    """Charge for a value by its size."""
    if isinstance(value, str):
        spend(1 + len(value) / _CHARACTERS_A_STEP)
    elif isinstance(value, int | float):
        if abs(value) > 10**18:
            raise Fault("limit", "A template made a number of more than 18 digits.", "Use smaller numbers.")
        spend(1)
    else:
        if isinstance(value, Iterator) and not isinstance(value, LoopContext):
            value = tuple(value)
        spend(1)
        if isinstance(value, dict | list | tuple):
            for entry in value.items() if isinstance(value, dict) else value:
                _metered(entry)
    return value


def _looped(value: Any) -> Any:
    spend(len(value) if isinstance(value, Sized) else 0)
    return value


def printed(value: Any) -> Any:
    if value is None or isinstance(value, list | tuple):
        return as_text(_metered(value))
    return _single(value)


def _single(value: Any) -> Any:
    if callable(value) and not isinstance(value, Undefined):
        raise Fault("bad-field", "A field prints a function, not a value.", "Add () after its name.")
    _metered(value)
    if isinstance(value, float):
        return int(value) if value.is_integer() else round(value, 6)
    return value


def _format(pattern: Any, *values: Any) -> str:
    if re.search(r"%[^%a-zA-Z]*(\*|[0-9]{3})", str(pattern)):
        raise Fault("limit", "A format is more than 99 characters wide.", "Use a narrower one.")
    return str(pattern) % values


def _replace(text: Any, old: Any, new: Any) -> str:
    spend(str(text).count(str(old)) * len(str(new)) / _CHARACTERS_A_STEP)
    return str(text).replace(str(old), str(new))


def _join(entries: Any, between: Any = "") -> str:
    words = [str(entry) for entry in entries]
    spend(len(words) * len(str(between)) / _CHARACTERS_A_STEP)
    return str(between).join(words)


def _reading_numerals(convert: Callable[..., Any]) -> Callable[..., Any]:
    """Jinja's own `int` and `float` make 0 of a decimal comma or a true minus sign."""

    def converted(value: Any, *more: Any, **named: Any) -> Any:
        return convert(number(value) if is_numeral(value) else value, *more, **named)

    return converted


def _round(value: Any, places: int = 0) -> Any:
    return round(value, max(-12, min(12, places)))


@pass_context
def _upper(context: Context, text: Any) -> str:
    game = context.parent.get("game")
    return capitals(str(text), game["language"] if game else "")


def _range(*ends: int) -> tuple[int, ...]:
    spend(len(range(*ends)))
    return tuple(range(*ends))


class _Unknown(StrictUndefined):
    """Fails with the nearest known name."""

    __slots__ = ()

    def __init__(self, hint: Any = None, obj: Any = None, name: Any = None, exc: Any = None) -> None:
        def fail(message: str) -> Exception:
            if isinstance(obj, Namespace):
                return obj._unknown(str(name))
            is_bare_name = obj is None and hint is None
            return NameError(name=name) if is_bare_name else TemplateError(message)

        failure: Any = fail
        super().__init__(hint, obj, name, failure)


class _Meter(NodeTransformer):
    """Refuses what a kit may not use, and sends each value that may be large through a filter that charges for it."""

    def visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        _check_allowed(node)
        if isinstance(node, nodes.CondExpr) and node.expr2 is None:
            node.expr2 = nodes.Const("", lineno=node.lineno)
        compares_numbers = isinstance(node, nodes.Compare) and _may_compare_numbers(node)
        self.generic_visit(node)
        if isinstance(node, nodes.For):
            node.iter = _through("_looped", node.iter)
        elif isinstance(node, nodes.Concat):
            node.nodes = [_through("_printed", part) for part in node.nodes]
        elif isinstance(node, nodes.Filter) and node.node and node.name != "default":
            node.node = _through("_metered", node.node)
        elif isinstance(node, nodes.Operand) and node.op in ("in", "notin"):
            node.expr = _through("_metered", node.expr)
        elif isinstance(node, nodes.Compare) and compares_numbers:
            node.expr = _through("_comparable", node.expr)
            for operand in node.ops:
                operand.expr = _through("_comparable", operand.expr)
        makes_a_tuple = isinstance(node, nodes.Tuple) and node.ctx == "load"
        return _through("_metered", node) if makes_a_tuple or isinstance(node, _MAKING_VALUES) else node


def _check_allowed(node: nodes.Node) -> None:
    if isinstance(node, nodes.Stmt) and (not isinstance(node, _STATEMENTS) or getattr(node, "recursive", False)):
        raise TemplateSyntaxError("only if, for and set may be used", node.lineno)
    if isinstance(node, nodes.Filter) and node.name not in _ENVIRONMENT.filters:
        raise TemplateSyntaxError(f"there is no filter '{node.name}'. {suggest(node.name, FILTERS)}", node.lineno)


def _may_compare_numbers(comparison: nodes.Compare) -> bool:
    """Not if it asks whether two cells are the same, or whether one is a text such as '' or '007'."""
    sides = [comparison.expr, *(operand.expr for operand in comparison.ops)]
    if any(operand.op in ("lt", "lteq", "gt", "gteq") for operand in comparison.ops):
        return True
    if all(isinstance(side, nodes.Name) for side in sides):
        return False
    if isinstance(sides[-1], nodes.List | nodes.Tuple):
        sides += sides[-1].items
    written = [side.value for side in sides if isinstance(side, nodes.Const)]
    only_texts = all(isinstance(value, str) and isinstance(typed(value), str) for value in written)
    return not (written and only_texts)


def _as_condition(expression: nodes.Expr) -> nodes.Expr:
    """Makes `not`, `and` and `or` take a cell that says no as false, as a condition of that cell alone does."""
    if isinstance(expression, nodes.Not):
        expression.node = _as_condition(expression.node)
    elif isinstance(expression, nodes.And | nodes.Or):
        expression.left, expression.right = _as_condition(expression.left), _as_condition(expression.right)
    elif not isinstance(expression, nodes.Compare):
        return _through("_holds", expression)
    return expression


def _through(meter: str, node: nodes.Node) -> nodes.Filter:
    return nodes.Filter(node, meter, [], [], None, None, lineno=node.lineno)


def _at_run_time(function: Callable[[Any], Any]) -> Any:
    """Jinja works out filters on constants while it compiles, unless they ask for the context."""
    return pass_context(lambda context, value: function(value))


class _Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset(["+", "*", "**", "%"])

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        return attr in _METHODS or (isinstance(obj, LoopContext) and attr in _LOOP_VALUES)

    def wrap_str_format(self, value: Any) -> None:
        """`str.format` is refused like any other unlisted method."""

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator != "**" and isinstance(left, int | float) and isinstance(right, int | float):
            return _metered(self.binop_table[operator](left, right))
        if operator == "%" and isinstance(left, str):
            return _metered(_format(left, *(right if isinstance(right, tuple) else [right])))
        if operator == "**" and abs(right) > 64:
            raise Fault("limit", "A template raises a number to a power over 64.", "Use smaller numbers.")
        for one, other in ((left, right), (right, left)):
            # Python would make 2.02.0 of 2.0 * 2.
            if operator in ("+", "*") and is_numeral(one) and (isinstance(other, int | float) or is_numeral(other)):
                hint = "Make it a number with | float or | int, or join texts with ~."
                raise Fault("bad-field", f"{excerpt(one)} is text, so {operator} cannot do sums with it.", hint)
            if operator == "*" and isinstance(one, Sized) and isinstance(other, int):
                spend(len(one) * max(other, 0) / _CHARACTERS_A_STEP)
        return _metered(super().call_binop(context, operator, left, right))


_ENVIRONMENT = _Sandbox(undefined=_Unknown, keep_trailing_newline=True, optimized=False)
_ENVIRONMENT.globals.clear()
_ENVIRONMENT.globals["range"] = _range
_ENVIRONMENT.filters = {
    **{name: _ENVIRONMENT.filters[name] for name in FILTERS if name in _ENVIRONMENT.filters},
    "format": _format,
    "join": _join,
    "lines": lines_filled,
    "replace": _replace,
    "round": _round,
    "upper": _upper,
    **{name: _reading_numerals(_ENVIRONMENT.filters[name]) for name in ("int", "float")},
    **{meter.__name__: _at_run_time(meter) for meter in (_metered, _looped)},
    "_printed": _at_run_time(printed),
    "_holds": holds,
    "_comparable": Comparable,
}


def metered_tree(text: str) -> nodes.Template:
    """Raises TemplateSyntaxError for anything that a kit may not use."""
    tree = _ENVIRONMENT.parse(text)
    _Meter().visit(tree)
    return tree


def environment(**filters: Callable[..., Any]) -> SandboxedEnvironment:
    """A copy of the sandbox, with more filters for its caller's use. A template cannot name them."""
    copy = _ENVIRONMENT.overlay()
    copy.filters = {**copy.filters, **filters}
    return copy


def _free_names(node: nodes.Node, bound: set[str]) -> Iterator[str]:
    """The names that it reads without having set them. Jinja's own search costs as much as compiling."""
    if isinstance(node, nodes.Name):
        if node.name not in bound:
            yield node.name
    elif isinstance(node, nodes.Assign):
        yield from _free_names(node.node, bound)
        bound.update(_free_names(node.target, set()))
    elif isinstance(node, nodes.For):
        yield from _free_names(node.iter, bound)
        in_body = {*bound, "loop", *_free_names(node.target, set())}
        for part in filter(None, [node.test, *node.body]):
            yield from _free_names(part, in_body)
        in_else = set(bound)
        for part in node.else_:
            yield from _free_names(part, in_else)
    else:
        for child in node.iter_child_nodes():
            # What one branch of an `if` sets may be unset in another, and afterwards.
            yield from _free_names(child, {*bound} if isinstance(node, nodes.If) else bound)


@contextmanager
def _reading(text: str) -> Iterator[None]:
    try:
        yield
    except (TemplateSyntaxError, RecursionError, SyntaxError, ValueError) as error:
        why = error.message if isinstance(error, TemplateSyntaxError) else "it is too deeply nested or too large"
        hint = "A column goes in as {{ name }}, with _ for each space in its header."
        raise Fault("bad-field", f"Cannot read the field {excerpt(text)}: {why}.", hint) from error


def _lone_expression(tree: nodes.Template) -> nodes.Expr | None:
    """The expression, if the field is one {{ ... }} and nothing else."""
    match tree.body:
        case [nodes.Output(nodes=[expression])]:
            return expression
    return None


def compile_jinja(text: str, is_condition: bool = False) -> Field:
    """It is parsed now, and made into Python only if it is used: most fields of a built-in template never are."""
    limits.enforce(len(text), limits.FIELD_CHARACTERS, "characters in one field")
    with _reading(text):
        tree = metered_tree(text)
        names = frozenset(_free_names(tree, {"range"}))
        lone = _lone_expression(tree)
        if lone is not None:  # its value is kept, and not made into text
            result = _as_condition(lone) if is_condition else lone
            tree.body = [nodes.Assign(nodes.Name("result_", "store"), result, lineno=1)]

    @cache
    def compiled() -> Template:
        with _reading(text):
            for printing in tree.find_all(nodes.Output):
                printing.nodes = [_through("_printed", part) for part in printing.nodes]
            tree.set_environment(_ENVIRONMENT)
            return _ENVIRONMENT.from_string(tree)

    def evaluate(scope: Scope) -> Any:
        _steps.set(0)
        template = compiled()
        used = {name: scope[name] for name in (*names, "game") if name in scope}  # filters ask `game` for its language
        context = template.new_context({"range": _range, **used}, shared=True)
        try:
            written = "".join(template.root_render_func(context))
            limits.enforce(len(written), limits.FIELD_CHARACTERS, "characters from one field")
            return _frozen(context.vars["result_"]) if lone is not None else written
        except RecursionError as error:
            raise Fault("limit", "A template's lists are too deeply nested.", "Use fewer levels.") from error
        except NameError as error:
            raise unknown_name(str(error.name), scope) from error
        except (TemplateError, ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
            hint = "If a cell here is blank or is text, make it a number with | int."
            raise Fault("bad-field", f"Cannot work out {excerpt(text, 60)}: {error}.", hint) from error

    return Field(names, evaluate)


def _frozen(value: Any) -> Any:
    """Results are remembered and compared, so they must be hashable."""
    if isinstance(value, Undefined):
        value._fail_with_undefined_error()
    if isinstance(value, dict):
        return Namespace("the table", {str(key): _frozen(entry) for key, entry in value.items()})
    return tuple(map(_frozen, value)) if isinstance(value, list | tuple) else _single(value)
