"""Ways of finding an antiderivative, quickest first."""

from collections.abc import Iterator
from contextlib import suppress

import sympy
from sympy.integrals.manualintegrate import manualintegrate

from appliance.maths.symbolic.constants import Exact
from appliance.maths.symbolic.stretch import X

_U = sympy.Symbol("u", real=True)
_FAILURES = (
    NotImplementedError,
    ValueError,
    TypeError,
    AttributeError,
    RecursionError,
    sympy.PolynomialError,
)


def antiderivatives(formula: Exact) -> Iterator[Exact]:
    for method in (
        _directly,
        _by_substitution,
        _as_waves,
        _by_removing_a_root,
        _by_tangent,
        _by_hand,
        _by_any_means,
    ):
        with suppress(*_FAILURES):
            found = method(formula)
            if found is not None and not found.has(sympy.Integral, sympy.RootSum, sympy.hyper, sympy.meijerg):
                yield found


def _is_power(term: Exact) -> bool:
    return not term.as_coeff_exponent(X)[0].has(X)


def _directly(formula: Exact) -> Exact | None:
    """Sums of powers, and rational functions."""
    expanded = sympy.expand(formula)
    if all(map(_is_power, sympy.Add.make_args(expanded))):
        powers = (term.as_coeff_exponent(X) for term in sympy.Add.make_args(expanded))
        return sum(
            size * (sympy.log(X) if power == -1 else X ** (power + 1) / (power + 1)) for size, power in powers
        )
    return sympy.integrate(formula, X) if formula.is_rational_function(X) else None


def _by_substitution(formula: Exact) -> Exact | None:
    """When some part, taken as u, leaves a sum of powers or a rational function of u."""
    parts = {part for part in sympy.preorder_traversal(formula) if part.has(X) and part not in (X, formula)}
    parts |= {formula} if formula.is_Function else set()
    for part in sorted(parts, key=lambda part: (-sympy.count_ops(part), sympy.default_sort_key(part))):
        rest = (formula / sympy.diff(part, X)).subs(part, _U)
        if isinstance(part, sympy.sin | sympy.cos):
            partner = (sympy.cos if isinstance(part, sympy.sin) else sympy.sin)(part.args[0])
            rest = rest.replace(
                lambda power, partner=partner: power.is_Pow and power.base == partner and power.exp.is_even,
                lambda power: (1 - _U**2) ** (power.exp / 2),
            )
        if rest.has(X):
            rest = sympy.factor_terms(rest)
        if not rest.has(X) and (found := _directly(rest.subs(_U, X))) is not None:
            return found.subs(X, part)
    return None


def _as_waves(formula: Exact) -> Exact | None:
    """Products of powers of x, exponentials, sines and cosines, by parts in their complex form."""
    waves = formula.atoms(sympy.sin, sympy.cos, sympy.exp)
    plain = formula.xreplace({wave: sympy.Dummy() for wave in waves})
    if not plain.is_polynomial() or any(sympy.diff(wave.args[0], X).has(X) for wave in waves):
        return None
    total = sympy.S.Zero
    for term in sympy.Add.make_args(sympy.expand(formula.rewrite([sympy.sin, sympy.cos], sympy.exp))):
        turning = [part for part in sympy.Mul.make_args(term) if isinstance(part, sympy.exp)]
        exponent, power = sympy.Add(*(part.args[0] for part in turning)), term / sympy.Mul(*turning)
        if not (rate := sympy.diff(exponent, X)):
            total += sympy.integrate(power, X) * sympy.exp(exponent)
            continue
        orders = range(sympy.degree(power, X) + 1)
        total += sympy.exp(exponent) * sum(sympy.diff(power, X, k) / (-rate) ** k for k in orders) / rate
    return sympy.expand_mul(total.as_real_imag()[0])


def _by_removing_a_root(formula: Exact) -> Exact | None:
    """With u for the root of (ax + b)/(cx + d), when that leaves no other root."""
    roots = [
        part for part in formula.atoms(sympy.Pow) if part.exp.is_Rational and part.exp.q > 1 and part.has(X)
    ]
    if len({root.base for root in roots}) != 1 or not (base := roots[0].base).is_rational_function(X):
        return None
    top, bottom = sympy.together(base).as_numer_denom()
    if max(sympy.degree(top, X), sympy.degree(bottom, X)) != 1:
        return None
    index, u = sympy.ilcm(1, *(root.exp.q for root in roots)), sympy.Dummy(positive=True)
    (place,) = sympy.solve(top - bottom * u**index, X)
    rest = formula.xreplace({root: u ** (root.exp * index) for root in roots}).subs(X, place) * place.diff(u)
    rest = sympy.factor(rest).subs(u, X)
    found = _directly(rest) or _as_waves(rest)
    return None if found is None else found.subs(X, base ** sympy.Rational(1, index))


def _by_tangent(formula: Exact) -> Exact | None:
    """Rational functions of sine and cosine, with u for the tangent of the angle or of half of it."""
    angles = {part.args[0] for part in formula.atoms(sympy.sin, sympy.cos) if part.has(X)}
    if len(angles) != 1 or (rate := sympy.diff(angle := angles.pop(), X)).has(X):
        return None
    cosine = sympy.Dummy()
    whole = formula.xreplace({sympy.sin(angle): _U * cosine, sympy.cos(angle): cosine})
    if whole.has(X) or not whole.is_rational_function(_U, cosine):
        return None
    if sympy.cancel(whole - whole.subs(cosine, -cosine)) == 0:
        rest = sympy.cancel(whole).subs(cosine, 1 / sympy.sqrt(1 + _U**2))
    else:
        rest = 2 * whole.xreplace({_U: 2 * _U / (1 - _U**2), cosine: (1 - _U**2) / (1 + _U**2)})
        angle /= 2
    found = _directly(sympy.factor(rest / rate / (1 + _U**2)).subs(_U, X))
    return None if found is None else found.subs(X, sympy.tan(angle))


def _with_tangents(formula: Exact) -> Exact:
    """SymPy's rules know secants and tangents by name, but not as quotients."""
    for angle in {part.args[0] for part in formula.atoms(sympy.sin, sympy.cos)}:
        terms = []
        for term in sympy.Add.make_args(sympy.expand_mul(formula)):
            powers = term.as_powers_dict()
            sine, cosine = (sympy.S(powers.get(function(angle), 0)) for function in (sympy.sin, sympy.cos))
            rest = term / sympy.sin(angle) ** sine / sympy.cos(angle) ** cosine
            if cosine.is_Integer and sine.is_Integer and cosine < 0 <= sine and sine + cosine <= 0:
                term = rest * sympy.tan(angle) ** sine * sympy.sec(angle) ** -(sine + cosine)
            elif cosine.is_Integer and sine.is_Integer and sine < 0 <= cosine and sine + cosine <= 0:
                term = rest * sympy.cot(angle) ** cosine * sympy.csc(angle) ** -(sine + cosine)
            terms.append(term)
        formula = sympy.Add(*terms)
    return formula


def _by_hand(formula: Exact) -> Exact:
    return manualintegrate(_with_tangents(formula), X)


def _by_any_means(formula: Exact) -> Exact:
    return sympy.integrate(formula, X, meijerg=False)
