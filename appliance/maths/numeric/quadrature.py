"""Areas under smooth stretches of a curve, whose ends may be singular or infinite."""

from collections.abc import Callable
from functools import cache

from mpmath.calculus.quadrature import GaussLegendre

from appliance.maths.numeric.arithmetic import Value
from appliance.maths.numeric.estimate import Estimate
from appliance.maths.numeric.points import Approach
from appliance.maths.numeric.real import real
from appliance.maths.verdicts import Unsure
from appliance.maths.walk import infinite_sign

DIGITS = 60
_PRECISIONS = (DIGITS, 150, 400, 1200)
_NEGLIGIBLE = 1e-26
_GOOD_ENOUGH = 1e-19
_FIRST_STEP = 0.25
_LEVELS = 7
# The range of t, in first steps: where the weights vanish, and the least and most that is tried.
_START, _LEAST, _MOST = -17, 8, 520


def towards(approach: Approach, start: Value) -> Estimate:
    """The area between `start` and the approach's point, whichever of them is on the left.

    The distance to the end shrinks as e^-s, with s = exp(t - e^-t), and the trapezium rule is used in t.
    """
    term = _integrand(approach, start)
    terms = [term(step * _FIRST_STEP) for step in range(_START, _LEAST)]
    while max(map(abs, terms[-2:])) > _NEGLIGIBLE * max(map(abs, terms)):
        if len(terms) > _MOST:
            raise Unsure("the area settles too slowly")
        terms.append(term((_START + len(terms)) * _FIRST_STEP))
    step, gaps = _FIRST_STEP, len(terms) - 1
    area, mass = sum(terms) * step, sum(map(abs, terms)) * step
    for level in range(_LEVELS):
        terms = [term(_START * _FIRST_STEP + (gap + 0.5) * step) for gap in range(gaps)]
        step, gaps = step / 2, gaps * 2
        previous, area = area, area / 2 + sum(terms) * step
        mass = mass / 2 + sum(map(abs, terms)) * step
        if level and abs(area - previous) <= _GOOD_ENOUGH * mass:
            break
    found = Estimate(area, abs(area - previous) + 100 * _NEGLIGIBLE * mass)
    if not found.is_sharp:
        raise Unsure("the area does not settle")
    return found


@cache
def _node(t: float) -> tuple[Value, Value, Value]:
    """s, e^-s and ds/dt."""
    context = real(DIGITS).context
    s = context.exp(t - context.exp(-t))
    return s, context.exp(-s), s * (1 + context.exp(-t))


def _integrand(approach: Approach, start: Value) -> Callable[[float], Value]:
    sign = infinite_sign(approach.point)

    @cache
    def prepared(digits: int) -> tuple[Callable[..., Value], Value]:
        arithmetic = real(digits)
        origin = arithmetic.context.mpf(start) if sign else arithmetic.formula(approach.point)({})
        return arithmetic.formula(approach.body), origin

    def term(t: float) -> Value:
        s, shrunk, rate = _node(t)
        # Close to the end, more digits are needed to survive cancellation.
        function, origin = prepared(next((digits for digits in _PRECISIONS if digits > 40 + 2 * s), DIGITS))
        if sign:
            return rate / shrunk * function({approach.variable: origin + sign * (1 / shrunk - 1)})
        offset = (start - origin) * shrunk
        if origin + offset == origin:
            raise Unsure("the area settles too slowly")
        return rate * abs(offset) * function({approach.variable: origin + offset})

    return term


def gauss_area(function: Callable[[Value], Value], start: Value, step: Value, splits: int = 6) -> Value:
    """By Gauss's rule, halving the stretch until two orders of the rule agree."""
    rough, fine = (
        abs(step)
        / 2
        * sum(weight * function(start + step * (1 + place) / 2) for place, weight in _gauss(degree))
        for degree in (3, 4)
    )
    if abs(fine - rough) <= 1e-14 * abs(fine) + 1e-40:
        return real(DIGITS).context.mpf(fine)
    if not splits:
        raise Unsure("the area does not settle")
    return sum(gauss_area(function, start + half * step / 2, step / 2, splits - 1) for half in (0, 1))


@cache
def _gauss(degree: int) -> list[tuple[Value, Value]]:
    context = real(DIGITS).context
    return list(GaussLegendre(context.clone()).calc_nodes(degree, context.prec))
