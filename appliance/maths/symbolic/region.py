"""Turns a tree into SymPy for one region: a point, one side of a point, or a stretch with no breaks.

Within a region every sign is settled, so the domain is checked before anything can cancel, pieces and
absolute values are chosen here rather than by SymPy, and odd roots stay real.
"""

from abc import ABC, abstractmethod

import sympy

from appliance.maths import tree
from appliance.maths.symbolic.constants import Exact, constant_sign
from appliance.maths.verdicts import OVERLAP, ZERO_TO_THE_ZERO, Refusal, Undefined, Unsure

_CONSTANTS = {"pi": sympy.pi, "e": sympy.E, "inf": sympy.oo}
_ORDER = {"<": (-1,), "<=": (-1, 0), "=": (0,), "!=": (-1, 1), ">=": (0, 1), ">": (1,)}
_MAX_POWER_BITS = 200_000


class SignVaries(Unsure):
    def __init__(self) -> None:
        super().__init__("part of the function keeps changing sign")


class Region(ABC):
    def __init__(self, place: Exact) -> None:
        """`place` stands for the variable."""
        self.place = place

    @abstractmethod
    def varying_sign(self, value: Exact) -> int:
        """The sign throughout the region."""

    @abstractmethod
    def varying_floor(self, value: Exact) -> Exact: ...

    def sign(self, value: Exact) -> int:
        return self.varying_sign(value) if value.free_symbols else constant_sign(value)

    def floor(self, value: Exact) -> Exact:
        if value.is_integer:
            return value
        if value.free_symbols:
            return self.varying_floor(value)
        nearest = sympy.Integer(round(value.evalf(1000) if not value.is_Rational else value))
        return nearest - 1 if constant_sign(value - nearest) < 0 else nearest

    def divide(self, top: Exact, bottom: Exact) -> Exact:
        if not self.sign(bottom):
            raise Undefined
        return top / bottom

    def translate(self, node: tree.Expr) -> Exact:
        read = self.translate
        match node:
            case tree.Number(value):
                return sympy.Rational(value.numerator, value.denominator)
            case tree.Constant(name):
                return _CONSTANTS[name]
            case tree.Variable():
                return self.place
            case tree.Neg(operand):
                return -read(operand)
            case tree.Add(left, right):
                return read(left) + read(right)
            case tree.Sub(left, right):
                return read(left) - read(right)
            case tree.Mul(left, right):
                return read(left) * read(right)
            case tree.Div(left, right):
                return self.divide(read(left), read(right))
            case tree.Pow(base, exponent):
                return self.power(read(base), read(exponent))
            case tree.Root(radicand, index):
                return self.power(read(radicand), sympy.Rational(1, index))
            case tree.Log(argument, base):
                return self.divide(self.call("ln", read(argument)), self.call("ln", read(base)))
            case tree.Call(function, argument):
                return self.call(function, read(argument))
            case tree.Piecewise(branches):
                return self._piece(branches)

    def power(self, base: Exact, exponent: Exact) -> Exact:
        if base.is_Rational and exponent.is_Rational and abs(exponent) * _bits(base) > _MAX_POWER_BITS:
            raise Refusal("A power in this problem is too big to work out. Use smaller numbers.")
        if exponent.is_Integer and exponent > 0:
            return base**exponent
        if exponent.is_Integer and exponent < 0:
            return self.divide(1, base**-exponent)
        try:
            sign = self.sign(base)
        except SignVaries:
            if base.is_nonnegative and exponent.is_positive:
                return base**exponent
            if exponent.is_Rational and exponent > 0 and exponent.q % 2:
                return sympy.sign(base) ** (exponent.p % 2) * sympy.Abs(base) ** exponent
            raise
        if sign == 0:
            if self.sign(exponent) > 0:
                return sympy.S.Zero
            raise Undefined if self.sign(exponent) else Refusal(ZERO_TO_THE_ZERO)
        if sign > 0:
            return self.positive_power(base, exponent)
        if exponent.is_Rational:
            if exponent.q % 2 == 0:
                raise Undefined
            return (-1) ** (exponent.p % 2) * self.positive_power(-base, exponent)
        if not sympy.factor(exponent).is_integer and not _is_triangular(exponent):
            raise Unsure("a negative number is raised to a power that is not a whole number")
        return sympy.S.NegativeOne**exponent * (-base) ** exponent

    def positive_power(self, base: Exact, exponent: Exact) -> Exact:
        return base**exponent

    def call(self, function: tree.Function, value: Exact) -> Exact:
        match function:
            case "sin" | "cos":
                return getattr(sympy, function)(value)
            case "tan":
                return self.divide(sympy.sin(value), sympy.cos(value))
            case "cot":
                return self.divide(sympy.cos(value), sympy.sin(value))
            case "sec":
                return self.divide(1, sympy.cos(value))
            case "csc":
                return self.divide(1, sympy.sin(value))
            case "arctan":
                return sympy.atan(value)
            case "arcsin" | "arccos":
                if self.sign(1 - value) < 0 or self.sign(1 + value) < 0:
                    raise Undefined
                return sympy.asin(value) if function == "arcsin" else sympy.acos(value)
            case "ln":
                if self.sign(value) <= 0:
                    raise Undefined
                return sympy.log(value)
            case "abs":
                try:
                    return self.sign(value) * value
                except SignVaries:
                    return sympy.Abs(value)
            case "floor":
                return self.floor(value)
            case "ceil":
                return -self.floor(-value)
            case "factorial":
                if self.sign(value) < 0 or value.is_integer is False:
                    raise Undefined
                return sympy.factorial(value)

    def _piece(self, branches: tuple[tuple[tree.Expr, tree.Condition], ...]) -> Exact:
        pieces = [piece for piece, condition in branches if condition.terms and self.holds(condition)]
        pieces = pieces or [piece for piece, condition in branches if not condition.terms]
        if not pieces:
            raise Undefined
        value, *others = map(self.translate, pieces)
        if any(self.sign(value - other) for other in others):
            raise Refusal(OVERLAP)
        return value

    def holds(self, condition: tree.Condition) -> bool:
        terms = [self.translate(term) for term in condition.terms]
        return all(
            self.sign(terms[place] - terms[place + 1]) in _ORDER[relation]
            for place, relation in enumerate(condition.relations)
        )


