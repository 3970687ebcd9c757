"""Sums and series. Divergence is settled first, because SymPy will sum a series that has no sum."""

from contextlib import suppress

import sympy
from sympy import oo

from appliance.maths.symbolic.comparison import compared
from appliance.maths.symbolic.constants import Answer, Exact, constant_sign, is_real_number
from appliance.maths.symbolic.near import WHOLE_T, in_t, period
from appliance.maths.symbolic.points import common
from appliance.maths.symbolic.region import At, constant
from appliance.maths.symbolic.stretch import Split, Stretch
from appliance.maths.symbolic.waves import span, tends_to, waves
from appliance.maths.tree import Sum
from appliance.maths.verdicts import NO_TERM, Refusal, Undefined, Unsure, Verdict

N = sympy.Symbol("n", integer=True)
_MAX_EARLY_TERMS = 2000
_MAX_SHIFT = 6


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
            term = Stretch(start, oo, N).translate(problem.body)
        except Split as split:
            start = sympy.ceiling(max(split.points))
            continue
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
    strands = _strands(term)
    if _passes_ratio_test(term):
        return None
    tests = [compared(strand) for strand in strands]
    verdicts = {test for test in tests if isinstance(test, Verdict)}
    if all(tests) and len(verdicts) <= 1:
        return verdicts.pop() if verdicts else None
    if all(span(strand) == (0, 0) for strand in strands):
        block = compared(sympy.Add(*strands))
        return block if isinstance(block, Verdict) else None
    if _swings(term):
        return Verdict.DNE
    found = _limit(sympy.summation(term, (N, start, WHOLE_T)).subs(WHOLE_T, N))
    if not isinstance(found, Verdict):
        raise Unsure("the terms do not tend to zero")
    return found


def _passes_ratio_test(term: Exact) -> bool:
    """Much quicker than comparison when there are factorials."""
    if not term.has(sympy.factorial):
        return False
    ratio = sympy.combsimp(term.subs(N, N + 1) / term)
    with suppress(Unsure):
        size = None if ratio.has(sympy.factorial, sympy.gamma) else _limit(ratio)
        return size is not None and not isinstance(size, Verdict) and constant_sign(abs(size) - 1) < 0
    return False


def _swings(term: Exact) -> bool:
    """Whether it is a smooth size times one steady wave. If the size does not die away, the total swings."""
    factors = sympy.Mul.make_args(sympy.powsimp(term, combine="exp"))
    turning = [part for part in factors if period(part) > 1 or waves(in_t(part.subs(N, WHOLE_T)))]
    if len(turning) != 1:
        return False
    (wave,) = turning
    if wave.is_Pow and wave.base.is_negative:
        return bool(sympy.diff(wave.exp, N).is_odd)
    return isinstance(wave, sympy.sin | sympy.cos) and not sympy.diff(wave.args[0], N).has(N)


def _total(term: Exact, start: Exact) -> Answer:
    if (partial := _telescoped(term, start)) is not None:
        return _limit(partial)
    for form in (term, sympy.expand(term)):
        with suppress(NotImplementedError, ValueError, TypeError):
            found = sympy.Add(*(sympy.summation(part, (N, start, oo)) for part in _summands(form, term)))
            if not found.has(sympy.Sum):
                found = found if _is_elementary(found) else sympy.simplify(sympy.expand_func(found))
                if is_real_number(found):
                    return found
    raise Unsure("the series has no sum that could be found exactly")


def _summands(form: Exact, term: Exact) -> tuple[Exact, ...]:
    return (form,) if form is term else sympy.Add.make_args(form)


def _is_elementary(value: Exact) -> bool:
    return all(isinstance(part, sympy.exp | sympy.log) for part in value.atoms(sympy.Function))


def _telescoped(term: Exact, start: Exact) -> Exact | None:
    """The total up to N, if the term is made of parts that cancel with shifted copies of each other."""
    opened = term.replace(sympy.log, _split_log)
    for form in (
        term,
        sympy.apart(term, N) if term.is_rational_function(N) else opened,
        sympy.expand_mul(opened),
    ):
        families: dict[Exact, list[tuple[Exact, int]]] = {}
        for part in sympy.Add.make_args(form):
            weight, shape = part.as_independent(N, as_Add=False)
            head, scale, shift = _family(shape, list(families))
            families.setdefault(head, []).append((weight * scale, shift))
        if all(sum(weight for weight, _ in members) == 0 for members in families.values()):
            return sympy.Add(*(_left_over(head, members, start) for head, members in families.items()))
    return None


def _split_log(inner: Exact) -> Exact:
    """The inside is positive, so each factor may be given the sign that it has for large N."""
    factors = [part.as_base_exp() for part in sympy.Mul.make_args(sympy.factor(inner))]
    if not all(base.is_polynomial(N) for base, _ in factors):
        return sympy.log(inner)
    return sum(power * sympy.log(base * sympy.sign(sympy.LC(base, N))) for base, power in factors)


def _family(shape: Exact, heads: list[Exact]) -> tuple[Exact, Exact, int]:
    """The head, scale and shift for which the shape is scale * head(N + shift)."""
    for head in heads:
        for shift in sorted(range(-_MAX_SHIFT, _MAX_SHIFT + 1), key=abs):
            scale = sympy.expand(shape) / sympy.expand(head.subs(N, N + shift))
            scale = sympy.cancel(scale) if scale.is_rational_function(N) else scale
            if not scale.has(N):
                return head, scale, shift
    return shape, sympy.S.One, 0


def _left_over(head: Exact, members: list[tuple[Exact, int]], start: Exact) -> Exact:
    least = min(shift for _, shift in members)
    return sum(
        weight * (head.subs(N, N + 1 + step) - head.subs(N, start + step))
        for weight, shift in members
        for step in range(least, shift)
    )
