"""An expression taken apart as it is written: into terms, and each term into numbers and factors."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from typing import NamedTuple

from appliance.maths.numeric.arithmetic import rational
from appliance.maths.tree import Add, Div, Expr, Mul, Neg, Number, Pow, Sub
from appliance.maths.walk import is_mixed, variables

ONE = Number(Fraction(1))


class Factor(NamedTuple):
    base: Expr
    exponent: Expr | None
    is_below: bool

    @property
    def is_bracket(self) -> bool:
        return is_sum(self.base)

    @property
    def power(self) -> Fraction | None:
        return Fraction(1) if self.exponent is None else rational(self.exponent)

    @property
    def node(self) -> Expr:
        return self.base if self.exponent is None else Pow(self.base, self.exponent)


@dataclass(frozen=True)
class Term:
    """Signs are dropped. `above` and `below` are the plain numbers on each side of the line."""

    above: tuple[Fraction, ...]
    below: tuple[Fraction, ...]
    factors: tuple[Factor, ...]

    @property
    def coefficient(self) -> Fraction:
        return Fraction(math.prod(self.above)) / (math.prod(self.below) or 1)

    @property
    def likeness(self) -> frozenset[object]:
        """What like terms have in common."""
        return frozenset(
            (factor.base, factor.exponent if factor.power is None else factor.power * (-1) ** factor.is_below)
            for factor in self.factors
            if rational(factor.node) is None
        )

    @property
    def has_letter_below(self) -> bool:
        return any(factor.is_below and variables(factor.base) for factor in self.factors)

    def side(self, is_below: bool) -> Expr:
        """The product of the factors above the line, or below it."""
        parts = [factor.node for factor in self.factors if factor.is_below == is_below]
        return reduce(Mul, parts) if parts else ONE


def is_sum(node: Expr) -> bool:
    return isinstance(node, Add | Sub) and not is_mixed(node)


def terms(node: Expr) -> list[Term]:
    if isinstance(node, Add | Sub) and is_sum(node):
        return [*terms(node.left), term(node.right)]
    return [term(node)]


def term(node: Expr) -> Term:
    parts = list(_factors(node, False))
    plain = [part for part in parts if part.exponent is None and isinstance(part.base, Number)]
    above, below = (
        [rational(part.base) or Fraction(0) for part in plain if part.is_below == side]
        for side in (False, True)
    )
    return Term(tuple(above), tuple(below), tuple(part for part in parts if part not in plain))


def _factors(node: Expr, is_below: bool) -> Iterator[Factor]:
    match node:
        case Neg(operand):
            yield from _factors(operand, is_below)
        case Mul(left, right) | Div(left, right):
            yield from _factors(left, is_below)
            yield from _factors(right, is_below != isinstance(node, Div))
        case Add(Number(whole), Div(Number(top), Number(bottom))) if is_mixed(node):
            yield from _factors(Div(Number(whole * bottom + top), Number(bottom)), is_below)
        case Pow(base, exponent):
            yield Factor(base, exponent, is_below)
        case _:
            yield Factor(node, None, is_below)


def common_number(node: Expr) -> int | None:
    """The highest common factor of the coefficients, or None if they are not all whole."""
    sizes = [part.coefficient for part in terms(node)]
    return math.gcd(*map(int, sizes)) if all(size.denominator == 1 for size in sizes) else None
