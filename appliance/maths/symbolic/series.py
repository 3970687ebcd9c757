"""Sums and series. Divergence is settled first, because SymPy will sum a series that has no sum."""

from contextlib import suppress

import sympy
from sympy import oo

from appliance.maths.symbolic.closed_forms import N, closed_form, telescoped
from appliance.maths.symbolic.comparison import compared
from appliance.maths.symbolic.constants import Answer, Exact, constant_sign
from appliance.maths.symbolic.interval import OpenInterval, Split
from appliance.maths.symbolic.near import WHOLE_T, in_t, period
from appliance.maths.symbolic.oscillating import eventual_sign, limit_bounds, oscillating_parts, tends_to
from appliance.maths.symbolic.points import common
from appliance.maths.symbolic.region import At, constant
from appliance.maths.symbolic.smooth import T
from appliance.maths.tree import Sum
from appliance.maths.verdicts import LATER_TERMS, NO_TERM, Refusal, Undefined, Unsure, Verdict, infinity

_MAX_EARLY_TERMS = 2000


def series(problem: Sum) -> Answer:
    first, last = constant(problem.lower), constant(problem.upper)
    if last != oo:
        return _added(problem, first, last + 1)
    start, term = _general_term(problem, first)
    early = _added(problem, first, start)
    rest = _divergence(term, start) or _total(term, start)
    return rest if isinstance(rest, Verdict) else early + rest


def _added(problem: Sum, first: Exact, stop: Exact) -> Exact:
    terms = []
    for index in range(first, stop):
        try:
            terms.append(At(sympy.Integer(index)).translate(problem.body))
        except Undefined:
            raise Refusal(NO_TERM.format(variable=problem.variable, index=index)) from None
    return sympy.Add(*terms)


def _general_term(problem: Sum, first: Exact) -> tuple[Exact, Exact]:
    """An index, and a formula that holds from there on."""
    start = first
    while start - first < _MAX_EARLY_TERMS:
        try:
            term = OpenInterval(start, oo, N).translate(problem.body)
        except Split as split:
            start = sympy.ceiling(max(split.points))
            continue
        except Undefined:
            raise Refusal(LATER_TERMS) from None
        fits = term.subs(N, start) == _added(problem, start, start + 1)
        return start if fits else start + 1, term
    raise Unsure("the terms settle into a pattern too late")


def _strands(formula: Exact) -> list[Exact]:
    steps = period(formula)
    return [in_t(formula.subs(N, steps * WHOLE_T + remainder)) for remainder in range(steps)]


def _limit(formula: Exact) -> Answer:
    return common([tends_to(strand, whole=True) for strand in _strands(formula)])


def _divergence(term: Exact, start: Exact) -> Verdict | None:
    """None unless the series is shown to diverge."""
    ratio = _ratio(term)
    if ratio is not None and constant_sign(abs(ratio) - 1):
        if abs(ratio) < 1:
            return None
        return Verdict.DNE if ratio < 0 else infinity(eventual_sign(_strands(term)[0]))
    if ratio == 1 and (step := _step(term)).is_rational_function(N):
        passes_gauss_test = limit_bounds(_strands(N * (1 / step - 1))[0]).low > 1
        return None if passes_gauss_test else infinity(eventual_sign(_strands(term)[0]))
    strands = _strands(term)
    tests = [compared(strand) for strand in strands]
    verdicts = {test for test in tests if isinstance(test, Verdict)}
    if all(tests) and len(verdicts) <= 1:
        return verdicts.pop() if verdicts else None
    spans = [limit_bounds(strand) for strand in strands]
    if all(bounds == (0, 0) for bounds in spans):
        block = compared(sympy.Add(*strands))
        return block if isinstance(block, Verdict) else None
    if _swings(term):
        return Verdict.DNE
    if all(strand.is_nonnegative for strand in strands) and _limit(term) is Verdict.DNE:
        return Verdict.INF
    partial = telescoped(term, start) or sympy.summation(term, (N, start, WHOLE_T)).subs(WHOLE_T, N)
    if partial.has(sympy.Sum) or not isinstance(found := _limit(partial), Verdict):
        raise Unsure("the terms do not tend to zero")
    return found


def _ratio(term: Exact) -> Exact | None:
    """The limit of one term over the one before, where that is much quicker to find than a comparison."""
    grows_fast = term.has(sympy.factorial, sympy.exp) or any(
        part.exp.has(N) for part in term.atoms(sympy.Pow)
    )
    if (
        not grows_fast
        or term.is_Add
        or any(wave.has(N) for wave in term.atoms(sympy.sin, sympy.cos, sympy.floor))
    ):
        return None
    with suppress(Unsure):
        found = _limit(_step(term))
        return {Verdict.INF: oo, Verdict.MINUS_INF: -oo, Verdict.DNE: None}.get(found, found)
    return None


def _step(term: Exact) -> Exact:
    ratio = sympy.powsimp(term.subs(N, N + 1) / term)
    return sympy.combsimp(ratio) if ratio.has(sympy.factorial) else ratio


def _swings(term: Exact) -> bool:
    """Whether it is a smooth size times one steady wave. If the size does not die away, the total swings."""
    factors = sympy.Mul.make_args(sympy.powsimp(term, combine="exp"))
    turning = [part for part in factors if period(part) > 1 or oscillating_parts(in_t(part.subs(N, WHOLE_T)))]
    if len(turning) != 1:
        return False
    (wave,) = turning
    if wave.is_Pow and wave.base.is_negative:
        return bool(sympy.diff(wave.exp, N).is_odd)
    return isinstance(wave, sympy.sin | sympy.cos) and not sympy.diff(wave.args[0], N).has(N)


def _total(term: Exact, start: Exact) -> Answer:
    if (partial := telescoped(term, start)) is not None:
        return _limit(partial)
    if (found := closed_form(term, start)) is not None:
        return found
    if (steps := period(term)) > 1:
        strands = [in_t(term.subs(N, steps * (WHOLE_T - 1) + start + step)) for step in range(steps)]
        if (found := closed_form(sympy.Add(*strands).subs(T, N), sympy.S.One)) is not None:
            return found
    raise Unsure("the series has no sum that could be found exactly")
