"""Interval arithmetic, so that digits lost to cancellation show as a wide interval, not a wrong number."""

from functools import cache

from mpmath import MPIntervalContext

from appliance.maths.numeric.arithmetic import MAX_EXPONENT_BITS, Arithmetic, Value, out_of_reach
from appliance.maths.numeric.real import real
from appliance.maths.verdicts import Unsure

_MONOTONE = {"arcsin": "asin", "arccos": "acos", "arctan": "atan"}


class Intervals(Arithmetic):
    def __init__(self, digits: int) -> None:
        super().__init__(MPIntervalContext())
        self.context.dps = digits
        self.plain = real(digits + 10).context
        self.rounding = 1 + self.context.mpf([-1, 1]) * self.context.mpf(10) ** -digits

    def ends(self, value: Value) -> tuple[Value, Value]:
        low, high = self.context.convert(value)._mpi_
        return self.plain.make_mpf(low), self.plain.make_mpf(high)

    def sign(self, value: Value) -> int:
        low, high = self.ends(value)
        if low > 0 or high < 0:
            return 1 if low > 0 else -1
        if low == high:
            return 0
        raise Unsure("too many digits cancel")

    def whole(self, value: Value) -> int | None:
        low, high = self.ends(value)
        if self._bits(value) < self.context.prec:
            if low == high and self.plain.isint(low):
                return int(low)
            if self.plain.ceil(low) > high:
                return None
        raise Unsure("too many digits cancel")

    def _bits(self, value: Value) -> Value:
        return max(map(self.plain.mag, self.ends(value)))

    def apply(self, function: str, value: Value) -> Value:
        context, plain = self.context, self.plain
        low, high = self.ends(value)
        match function:
            case "exp":
                return self._exp(value)
            case "ln":
                return context.ln(value)
            case "sin" | "cos":
                is_lost = self._bits(value) > context.prec
                return context.mpf([-1, 1]) if is_lost else getattr(context, function)(value)
            case "floor":
                return context.mpf([plain.floor(low), plain.floor(high)])
            case "factorial":
                if low < 1 and low != high:
                    raise Unsure("a factorial is not of a whole number")
                logarithm = context.mpf([plain.loggamma(low + 1), plain.loggamma(high + 1)])
                return self._exp(logarithm * self.rounding)
        curve = getattr(plain, _MONOTONE[function])
        return context.mpf(sorted([curve(low), curve(high)])) * self.rounding

    def _exp(self, value: Value) -> Value:
        if self._bits(value) < MAX_EXPONENT_BITS:
            return self.context.exp(value)
        high = max(self.ends(value)[1], -(2**64))
        if high > 0:
            raise out_of_reach()
        return self.context.exp(high) * self.context.mpf([0, 1])


@cache
def intervals(digits: int) -> Intervals:
    return Intervals(digits)
