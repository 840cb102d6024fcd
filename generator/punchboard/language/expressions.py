"""Compiles an expression. `grammar` binds its parts, which the other readers and `forms` read."""

from punchboard.kit.nodes import ScalarNode
from punchboard.language.forms import FORMS, LESSER_FORMS
from punchboard.language.quantities import QuantityReader
from punchboard.language.scope import Scope
from punchboard.language.tokens import Cursor, tokenise
from punchboard.language.typed import Expr


class Parser(QuantityReader):
    forms, lesser_forms = FORMS, LESSER_FORMS


def parser_for(scope: Scope, sentence: str) -> Parser:
    return Parser(scope, Cursor(tokenise(sentence)))


def compile_expression(scope: Scope, sentence: ScalarNode, components_first: bool = False) -> Expr:
    return Parser(scope, Cursor([])).spelt_out(sentence, scope, components_first)
