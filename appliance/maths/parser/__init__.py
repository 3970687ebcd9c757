"""Reads function notation, LaTeX and maths as people type it. Nothing is ever evaluated as code."""

from appliance.maths.parser.checks import check_expression, check_problem
from appliance.maths.parser.errors import ParseError
from appliance.maths.parser.expression import read_expression
from appliance.maths.parser.problems import read_problem, trimmed
from appliance.maths.parser.sizes import MAX_LENGTH
from appliance.maths.parser.tokens import tokenise
from appliance.maths.parser.worksheet import problem_tokens, with_times_signs
from appliance.maths.tree import Expr, Problem

__all__ = ["MAX_LENGTH", "ParseError", "parse", "parse_expression"]


def parse(text: str) -> Problem:
    """The problem that the text states, or a `ParseError` saying where it went wrong."""
    try:
        tokens = problem_tokens(text)
        problem = read_problem(tokens)
        check_problem(problem, tokens)
    except ParseError as error:
        raise error.within(text) from None
    return problem


def parse_expression(text: str) -> Expr:
    """An expression, in which any single letters may stand."""
    try:
        expression = read_expression(trimmed(with_times_signs(tokenise(text))))
        check_expression(expression)
    except ParseError as error:
        raise error.within(text) from None
    return expression
