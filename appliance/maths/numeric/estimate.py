"""A number known to within an error, and ways of getting one from a slow sequence."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from appliance.maths.numeric.arithmetic import Value
from appliance.maths.numeric.real import real
from appliance.maths.tree import Expr
from appliance.maths.verdicts import Verdict

# No estimate is used unless it is at least this good.
TOLERANCE = 1e-13


@dataclass(frozen=True)
class Estimate:
    value: Value
    error: Value

    @property
    def is_sharp(self) -> bool:
        return bool(self.error <= TOLERANCE * max(1, abs(self.value)))

    @property
    def sign(self) -> int:
        """0 unless the estimate is clear of zero."""
        return 0 if abs(self.value) <= 10 * self.error else 1 if self.value > 0 else -1

    def __add__(self, other: "Estimate") -> "Estimate":
        rounding = min(term.value.context.eps for term in (self, other)) * abs(self.value)
        first, second = sorted((self.value, other.value), key=lambda value: -value.context.prec)
        return Estimate(first + second, self.error + other.error + rounding)

    def __neg__(self) -> "Estimate":
        return Estimate(-self.value, self.error)

    def matches(self, other: "Estimate") -> bool:
        return not (self + -other).sign


Finding: TypeAlias = Estimate | Verdict


def between(rough: Value, fine: Value) -> Estimate:
    """Two attempts at one number, the second much better than the first."""
    return Estimate(fine, abs(fine - rough) + abs(fine) * rough.context.eps * 2**20)


def value_of(expression: Expr) -> Estimate:
    return between(real(150).formula(expression)({}), real(300).formula(expression)({}))


def extrapolated(places: Sequence[Value], values: Sequence[Value]) -> Estimate:
    """Where a polynomial through the points meets 0, by Neville's scheme."""
    column, best = list(values), []
    for width in range(1, len(places)):
        column = [
            (near * column[row] - far * column[row + 1]) / (near - far)
            for row, (far, near) in enumerate(zip(places, places[width:], strict=False))
        ]
        best.append(column[-1])
    return settled(best[-4:])


def settled(attempts: Sequence[Value]) -> Estimate:
    """The last attempt, with an error generous enough to cover the others."""
    last = attempts[-1]
    floor = max(map(abs, attempts)) * 1e-40
    return Estimate(last, 10 * max(abs(attempt - last) for attempt in attempts) + floor)
