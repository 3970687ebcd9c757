"""Floating-point arithmetic to any number of digits, which knows that sin(pi) is 0."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache

from mpmath import MPContext

from appliance.maths.numeric.arithmetic import MAX_EXPONENT_BITS, Arithmetic, Value, out_of_reach
from appliance.maths.tree import Expr
from appliance.maths.verdicts import Undefined
from appliance.maths.walk import variables

# The last bits of a result may be nothing but rounding.
_NOISE_BITS = 40


class Real(Arithmetic):
    """A result that is lost in the rounding of its inputs is taken to be exactly zero."""

    def _is_noise(self, result: Value, source: Value) -> bool:
        context = self.context
        return not result or context.mag(result) < context.mag(source) - context.prec + _NOISE_BITS

    def add(self, left: Value, right: Value) -> Value:
        total = left + right
        return self.context.zero if self._is_noise(total, left) else total

    def sign(self, value: Value) -> int:
        return 0 if not value else 1 if value > 0 else -1

    def whole(self, value: Value) -> int | None:
        if self.context.mag(value) > self.context.prec - 2 * _NOISE_BITS:
            raise out_of_reach()
        nearest = self.context.nint(value)
        return None if self.add(value, -nearest) else int(nearest)

    def apply(self, function: str, value: Value) -> Value:
        context = self.context
        match function:
            case "exp":
                if context.mag(value) < MAX_EXPONENT_BITS:
                    return context.exp(value)
                raise out_of_reach()
            case "ln":
                return context.ln(value) if self.add(value, -1) else context.zero
            case "sin" | "cos":
                if context.mag(value) > context.prec - 2 * _NOISE_BITS:
                    raise out_of_reach()
                result = getattr(context, function)(value)
                return context.zero if self._is_noise(result, value) else result
            case "arcsin" | "arccos":
                inside = value if self.add(abs(value), -1) else context.sign(value)
                return context.asin(inside) if function == "arcsin" else context.acos(inside)
            case "arctan":
                return context.atan(value)
            case "floor":
                return context.floor(value) if self.whole(value) is None else context.nint(value)
        if (whole := self.whole(value)) is None:
            raise Undefined("A factorial needs a whole number that is not negative.")
        return context.factorial(whole)


@cache
def real(digits: int) -> Real:
    """Each precision has a context of its own, so nothing global is ever changed."""
    context = MPContext()
    context.dps = digits
    return Real(context)


def evaluate(
    expression: Expr, values: Mapping[str, Fraction | float] | None = None, digits: int = 50
) -> Value:
    """The value as an mpmath number, with each letter taken from `values`.

    Raises `Undefined` where there is no real value, and another `MathtableError` if it cannot tell.
    """
    values = values or {}
    if missing := variables(expression) - values.keys():
        raise Undefined(f"{min(missing)} has no value.")
    arithmetic = real(max(digits, 30) + 15)
    numbers = {
        name: arithmetic.number(value) if isinstance(value, Fraction) else arithmetic.context.mpf(value)
        for name, value in values.items()
    }
    return arithmetic.formula(expression)(numbers)
