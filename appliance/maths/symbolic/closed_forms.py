"""Exact totals of series that are known to converge."""

from collections.abc import Callable
from contextlib import suppress

import sympy

from appliance.maths.symbolic.constants import Exact, is_real_number

N = sympy.Symbol("n", integer=True)
_MAX_SHIFT = 6


def closed_form(term: Exact, start: Exact) -> Exact | None:
    for method in (_geometric, _rational, _by_sympy, _part_by_part):
        with suppress(NotImplementedError, ValueError, TypeError):
            found = method(term, start)
            if found is not None and not found.has(sympy.Sum):
                found = found if _is_elementary(found) else sympy.simplify(sympy.expand_func(found))
                if is_real_number(found):
                    return found
    return None


def _is_elementary(value: Exact) -> bool:
    elementary = (sympy.exp, sympy.log, sympy.sin, sympy.cos)
    return all(isinstance(part, elementary) for part in value.atoms(sympy.Function))


def _geometric(term: Exact, start: Exact) -> Exact | None:
    """Polynomials times r^n and perhaps a sine or cosine, by Newton's forward differences."""
    total = sympy.S.Zero
    term = term.replace(_is_wave, lambda wave: wave.rewrite(sympy.exp))
    for part in sympy.Add.make_args(sympy.expand_mul(term)):
        polynomial, power = _factors_that(part, lambda factor: factor.is_polynomial(N))
        ratio = sympy.powsimp(
            sympy.expand_power_exp(sympy.expand(power.subs(N, N + 1)) / sympy.expand(power))
        )
        if ratio.has(N) or not abs(ratio) < 1:
            return None
        weight = power.subs(N, start) / (1 - ratio)
        while polynomial != 0:
            total += weight * polynomial.subs(N, start)
            polynomial = sympy.expand(polynomial.subs(N, N + 1) - polynomial)
            weight *= ratio / (1 - ratio)
    return total.as_real_imag()[0] if total.has(sympy.I) else total


def _factors_that(product: Exact, test: Callable[[Exact], bool]) -> tuple[Exact, Exact]:
    """The factors that pass the test, and the rest. Dividing them out would not always cancel."""
    factors = sympy.Mul.make_args(product)
    return sympy.Mul(*filter(test, factors)), sympy.Mul(*(part for part in factors if not test(part)))


def _is_wave(part: Exact) -> bool:
    return bool(isinstance(part, sympy.sin | sympy.cos) and part.has(N))


def _rational(term: Exact, start: Exact) -> Exact | None:
    """Partial fractions over linear factors, each of which sums to a polygamma function."""
    if not term.is_rational_function(N):
        return None
    total = sympy.S.Zero
    for part in sympy.Add.make_args(sympy.apart(term, N)):
        top, bottom = part.as_numer_denom()
        roots = sympy.roots(bottom, N)
        if top.has(N) or len(roots) != 1:
            return None
        ((root, order),) = roots.items()
        tail = (-1) ** order * sympy.polygamma(order - 1, start - root) / sympy.factorial(order - 1)
        total += top / sympy.LC(bottom, N) * tail
    total = sympy.expand(sympy.expand_func(total))
    return total if _is_elementary(total) else None


def _by_sympy(term: Exact, start: Exact) -> Exact:
    return sympy.summation(term, (N, start, sympy.oo))


def _part_by_part(term: Exact, start: Exact) -> Exact:
    return sympy.Add(*(_by_sympy(part, start) for part in sympy.Add.make_args(sympy.expand(term))))


def telescoped(term: Exact, start: Exact) -> Exact | None:
    """The total up to N, if the term is made of parts that cancel with shifted copies of each other."""
    for form in (term, _in_parts(term)):
        families: dict[Exact, list[tuple[Exact, int]]] = {}
        for part in sympy.Add.make_args(form):
            weight, shape = part.as_independent(N, as_Add=False)
            head, scale, shift = _family(shape, list(families))
            families.setdefault(head, []).append((weight * scale, shift))
        if all(sum(weight for weight, _ in members) == 0 for members in families.values()):
            return sympy.Add(*(_left_over(head, members, start) for head, members in families.items()))
    return None


def _in_parts(term: Exact) -> Exact:
    rational, rest = _factors_that(term, lambda factor: factor.is_rational_function(N))
    if sympy.denom(sympy.together(rational)).has(N) and not term.has(sympy.log):
        return sympy.Add(*(part * rest for part in sympy.Add.make_args(sympy.apart(rational, N))))
    opened, stand_in = sympy.expand_power_exp(term), sympy.Dummy()
    for power in opened.atoms(sympy.Pow):
        if power.exp == N and not (fraction := opened.subs(power, stand_in)).has(N):
            return (
                sympy.apart(fraction, stand_in).subs(stand_in, power)
                if fraction.is_rational_function()
                else term
            )
    term = term.replace(sympy.log, _split_log).replace(_is_root, _split_root)
    top, bottom = term.as_numer_denom()
    return sympy.Add(*(part / bottom for part in sympy.Add.make_args(sympy.expand_mul(top))))


def _is_root(part: Exact) -> bool:
    return bool(part.is_Pow and part.exp.is_Rational and part.exp.q > 1 and part.base.is_polynomial(N))


def _split_root(root: Exact) -> Exact:
    return sympy.Mul(*(base ** (power * root.exp) for base, power in _positive_factors(root.base)))


def _positive_factors(product: Exact) -> list[tuple[Exact, Exact]]:
    """The product is positive, so each factor may be given the sign that it has for large N."""
    factors = [part.as_base_exp() for part in sympy.Mul.make_args(sympy.factor(product))]
    if not all(base.is_polynomial(N) for base, _ in factors):
        return [(product, sympy.S.One)]
    return [(base * sympy.sign(sympy.LC(base, N)), power) for base, power in factors]


def _split_log(inner: Exact) -> Exact:
    return sum(power * sympy.log(base) for base, power in _positive_factors(inner))


def _family(shape: Exact, heads: list[Exact]) -> tuple[Exact, Exact, int]:
    """The head, scale and shift for which the shape is scale * head(N + shift)."""
    for head in heads:
        for shift in sorted(range(-_MAX_SHIFT, _MAX_SHIFT + 1), key=abs):
            scale = sympy.expand(shape) / sympy.expand(head.subs(N, N + shift))
            scale = sympy.cancel(scale) if scale.is_rational_function(N) else sympy.factor_terms(scale)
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
