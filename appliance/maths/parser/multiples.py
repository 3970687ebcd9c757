"""Reads a number before an integral, a sum or a limit, as in 3∫ x dx. It goes inside."""

import re
from dataclasses import replace

from appliance.maths.parser.checks import check_expression
from appliance.maths.parser.errors import ParseError, two_readings
from appliance.maths.parser.expression import ONE, read_expression
from appliance.maths.parser.phrases import first, stripped
from appliance.maths.parser.sizes import check_powers
from appliance.maths.parser.tokens import Tokens, flattened
from appliance.maths.tree import Add, Antiderivative, Expr, Integral, Limit, Mul, Neg, Problem, Sub, Sum
from appliance.maths.walk import is_mixed

_SECTION = re.compile(r"[1-9]\d?\.\d\d?")  # as in exercise 2.3
_TIMES = ("*", "×")
_ONE_PROBLEM = "Only a number, other than 0, may multiply an integral, a sum or a limit."


def split_multiple(tokens: Tokens) -> tuple[Expr, Tokens] | None:
    """The factor and the rest, or None if the tokens have no such shape."""
    place = first(tokens, lambda token: token.text in ("int", "sum", "lim"))
    before, rest = tokens[:place], tokens[place:]
    if not before or not rest:
        return None
    if any(t.kind == "letter" or (t.kind == "word" and t.text != "frac") for t in flattened(before)):
        return None
    if [token.text for token in before] == ["-"]:
        return Neg(ONE), rest
    is_word = rest[0].typed.isascii() and rest[0].typed.isalpha()
    may_be_label = len(before) == 1 and before[0].text.isdigit() and rest[0].spaced and is_word
    is_section = len(before) == 1 and rest[0].spaced and _SECTION.fullmatch(before[0].text)
    if is_section or (may_be_label and rest[0].typed.lower() not in ("int", "sum")):
        raise two_readings("Is this the question's number, or a factor? Leave it out, or put * after it.", 0)
    if before[-1].kind == "symbol" and before[-1].text not in _TIMES:
        return None
    factor = read_expression(stripped(before, trailing=_TIMES))
    check_expression(factor)
    is_sum = isinstance(factor, Add | Sub) and not is_mixed(factor) and len(stripped(before, (), _TIMES)) > 1
    if is_sum or check_powers(factor) == 0:
        raise ParseError(_ONE_PROBLEM, before[0].start)
    return factor, rest


def multiplied(factor: Expr, problem: Problem) -> Problem:
    if not isinstance(problem, Integral | Sum | Limit | Antiderivative):
        raise ParseError(_ONE_PROBLEM)
    size = factor.operand if isinstance(factor, Neg) else factor
    body = problem.body if size == ONE else _product(size, problem.body)
    return replace(problem, body=Neg(body) if isinstance(factor, Neg) else body)


def _product(factor: Expr, body: Expr) -> Expr:
    if isinstance(body, Mul) and not body.written:
        return Mul(_product(factor, body.left), body.right)
    return Mul(factor, body)
