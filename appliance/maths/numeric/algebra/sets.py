"""Where statements in one letter hold, by testing each place where anything can change, and each gap."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import pairwise

from appliance.maths import tree
from appliance.maths.numeric.algebra.zeros import possible_zeros
from appliance.maths.numeric.arithmetic import Value
from appliance.maths.numeric.breaks import guards
from appliance.maths.numeric.real import real
from appliance.maths.tree import Condition, Expr, Statement, Sub
from appliance.maths.verdicts import Undefined
from appliance.maths.walk import variables

# Fewer digits than the zeros are found to, so that at a zero the two sides come out exactly equal.
_TESTING = real(80)


def memberships(first: Statement, second: Statement) -> frozenset[tuple[bool, bool]]:
    """Which of (in the first, in the second) happen somewhere on the line."""
    cuts = _in_order([*_cuts(first), *_cuts(second)])
    tests = _test(first), _test(second)
    variable = min(variables(first) | variables(second), default="")
    return frozenset(
        (tests[0]({variable: place}), tests[1]({variable: place})) for place in (*cuts, *_between(cuts))
    )


def one_in_each_piece(*bodies: Expr) -> list[Value]:
    """A place in each stretch between the poles, corners and edges of these functions of one letter."""
    return _between(
        _in_order(zero for body in bodies for guard in guards(body) for zero in possible_zeros(guard))
    )


@lru_cache(maxsize=1024)
def _cuts(statement: Statement) -> tuple[Value, ...]:
    if not isinstance(statement, Condition):
        return tuple(cut for part in statement.parts for cut in _cuts(part))
    gaps = [Sub(*pair) for pair in pairwise(statement.terms)]
    return tuple(zero for gap in gaps for part in (gap, *guards(gap)) for zero in possible_zeros(part))


def _in_order(places: Iterable[Value]) -> list[Value]:
    distinct: list[Value] = []
    for place in sorted(map(_TESTING.context.mpf, places)):
        if not distinct or _TESTING.add(place, -distinct[-1]):
            distinct.append(place)
    return distinct


def _between(cuts: list[Value]) -> list[Value]:
    share = +_TESTING.context.euler
    if not cuts:
        return [share]
    inner = (low + share * (high - low) for low, high in pairwise(cuts))
    return [cuts[0] - share * (1 + abs(cuts[0])), *inner, cuts[-1] + share * (1 + abs(cuts[-1]))]


def _test(statement: Statement) -> Callable[[dict[str, Value]], bool]:
    if not isinstance(statement, Condition):
        tests, join = list(map(_test, statement.parts)), any if statement.word == "or" else all
        return lambda values: join(test(values) for test in tests)
    # A piece with this condition has a value just where the condition has one and holds.
    piece = _TESTING.formula(tree.Piecewise(((tree.Constant("e"), statement),)))

    def holds(values: dict[str, Value]) -> bool:
        try:
            piece(values)
        except Undefined:
            return False
        return True

    return holds
