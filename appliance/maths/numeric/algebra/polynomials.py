"""Exact polynomials. Whatever is not plain arithmetic, such as a root or a logarithm, counts as a letter."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

from appliance.maths import tree
from appliance.maths.numeric.arithmetic import rational
from appliance.maths.tree import Add, Call, Div, Expr, Mul, Neg, Pow, Sub
from appliance.maths.verdicts import Undefined, Unsure
from appliance.maths.walk import variables

# Pairs of an atom's number and its power, in order.
Monomial: TypeAlias = tuple[tuple[int, int], ...]

_MAX_PRODUCTS = 200_000
_MAX_POWER = 200
_MAX_INDEX = 12


class Polynomial:
    def __init__(self, terms: Iterable[tuple[Monomial, Fraction]] = ()) -> None:
        totals: dict[Monomial, Fraction] = {}
        for monomial, size in terms:
            totals[monomial] = totals[monomial] + size if monomial in totals else size
        self.terms = {monomial: size for monomial, size in totals.items() if size}

    def __bool__(self) -> bool:
        return bool(self.terms)

    def __add__(self, other: Polynomial) -> Polynomial:
        return Polynomial([*self.terms.items(), *other.terms.items()])

    def __neg__(self) -> Polynomial:
        return Polynomial((monomial, -size) for monomial, size in self.terms.items())

    def __sub__(self, other: Polynomial) -> Polynomial:
        return self + -other

    def __mul__(self, other: Polynomial) -> Polynomial:
        if len(self.terms) * len(other.terms) > _MAX_PRODUCTS:
            raise Unsure("there are too many terms")
        return Polynomial(
            (_product(first, second), size * other_size)
            for first, size in self.terms.items()
            for second, other_size in other.terms.items()
        )

    def __pow__(self, power: int) -> Polynomial:
        if power > _MAX_POWER:
            raise Unsure("a power is too high")
        result = ONE
        for _ in range(power):
            result *= self
        return result

    @property
    def atoms(self) -> set[int]:
        return {atom for monomial in self.terms for atom, _ in monomial}

    @property
    def degree(self) -> int:
        return max((sum(power for _, power in monomial) for monomial in self.terms), default=0)

    def by_power(self, atom: int) -> dict[int, Polynomial]:
        """The coefficient of each power of one atom."""
        groups: dict[int, list[tuple[Monomial, Fraction]]] = {}
        for monomial, size in self.terms.items():
            powers = dict(monomial)
            groups.setdefault(powers.pop(atom, 0), []).append((tuple(powers.items()), size))
        return {power: Polynomial(terms) for power, terms in groups.items()}


def _product(first: Monomial, second: Monomial) -> Monomial:
    if not first or not second:
        return first or second
    powers = dict(first)
    for atom, power in second:
        powers[atom] = powers.get(atom, 0) + power
    return tuple(sorted(powers.items()))


def fixed(value: Fraction | int) -> Polynomial:
    return Polynomial([((), Fraction(value))])


def lone(atom: int, power: int = 1) -> Polynomial:
    return Polynomial([(((atom, power),) if power else (), Fraction(1))])


ONE = fixed(1)
# A top and a bottom, with nothing cancelled.
Ratio: TypeAlias = tuple[Polynomial, Polynomial]


@dataclass(frozen=True)
class Radical:
    """What is known of an atom: this power of it is that polynomial in earlier atoms."""

    index: int
    power: Polynomial


class Atoms:
    """Numbers the atoms of the trees that it reads."""

    def __init__(self) -> None:
        self.nodes: list[Expr] = []
        self.radicals: dict[int, Radical] = {}

    @property
    def are_letters(self) -> bool:
        return all(isinstance(node, tree.Variable) for node in self.nodes)

    def number(self, node: Expr) -> int:
        if node not in self.nodes:
            self.nodes.append(node)
        return self.nodes.index(node)

    def ratio(self, node: Expr) -> Ratio:
        if (exact := rational(node)) is not None:
            return fixed(exact), ONE
        match node:
            case Neg(operand):
                top, bottom = self.ratio(operand)
                return -top, bottom
            case Add(left, right) | Sub(left, right) | Mul(left, right) | Div(left, right):
                return _combined(type(node), self.ratio(left), self.ratio(right))
            case tree.Log(argument, base):
                return self.ratio(Div(Call("ln", argument), Call("ln", base)))
            case Pow(base, exponent) if variables(base) and (power := rational(exponent)) is not None:
                root = base if power.denominator == 1 else tree.Root(base, power.denominator)
                top, bottom = (part ** abs(power.numerator) for part in self.ratio(root))
                return (top, bottom) if power >= 0 else _combined(Div, (ONE, ONE), (top, bottom))
            case tree.Root(radicand, index) if variables(radicand) and index <= _MAX_INDEX:
                top, bottom = self.ratio(radicand)
                return self._radical(node, Radical(index, top * bottom ** (index - 1))), bottom
            case Call("abs", argument) if variables(argument):
                top, bottom = self.ratio(argument)
                return self._radical(node, Radical(2, top * top)), bottom
        return lone(self.number(node)), ONE

    def _radical(self, node: Expr, radical: Radical) -> Polynomial:
        self.radicals[self.number(node)] = radical
        return lone(self.number(node))


def _combined(operation: type, left: Ratio, right: Ratio) -> Ratio:
    (top, bottom), (other_top, other_bottom) = left, right
    if operation is Mul:
        return top * other_top, bottom * other_bottom
    if operation is Div:
        if not other_top:
            raise Undefined
        return top * other_bottom, bottom * other_top
    if bottom.terms != other_bottom.terms:
        top, other_top, bottom = top * other_bottom, other_top * bottom, bottom * other_bottom
    return top + other_top if operation is Add else top - other_top, bottom
