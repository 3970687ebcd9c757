"""Tests and sums for the far end of a series or an improper integral."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import accumulate
from math import comb

from appliance.maths.numeric.arithmetic import Value
from appliance.maths.numeric.estimate import Estimate, extrapolated, settled
from appliance.maths.numeric.intervals import Intervals
from appliance.maths.numeric.points import Approach
from appliance.maths.numeric.trends import trend
from appliance.maths.verdicts import Unsure, Verdict, infinity
from appliance.maths.walk import infinite_sign


def divergence(approach: Approach, whole: bool = False) -> Verdict | None:
    """∞ or −∞ if the function outweighs 1/(x ln x ln ln x), whose own total is infinite."""

    def weighted(arithmetic: Intervals) -> Callable[[Value], Value]:
        function, ln = approach(arithmetic), arithmetic.context.ln
        power = 1 if infinite_sign(approach.point) else -1
        return lambda scale: function(scale) * scale**power * ln(scale) * ln(ln(scale))

    with suppress(Unsure):
        found = trend(weighted, whole)
        if isinstance(found, Estimate):
            return infinity(found.sign) if found.sign else None
        if found is not Verdict.DNE:
            return found
    return None


def dies_away(approach: Approach, whole: bool = False) -> bool:
    found = trend(approach, whole)
    return isinstance(found, Estimate) and not found.sign


def wandering(terms: Sequence[Value]) -> Verdict:
    """Where the running total goes, for terms that change sign and are known not to die away."""
    totals = list(accumulate(terms))
    quarter = len(totals) // 4
    early, late = totals[quarter : 2 * quarter], totals[3 * quarter :]
    if min(late) > max(early) or max(late) < min(early):
        return infinity(1 if late[0] > early[0] else -1)
    return Verdict.DNE


def accelerated(terms: Sequence[Value], period: int) -> Estimate:
    """The total of a slow series whose signs repeat with that period. It must not diverge."""
    totals = list(accumulate(terms))
    context = totals[-1].context
    counts = range(len(totals) // period * period, len(totals) // 8, -period)[:40][::-1]
    attempts = [
        extrapolated(
            [context.mpf(count) ** -power for count in counts], [totals[count - 1] for count in counts]
        )
        for power in (1, 0.5)
    ]
    if all(terms[-40:]):
        with suppress(ZeroDivisionError):
            attempts.append(settled([_levin(terms, totals, order) for order in (12, 14, 16)]))
    best = min(attempts, key=lambda attempt: attempt.error)
    if not best.is_sharp:
        raise Unsure("the total settles too slowly")
    return best


def _levin(terms: Sequence[Value], totals: Sequence[Value], order: int) -> Value:
    """Levin's u-transform of the last few totals."""
    start = len(terms) - order - 1
    weights = [
        (-1) ** step * comb(order, step) * (start + step + 1) ** (order - 2) / terms[start + step]
        for step in range(order + 1)
    ]
    return sum(weight * total for weight, total in zip(weights, totals[start:], strict=True)) / sum(weights)
