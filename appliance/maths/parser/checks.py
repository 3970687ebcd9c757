"""Checks on a whole tree: its size, its letters and where infinity stands."""

from appliance.maths.parser.errors import ParseError
from appliance.maths.parser.expression import TOO_DEEP
from appliance.maths.parser.sizes import MAX_DEPTH, check_powers
from appliance.maths.parser.tokens import Tokens, flattened
from appliance.maths.tree import Continuity, Derivative, Expr, Problem, Task
from appliance.maths.walk import INFINITY, children, depth, infinite_sign, nodes, variables


def check_expression(expression: Expr) -> None:
    if depth(expression) > MAX_DEPTH:
        raise ParseError(TOO_DEEP)
    check_powers(expression)


def check_problem(problem: Problem, tokens: Tokens) -> None:
    if isinstance(problem, Task):
        for part in children(problem):
            check_expression(part)
        return
    if isinstance(problem, Expr):
        body, places, allowed = problem, [], set()
        advice = "{} has no value. Ask for a limit, derivative, integral or sum, and write * for times."
    else:
        body, *places = children(problem)
        allowed = {problem.variable}
        advice = f"{{}} has no value. The only letter in this problem should be {problem.variable}."
    for part in (body, *places):
        check_expression(part)
    _refuse(variables(body) - allowed, tokens, advice)
    for place in places:
        _refuse(variables(place), tokens, "A point or an end must be a number, but this one has {} in it.")
    if not isinstance(problem, Derivative | Continuity):
        places = [place for place in places if not infinite_sign(place)]
    if any(INFINITY in nodes(part) for part in (body, *places)):
        _refuse(
            {"inf"},
            tokens,
            "Infinity is not a number. Use it only as the point of a limit or an end of a range.",
        )


def _refuse(names: set[str], tokens: Tokens, advice: str) -> None:
    if names:
        found = next((token for token in flattened(tokens) if token.text in names), None)
        raise ParseError(advice.format(found.text if found else min(names)), found.start if found else None)
