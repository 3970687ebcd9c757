"""Reads equations and inequalities, alone or joined by "and" and "or"."""

from typing import cast

from appliance.maths.parser.errors import ParseError
from appliance.maths.parser.expression import read_expression
from appliance.maths.parser.parts.piecewise import RELATIONS
from appliance.maths.parser.phrases import split, stripped
from appliance.maths.parser.tokens import Tokens
from appliance.maths.tree import Compound, Condition, Relation, Statement

ANDS = ("and", "&", ",", ";", "\\\\", "for", "where", "if", "given")
_ENCLOSURES = ("(", "{", r"\{", "cases")


def has_relation(tokens: Tokens) -> bool:
    return any(token.text in RELATIONS for token in opened(tokens))


def opened(tokens: Tokens) -> Tokens:
    while len(tokens) == 1 and tokens[0].text in _ENCLOSURES and tokens[0].inside:
        tokens = tokens[0].inside
    return tokens


def read_statement(tokens: Tokens) -> Statement:
    tokens = opened(tokens)
    if any(token.text == "\\\\" for token in tokens):
        tokens = [token for token in tokens if token.text != "&"]  # It only lines up the rows.
    if len(alternatives := pieces(tokens, "or")) > 1:
        return Compound("or", tuple(map(read_statement, alternatives)))
    parts = pieces(tokens, *ANDS)
    if len(parts) > 1:
        return Compound("and", tuple(map(read_statement, parts)))
    return _condition(parts[0] if parts else tokens)


def pieces(tokens: Tokens, *separators: str) -> list[Tokens]:
    parts = (stripped(part, (",",), (",", ".")) for part in split(tokens, *separators))
    return [part for part in parts if part]


def _condition(tokens: Tokens) -> Condition:
    sides = list(split(tokens, *RELATIONS))
    if len(sides) < 2 or not all(sides):
        raise ParseError(
            "Write both sides of an equation or inequality, as in 2x + 1 = 7.",
            tokens[0].start if tokens else None,
        )
    relations = tuple(cast(Relation, token.text) for token in tokens if token.text in RELATIONS)
    return Condition(tuple(map(read_expression, sides)), relations)
