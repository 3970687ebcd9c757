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
    for method in (_directly, _by_substitution, _by_hand, _by_any_means):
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
