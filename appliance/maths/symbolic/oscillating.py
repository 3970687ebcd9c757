"""Limits as T grows, of expressions that may oscillate. SymPy's own bounds prove nothing, so none are used.

A limit exists when it is squeezed. It does not exist when two subsequences have different limits.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from typing import NamedTuple

import sympy
from sympy import oo
from sympy.simplify.fu import TR9

from appliance.maths.symbolic.constants import Answer, Exact, constant_sign
from appliance.maths.symbolic.region import SignVaries
from appliance.maths.symbolic.smooth import INFINITIES, T, smooth_limit, smooth_sign
from appliance.maths.verdicts import Unsure, Verdict, infinity

_ORDINARY_PHASES = tuple(sympy.pi * sixths / 6 for sixths in (1, 8, 2, 5, 10))
_SPECIAL_PHASES = tuple(sympy.pi * quarters / 2 for quarters in range(4))


class Span(NamedTuple):
    """Bounds on all the values that are approached again and again."""

    low: Exact
    high: Exact


_ANYTHING = Span(-oo, oo)


def waves(expression: Exact) -> list[Exact]:
    """The sines, cosines and fractional parts whose arguments grow without bound."""
    candidates = sorted(expression.atoms(sympy.sin, sympy.cos, sympy.frac), key=sympy.default_sort_key)
    return [part for part in candidates if waves(part.args[0]) or smooth_limit(part.args[0]) in INFINITIES]


def tends_to(expression: Exact, whole: bool = False, has_gaps: bool = False) -> Answer:
    """With `whole`, T is an integer. With `has_gaps`, the function is undefined again and again."""
    low, high = span(expression)
    if low != high and len(waves(expression)) > 1:
        low, high = span(TR9(expression))  # sums of sines as products
    if low != high and _has_two_limits(expression, whole):
        return Verdict.DNE
    if low != high:
        low, high = span(sympy.trigsimp(expression))
    if low != high or has_gaps:
        raise Unsure("the function oscillates")
    return infinity(constant_sign(low)) if low in INFINITIES else low


def eventual_sign(expression: Exact) -> int:
    if not waves(expression):
        return smooth_sign(expression)
    size, rest = _scaled(expression)
    low, high = span(rest)
    if low > 0 or high < 0:
        return smooth_sign(size) * (1 if low > 0 else -1)
    if expression.is_positive:
        return 1
    raise SignVaries


def span(expression: Exact) -> Span:
    found = _bounds(expression)
    if found.low == found.high:
        return found
    for form in (expression, sympy.expand_mul(expression)):
        size, rest = _scaled(form)
        other = _times(_bounds(size), _bounds(rest))
        found = Span(max(found.low, other.low), min(found.high, other.high))
    return found


def _bounds(expression: Exact) -> Span:
    if not waves(expression):
        limit = smooth_limit(expression)
        return Span(limit, limit)
    if expression.is_Add or expression.is_Mul:
        wavy = [part for part in expression.args if waves(part)]
        smooth = expression.func(*(part for part in expression.args if part not in wavy))
        return reduce(_plus if expression.is_Add else _times, map(_bounds, [smooth, *wavy]))
    if expression.is_Pow:
        if expression.exp.has(T):
            return _rising(sympy.exp, span(expression.exp * sympy.log(expression.base)))
        return _power(span(expression.base), expression.exp)
    if isinstance(expression, sympy.frac):
        return Span(sympy.S.Zero, sympy.S.One)
    return _function(expression.func, span(expression.args[0]))


def _function(function: Exact, inner: Span) -> Span:
    if function == sympy.sign:
        return Span(-sympy.S.One, sympy.S.One)
    if function in (sympy.sin, sympy.cos, sympy.sinc):
        settles = inner.low == inner.high and inner.low not in INFINITIES
        return _rising(function, inner) if settles else Span(-sympy.S.One, sympy.S.One)
    if function == sympy.Abs:
        return _size(inner)
    if function == sympy.log:
        return Span(*(sympy.log(end) if end > 0 else -oo for end in inner))
    return _rising(function, inner) if function in (sympy.exp, sympy.atan) else _ANYTHING


def _rising(function: Exact, inner: Span) -> Span:
    return Span(function(inner.low), function(inner.high))


def _size(inner: Span) -> Span:
    sizes = sorted(map(abs, inner))
    return Span(sympy.S.Zero if inner.low < 0 < inner.high else sizes[0], sizes[1])


def _power(base: Span, exponent: Exact) -> Span:
    if not exponent.is_odd:
        base = _size(base)
    if exponent < 0 and base.low <= 0 <= base.high:
        return Span(base.high**exponent if base.high else oo, oo) if not exponent.is_odd else _ANYTHING
    return Span(*sorted(end**exponent for end in base))


def _plus(first: Span, second: Span) -> Span:
    low, high = first.low + second.low, first.high + second.high
    return _ANYTHING if sympy.nan in (low, high) else Span(low, high)


def _times(first: Span, second: Span) -> Span:
    corners = [one * other for one in first for other in second]
    return _ANYTHING if sympy.nan in corners else Span(min(corners), max(corners))


def _scaled(expression: Exact) -> tuple[Exact, Exact]:
    """As a smooth size times a rest that stays moderate: x + sin(x) is x times 1 + sin(x)/x."""
    if not waves(expression):
        return expression, sympy.S.One
    if expression.is_Mul:
        sizes, rests = zip(*map(_scaled, expression.args), strict=True)
        return sympy.Mul(*sizes), sympy.Mul(*rests)
    if expression.is_Add:
        wavy = [term for term in expression.args if waves(term)]
        terms = [_scaled(term) for term in (*wavy, expression - sympy.Add(*wavy)) if term != 0]
        biggest = terms[0][0]
        for size, _ in terms[1:]:
            if smooth_limit(size / biggest) in INFINITIES:
                biggest = size
        return biggest, sympy.Add(*(size / biggest * rest for size, rest in terms))
    if isinstance(expression, sympy.sin) and _bounds(angle := expression.args[0]) == (0, 0):
        size, rest = _scaled(angle)
        return size, rest * sympy.sinc(angle)
    if isinstance(expression, sympy.log | sympy.Abs) or (expression.is_Pow and not expression.exp.has(T)):
        size, rest = _scaled(expression.args[0])
        sign = smooth_sign(size)
        if not isinstance(expression, sympy.log):
            return tuple(expression.func(sign * part, *expression.args[1:]) for part in (size, rest))
        if smooth_limit(size) in (0, *INFINITIES):
            return sympy.log(sign * size), 1 + sympy.log(sign * rest) / sympy.log(sign * size)
    return sympy.S.One, expression


def _has_two_limits(expression: Exact, whole: bool) -> bool:
    first = None
    for limit in _subsequence_limits(expression, whole):
        first = limit if first is None else first
        if limit != first and (limit in INFINITIES or first in INFINITIES or constant_sign(limit - first)):
            return True
    return False


def _subsequence_limits(expression: Exact, whole: bool) -> Iterator[Exact]:
    """The limit along the places where one growing angle comes round to the same phase each time."""
    parts = [part for part in waves(expression) if not waves(part.args[0])]
    angle = _angle(parts[0])
    ratios = [smooth_limit(_angle(part) / angle) for part in parts]
    if not all(ratio.is_Rational and ratio for ratio in ratios):
        return
    lags = [sympy.expand(_angle(part) - ratio * angle) for part, ratio in zip(parts, ratios, strict=True)]
    if any(smooth_limit(lag) in INFINITIES for lag in lags):
        return
    has_steps = any(isinstance(part, sympy.frac) for part in parts)
    if has_steps and any(lag.has(T) for lag in lags):
        return
    # Whole numbers only come close to each phase, and only if they do not keep step with the angle.
    if whole and (has_steps or not smooth_limit(sympy.diff(angle, T)).is_Rational):
        return
    for phase in _ORDINARY_PHASES if whole else _ORDINARY_PHASES + _SPECIAL_PHASES:
        held = expression.xreplace(
            {
                part: _held(part, ratio * phase + lag)
                for part, ratio, lag in zip(parts, ratios, lags, strict=True)
            }
        )
        if not held.has(sympy.zoo, sympy.nan):
            with suppress(Unsure):
                low, high = span(held.replace(sympy.Abs, lambda inner: eventual_sign(inner) * inner))
                if low == high:
                    yield low


def _angle(wave: Exact) -> Exact:
    return 2 * sympy.pi * wave.args[0] if isinstance(wave, sympy.frac) else wave.args[0]


def _held(wave: Exact, angle: Exact) -> Exact:
    return wave.func(sympy.expand(angle / (2 * sympy.pi)) if isinstance(wave, sympy.frac) else angle)
