"""An open stretch of the line. Translating on it either succeeds or says where it must be split."""

from contextlib import suppress
from itertools import pairwise

import sympy

from appliance.maths.symbolic.constants import Exact, constant_sign
from appliance.maths.symbolic.near import beside
from appliance.maths.symbolic.region import Region, SignVaries
from appliance.maths.symbolic.smooth import INFINITIES
from appliance.maths.symbolic.waves import eventual_sign

X = sympy.Symbol("x", real=True)
_MAX_ZEROS = 120


class Split(Exception):
    """Something changes at these points."""

    def __init__(self, points: list[Exact]) -> None:
        self.points = points


class Stretch(Region):
    def __init__(self, low: Exact, high: Exact, symbol: Exact = X) -> None:
        super().__init__(symbol)
        self.low, self.high = low, high
        if low in INFINITIES:
            self.middle = sympy.S.Zero if high in INFINITIES else high - 1
        else:
            self.middle = low + 1 if high in INFINITIES else (low + high) / 2

    def varying_sign(self, value: Exact) -> int:
        if value.is_positive:
            return 1
        if zeros := self._zeros(value.xreplace({self.place: X})):
            raise Split(zeros)
        if self.place.is_integer and any(power.base == -1 for power in value.atoms(sympy.Pow)):
            raise SignVaries
        return constant_sign(value.subs(self.place, self.middle))

    def divide(self, top: Exact, bottom: Exact) -> Exact:
        """The sign of the bottom may alternate, so long as it is never zero."""
        sizes = [part for part in sympy.Mul.make_args(bottom) if part.as_base_exp()[0] != -1]
        super().divide(top, sympy.Mul(*sizes))
        return top / bottom

    def varying_floor(self, value: Exact) -> Exact:
        whole = self.floor(value.subs(self.place, self.middle))
        self.sign(value - whole)
        self.sign(value - whole - 1)
        return whole

    def positive_power(self, base: Exact, exponent: Exact) -> Exact:
        """Takes squares out from under a root with the right sign: sqrt(1 - cos(x)^2) is |sin(x)|."""
        if not base.free_symbols or not exponent.is_Rational or base.is_Symbol:
            return base**exponent
        factors = [part.as_base_exp() for part in sympy.Mul.make_args(_factorised(base))]
        if not any(inner.free_symbols and (power * exponent).is_integer for inner, power in factors):
            if len(factors) > 1 or factors[0][1] == 1:
                return base**exponent
        return sympy.Mul(*((self.sign(inner) * inner) ** (power * exponent) for inner, power in factors))

    def _zeros(self, value: Exact, tries: int = 2) -> list[Exact]:
        """Every zero inside the stretch, of something already known to be smooth there."""
        if not value.has(X) or value.is_positive or isinstance(value, sympy.exp | sympy.factorial):
            return []
        if value.is_Mul:
            return [zero for factor in value.args for zero in self._zeros(factor, tries)]
        if value.is_Pow or isinstance(value, sympy.atan | sympy.asin):
            return self._zeros(value.args[0], tries)
        if isinstance(value, sympy.log | sympy.acos):
            return self._zeros(value.args[0] - 1, tries)
        if value.is_rational_function(X):
            top = sympy.Poly(value.as_numer_denom()[0], X)
            if top.is_zero or top.domain.is_ZZ or top.domain.is_QQ:
                return self._inside([] if top.is_zero else top.real_roots())
        if self._keeps_its_sign(value):
            return []
        with suppress(NotImplementedError, TypeError, ValueError):
            solutions = sympy.solveset(value, X, sympy.Interval.open(self.low, self.high))
            if solutions.is_empty or (solutions.is_FiniteSet and len(solutions) <= _MAX_ZEROS):
                return self._inside(list(solutions))
        if not tries or value.has(sympy.factorial, sympy.Abs):
            raise SignVaries
        return self._zeros_at_turns(value, tries)

    def _inside(self, points: list[Exact]) -> list[Exact]:
        return [
            point
            for point in points
            if constant_sign(point - self.low) > 0 < constant_sign(self.high - point)
        ]

    def _keeps_its_sign(self, value: Exact) -> bool:
        """Whether it is plainly positive or plainly negative, with each sine and cosine at its worst."""
        distance = sympy.Dummy(positive=True)
        place = self.high - distance if self.low in INFINITIES else self.low + distance
        terms = sympy.Add.make_args(value)
        wavy = [term for term in terms if isinstance(term.as_coeff_Mul()[1], sympy.sin | sympy.cos)]
        swing = sum(abs(term.as_coeff_Mul()[0]) for term in wavy)
        if place.has(*INFINITIES):
            place = X
        rest = (value - sympy.Add(*wavy)).subs(X, place).expand()
        return bool((rest - swing).is_positive or (rest + swing).is_negative)

    def _zeros_at_turns(self, value: Exact, tries: int) -> list[Exact]:
        """If it has one sign at both ends and at its turning points, it can be zero only at those."""
        turns = self._zeros(sympy.diff(value, X), tries - 1)
        signs = [constant_sign(value.subs(X, turn)) for turn in turns]
        ends = [
            eventual_sign(value.subs(X, beside(end, side))) for end, side in ((self.low, 1), (self.high, -1))
        ]
        if any(first != second for first, second in pairwise(filter(None, [*ends, *signs]))):
            raise SignVaries
        return [turn for turn, sign in zip(turns, signs, strict=True) if not sign]


def _factorised(base: Exact) -> Exact:
    if not base.has(sympy.sin, sympy.cos):
        return sympy.factor(base)
    halved = base.replace(sympy.cos, lambda angle: 1 - 2 * sympy.sin(angle / 2) ** 2)
    for form in (base, halved):
        tidy = sympy.factor(sympy.trigsimp(form, method="fu") if form is base else form)
        if not tidy.as_coeff_Mul()[1].is_Add and (tidy := _paired(tidy)) is not None:
            return tidy
    return base


def _paired(product: Exact) -> Exact | None:
    """The product if every factor is squared, counting (1 - sin)(1 + sin) as the square of cos."""
    for form in (product, sympy.factor(sympy.trigsimp(sympy.expand(product)))):
        if all(part.is_number or part.as_base_exp()[1].is_even for part in sympy.Mul.make_args(form)):
            return form
    return None
