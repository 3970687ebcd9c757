"""Dice, expressions and their values, as plain data."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

Face: TypeAlias = str  # one of FACES
Operator: TypeAlias = str  # one of OPERATORS

OPERATORS: tuple[Operator, ...] = ("+", "-", "*", "/")


class Term(NamedTuple):
    """A whole number times a power of x and a power of y."""

    number: int
    x: int = 0
    y: int = 0

    @property
    def powers(self) -> tuple[int, int]:
        return self.x, self.y

    @property
    def degree(self) -> int:
        return self.x + self.y

    def times(self, other: Term) -> Term:
        return Term(self.number * other.number, self.x + other.x, self.y + other.y)

    def numbered(self, number: int) -> Term:
        """The same letters, with another number in front."""
        return self._replace(number=number)


FACES: dict[Face, Term] = {
    "x": Term(1, x=1),
    "2x": Term(2, x=1),
    "3x": Term(3, x=1),
    "y": Term(1, y=1),
    "2y": Term(2, y=1),
    "3y": Term(3, y=1),
}


@dataclass(frozen=True)
class Value:
    """One polynomial over another, in lowest terms. Zero has no terms on top."""

    top: tuple[Term, ...]
    bottom: tuple[Term, ...] = (Term(1),)

    @property
    def is_polynomial(self) -> bool:
        return self.bottom == (Term(1),)

    @property
    def term(self) -> Term | None:
        """The value as a single term, if it is one."""
        return self.top[0] if self.is_polynomial and len(self.top) == 1 else None


def in_order(*terms: Term) -> tuple[Term, ...]:
    """Unlike terms as people write them: a positive one first, then high powers, then x before y."""
    present = (term for term in terms if term.number)
    return tuple(sorted(present, key=lambda term: (term.number < 0, -term.degree, -term.x)))


def polynomial(*terms: Term) -> Value:
    return Value(in_order(*terms))


@dataclass(frozen=True)
class Join:
    """Two parts of an expression and the sign between them."""

    left: Expression
    operator: Operator
    right: Expression


Expression: TypeAlias = Face | Join


def faces_in(expression: Expression) -> tuple[Face, ...]:
    """The dice that it uses, from left to right."""
    if isinstance(expression, Join):
        return faces_in(expression.left) + faces_in(expression.right)
    return (expression,)


def joins_in(expression: Expression) -> tuple[Join, ...]:
    """Its joins, in the order they are worked out."""
    if isinstance(expression, Join):
        return (*joins_in(expression.left), *joins_in(expression.right), expression)
    return ()


def is_sum(expression: Expression) -> bool:
    return isinstance(expression, Join) and expression.operator in "+-"


def needs_brackets(join: Join) -> tuple[bool, bool]:
    """Whether the left part and the right part must be bracketed to be read as they are meant."""
    if is_sum(join):
        return False, is_sum(join.right)
    return is_sum(join.left), isinstance(join.right, Join)
