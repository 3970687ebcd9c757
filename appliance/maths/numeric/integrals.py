"""Definite and improper integrals: split at every break, test each end for divergence, then add up."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise

from appliance.maths.numeric.arithmetic import Value
from appliance.maths.numeric.breaks import angles, breaks, guards
from appliance.maths.numeric.estimate import Estimate, Finding
from appliance.maths.numeric.points import Approach
from appliance.maths.numeric.quadrature import DIGITS, gauss_area, towards
from appliance.maths.numeric.real import evaluate, real
from appliance.maths.numeric.tails import accelerated, dies_away, divergence, wandering
from appliance.maths.tree import Expr, Integral
from appliance.maths.verdicts import NO_INTEGRAND, Refusal, Undefined, Verdict, opposite, together
from appliance.maths.walk import infinite_sign

_HALF_WAVES = 64


def integral(problem: Integral) -> Finding:
    low, high = _place(problem.lower), _place(problem.upper)
    if low > high:
        found = integral(Integral(problem.body, problem.variable, problem.upper, problem.lower))
        return -found if isinstance(found, Estimate) else opposite(found)
    zero = real(DIGITS).context.zero
    try:
        if low == high:
            real(DIGITS).formula(problem.body)({problem.variable: low})
            return Estimate(zero, zero)
        points = [problem.lower, *breaks(problem.body, problem.variable, low, high), problem.upper]
        return _total(list(_halves(problem, points)))
    except Undefined:
        raise Refusal(NO_INTEGRAND) from None


def _place(point: Expr) -> Value:
    arithmetic = real(2 * DIGITS)
    sign = infinite_sign(point)
    return sign * arithmetic.context.inf if sign else arithmetic.formula(point)({})


def _halves(problem: Integral, points: list[Expr]) -> Iterator[tuple[Approach, Value]]:
    """Each end of each piece, with the place inside the piece where its two halves meet."""
    function = real(DIGITS).formula(problem.body)
    for left, right in pairwise(points):
        low, high = _place(left), _place(right)
        if infinite_sign(left):
            middle = low.context.zero if infinite_sign(right) else high - 1
        else:
            middle = low + 1 if infinite_sign(right) else (low + high) / 2
        function({problem.variable: middle})
        yield Approach(problem.body, problem.variable, left, 1), middle
        yield Approach(problem.body, problem.variable, right, -1), middle


def _total(halves: list[tuple[Approach, Value]]) -> Finding:
    can_diverge = bool(guards(halves[0][0].body))
    tested = [
        divergence(approach) if can_diverge or infinite_sign(approach.point) else None
        for approach, _ in halves
    ]
    parts = [verdict or _half(*half) for half, verdict in zip(halves, tested, strict=True)]
    if divergent := [part for part in parts if isinstance(part, Verdict)]:
        return together(divergent)
    first, *others = (part for part in parts if isinstance(part, Estimate))
    return sum(others, first)


def _half(approach: Approach, start: Value) -> Finding:
    half_wave = _half_wave(approach) if infinite_sign(approach.point) else None
    if half_wave is None:
        return towards(approach, start)
    function = real(DIGITS).formula(approach.body)
    step = half_wave * infinite_sign(approach.point)
    areas = [
        gauss_area(lambda x: function({approach.variable: x}), start + count * step, step)
        for count in range(_HALF_WAVES)
    ]
    if not dies_away(approach):
        return wandering(areas)
    found = accelerated(areas, period=2)
    if abs(areas[-1]) + abs(areas[-2]) < 1e-25 * max(map(abs, areas)):
        found = Estimate(sum(areas), 0 * found.error)
    return Estimate(found.value, found.error + 1e-20 * max(map(abs, areas)))


def _half_wave(approach: Approach) -> Value | None:
    """Half the period of the slowest sine or cosine whose angle grows steadily, if there is one."""
    far, lengths = Fraction(1000 * infinite_sign(approach.point)), []
    for angle in angles(approach.body):
        one, two, three = (evaluate(angle, {approach.variable: far * n}) for n in (1, 2, 3))
        if two != one and abs(one - 2 * two + three) < 1e-30 * abs(two - one):
            lengths.append(1000 * one.context.pi / abs(two - one))
    return max(lengths, default=None)
