"""Sums and series, by adding their terms. Divergence is tested first, or 1 + 2 + 4 + ... would come to −1."""

from collections.abc import Iterator
from itertools import count, islice

from appliance.maths.numeric.arithmetic import Value
from appliance.maths.numeric.estimate import Estimate, Finding
from appliance.maths.numeric.points import Approach
from appliance.maths.numeric.real import real
from appliance.maths.numeric.tails import accelerated, dies_away, divergence, wandering
from appliance.maths.tree import Expr, Sum
from appliance.maths.verdicts import NO_TERM, Refusal, Undefined, Unsure
from appliance.maths.walk import infinite_sign

MAX_TERMS = 20_000
_DIGITS = 100
_NEGLIGIBLE = 1e-45
# Signs that repeat every 2, 3, 4 or 6 terms all repeat with this period.
_PERIOD = 12
_PERIODS = 36
_ENDS = "A sum runs from a whole number up to a whole number or inf."


def series(problem: Sum) -> Finding:
    first = _index(problem.lower)
    terms = _terms(problem, first)
    if infinite_sign(problem.upper) <= 0:
        length = _index(problem.upper) - first + 1
        if length < 1:
            raise Refusal(_ENDS)
        if length > MAX_TERMS:
            raise Refusal(f"That sum is too long. Keep it within {MAX_TERMS:,} terms, or go to inf.")
        return _added(list(islice(terms, length)), 1e-80)
    seen = list(islice(terms, 3 * _PERIOD))
    approach = Approach(problem.body, problem.variable, problem.upper, -1)
    try:
        if verdict := divergence(approach, whole=True):
            return verdict
        is_settling = dies_away(approach, whole=True)
    except Undefined:
        raise Refusal("The later terms of this sum have no value.") from None
    while len(seen) < _PERIOD * _PERIODS:
        if is_settling and max(map(abs, seen[-2 * _PERIOD :])) <= _NEGLIGIBLE * max(map(abs, seen)):
            return _added(seen, 1000 * _NEGLIGIBLE)
        seen += islice(terms, _PERIOD)
    return accelerated(seen, _PERIOD) if is_settling else wandering(seen)


def _index(end: Expr) -> int:
    arithmetic = real(_DIGITS)
    index = None if infinite_sign(end) else arithmetic.whole(arithmetic.formula(end)({}))
    if index is None:
        raise Refusal(_ENDS)
    return index


def _terms(problem: Sum, first: int) -> Iterator[Value]:
    arithmetic = real(_DIGITS)
    term = arithmetic.formula(problem.body)
    for index in count(first):
        try:
            yield term({problem.variable: arithmetic.context.mpf(index)})
        except Undefined:
            raise Refusal(NO_TERM.format(variable=problem.variable, index=index)) from None


def _added(terms: list[Value], share: float) -> Estimate:
    found = Estimate(sum(terms), share * max(map(abs, terms)))
    if not found.is_sharp:
        raise Unsure("too many digits cancel")
    return found
