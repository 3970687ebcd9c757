"""Every real zero of a sum of terms c·xⁿ·e^(kx), which includes every polynomial.

Nothing is searched for on a grid. Between two zeros of its derivative a function has at most one zero of
its own, and each derivative taken here is simpler than the last, so the list is complete.
"""

from collections.abc import Iterable
from functools import reduce
from itertools import pairwise
from typing import NamedTuple

from appliance.maths.numeric.arithmetic import Value, out_of_reach
from appliance.maths.numeric.real import real

FINE = real(130)
_MAX_STEPS = 1000
_MAX_DOUBLINGS = 400


class Term(NamedTuple):
    rate: Value
    power: int
    size: Value


def collected(terms: Iterable[Term]) -> list[Term]:
    """With like terms added, from the slowest growing to the fastest."""
    rates: list[Value] = []
    sizes: dict[tuple[Value, int], Value] = {}
    for rate, power, size in terms:
        rate = next((known for known in rates if not FINE.add(known, -rate)), rate)
        rates.append(rate)
        sizes[rate, power] = FINE.add(sizes.get((rate, power), FINE.context.zero), size)
    return sorted(Term(rate, power, size) for (rate, power), size in sizes.items() if size)


def zeros_of_sum(terms: list[Term]) -> list[Value]:
    """The terms are `collected`, and there is at least one."""
    # Dividing by the slowest exponential moves no zero, and leaves a polynomial for the derivative to lower.
    terms = [Term(FINE.add(rate, -terms[0].rate), power, size) for rate, power, size in terms]
    zero = FINE.context.zero
    if len(terms) == 1:
        return [zero] if terms[0].power else []
    if [term[:2] for term in terms] == [(0, 0), (0, 1)]:
        return [-terms[0].size / terms[1].size]
    slope = collected(
        part
        for rate, power, size in terms
        for part in (Term(rate, power, size * rate), Term(rate, power - 1, size * power))
    )
    places = sorted({zero, *zeros_of_sum(slope)})
    leftmost = [term for term in terms if not term.rate][-1]
    places = [
        _far_enough(terms, places[0], -1, FINE.sign(leftmost.size) * (-1) ** leftmost.power),
        *places,
        _far_enough(terms, places[-1], 1, FINE.sign(terms[-1].size)),
    ]
    signs = [FINE.sign(_value(terms, place)) for place in places]
    found = [place for place, sign in zip(places, signs, strict=True) if not sign]
    for (low, before), (high, after) in pairwise(zip(places, signs, strict=True)):
        if before * after < 0:
            found.append(_crossing(terms, slope, low, high, before))
    return sorted(found)


def _value(terms: list[Term], x: Value) -> Value:
    parts = (size * x**power * (FINE.apply("exp", rate * x) if rate else 1) for rate, power, size in terms)
    return reduce(FINE.add, parts)


def _far_enough(terms: list[Term], start: Value, direction: int, final_sign: int) -> Value:
    """A place beyond the last turning point where the sum has the sign that it ends with."""
    for doublings in range(_MAX_DOUBLINGS):
        place = start + direction * 2**doublings
        if FINE.sign(_value(terms, place)) == final_sign:
            return place
    raise out_of_reach()


def _crossing(terms: list[Term], slope: list[Term], low: Value, high: Value, low_sign: int) -> Value:
    """Newton's method, with a halving whenever it strays or dawdles."""
    place, stride = (low + high) / 2, high - low
    for _ in range(_MAX_STEPS):
        if not (height := _value(terms, place)):
            return place
        low, high = (place, high) if FINE.sign(height) == low_sign else (low, place)
        step = height / (_value(slope, place) or FINE.context.eps)
        if not FINE.add(place, step - place):
            return place
        if not low < place - step < high or 2 * abs(step) > stride:
            step = place - (low + high) / 2
        place, stride = place - step, abs(step)
    raise out_of_reach()