def _bits(number: Exact) -> int:
    return int(max(abs(number.p), number.q).bit_length()) - 1


def _is_triangular(exponent: Exact) -> bool:
    """Such as n(n+1)/2: a polynomial is always whole if it is whole at one more place than its degree."""
    symbols = exponent.free_symbols
    if len(symbols) != 1 or not (symbol := next(iter(symbols))).is_integer or not exponent.is_polynomial():
        return False
    return all(exponent.subs(symbol, index).is_Integer for index in range(sympy.degree(exponent, symbol) + 1))


class At(Region):
    """A single point. `is_regular` says whether every sign that mattered was clear of zero."""

    def __init__(self, place: Exact = None) -> None:
        super().__init__(place)
        self.is_regular = True

    def sign(self, value: Exact) -> int:
        sign = constant_sign(value)
        self.is_regular &= sign != 0
        return sign

    def floor(self, value: Exact) -> Exact:
        whole = super().floor(value)
        self.sign(value - whole)
        return whole

    def varying_sign(self, value: Exact) -> int:
        raise Unsure("a letter has no value")

    varying_floor = varying_sign


class Around(Region):
    """All round a regular point, where every sign is what it is at the point."""

    def __init__(self, symbol: Exact, point: Exact) -> None:
        super().__init__(symbol)
        self.point = point

    def varying_sign(self, value: Exact) -> int:
        return constant_sign(value.subs(self.place, self.point))

    def varying_floor(self, value: Exact) -> Exact:
        return self.floor(value.subs(self.place, self.point))


def constant(node: tree.Expr) -> Exact:
    return At().translate(node)
