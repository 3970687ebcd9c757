"""Reads the rows of `piecewise(...)`, LaTeX `cases` and { ... if ... }."""

from collections.abc import Callable
from typing import cast, get_args

from appliance.maths.parser.errors import ParseError
from appliance.maths.parser.phrases import first, split, stripped, unwrapped
from appliance.maths.parser.tokens import Tokens
from appliance.maths.tree import Condition, Expr, Piecewise, Relation

RELATIONS = get_args(Relation)
_BEFORE_CONDITION = ("&", ",", ":", "if", "for")
_ADVICE = "Give each piece a value and a condition, as in piecewise(x+1 if x<2, x^2 if x>=2)."


def has_conditions(tokens: Tokens) -> bool:
    return any(token.text in RELATIONS for token in tokens) and any(
        token.text in _BEFORE_CONDITION for token in tokens
    )


def read_piecewise(tokens: Tokens, start: int, read: Callable[[Tokens], Expr]) -> Piecewise:
    branches: list[tuple[Expr, Condition]] = []
    for row in _rows(tokens):
        if branches and not branches[-1][1].terms:
            raise ParseError('The "otherwise" piece must come last.', row[0].start)
        cut = first(row, lambda token: token.text in (*_BEFORE_CONDITION, "otherwise"))
        condition = stripped(row[cut:], leading=_BEFORE_CONDITION)
        if cut == 0 or not condition:
            raise ParseError(_ADVICE, row[0].start)
        branches.append((read(row[:cut]), _condition(unwrapped(condition), read)))
    if not branches:
        raise ParseError(_ADVICE, start)
    return Piecewise(tuple(branches))


def _rows(tokens: Tokens) -> list[Tokens]:
    texts = {token.text for token in tokens}
    separators = next(((mark,) for mark in ("\\\\", ";") if mark in texts), (",", "and"))
    if "&" in texts:
        separators = ("\\\\",)
    rows = (stripped(row, ("&",), (",", ".", ";", "&")) for row in split(tokens, *separators))
    return [row for row in rows if row]


def _condition(tokens: Tokens, read: Callable[[Tokens], Expr]) -> Condition:
    if [token.text for token in tokens] == ["otherwise"]:
        return Condition()
    terms = list(split(tokens, *RELATIONS))
    if len(terms) < 2 or not all(terms) or any(token.text in ("and", "or") for token in tokens):
        raise ParseError("Write a condition as x < 2, or as one chain such as 0 <= x < 2.", tokens[0].start)
    relations = tuple(cast(Relation, token.text) for token in tokens if token.text in RELATIONS)
    return Condition(tuple(map(read, terms)), relations)
