"""A problem exactly as it was written: nothing is simplified, so what is shown is what is checked."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, TypeAlias

Function: TypeAlias = Literal[
    "sin", "cos", "tan", "sec", "csc", "cot", "arcsin", "arccos", "arctan",
    "ln", "abs", "floor", "ceil", "factorial",
]  # fmt: skip
Relation: TypeAlias = Literal["<", "<=", "=", "!=", ">=", ">"]
Side: TypeAlias = Literal["", "+", "-"]


@dataclass(frozen=True)
class Number:
    """A whole number or a decimal, never negative. Three halves is a `Div`; minus three is a `Neg`."""

    value: Fraction


@dataclass(frozen=True)
class Constant:
    name: Literal["pi", "e", "inf"]


@dataclass(frozen=True)
class Variable:
    name: str


@dataclass(frozen=True)
class Neg:
    """A leading minus covers its whole term: -3x/2 is Neg(Div(Mul(3, x), 2))."""

    operand: Expr


@dataclass(frozen=True)
class Add:
    left: Expr
    right: Expr


@dataclass(frozen=True)
class Sub:
    left: Expr
    right: Expr


@dataclass(frozen=True)
class Mul:
    left: Expr
    right: Expr


@dataclass(frozen=True)
class Div:
    left: Expr
    right: Expr


@dataclass(frozen=True)
class Pow:
    """Also exp(u), whose base is the constant e."""

    base: Expr
    exponent: Expr


@dataclass(frozen=True)
class Root:
    radicand: Expr
    index: int = 2


@dataclass(frozen=True)
class Log:
    argument: Expr
    base: Expr


@dataclass(frozen=True)
class Call:
    function: Function
    argument: Expr


@dataclass(frozen=True)
class Condition:
    """A chain such as -1 <= x < 1, with one more term than relations. An empty chain is "otherwise"."""

    terms: tuple[Expr, ...] = ()
    relations: tuple[Relation, ...] = ()


@dataclass(frozen=True)
class Piecewise:
    branches: tuple[tuple[Expr, Condition], ...]


# Sums and products lean left: a + b + c is Add(Add(a, b), c).
Expr: TypeAlias = (
    Number | Constant | Variable | Neg | Add | Sub | Mul | Div | Pow | Root | Log | Call | Piecewise
)


@dataclass(frozen=True)
class Limit:
    body: Expr
    variable: str
    point: Expr
    side: Side = ""


@dataclass(frozen=True)
class Derivative:
    body: Expr
    variable: str
    point: Expr
    order: int = 1


@dataclass(frozen=True)
class Continuity:
    body: Expr
    variable: str
    point: Expr


@dataclass(frozen=True)
class Integral:
    body: Expr
    variable: str
    lower: Expr
    upper: Expr


@dataclass(frozen=True)
class Sum:
    body: Expr
    variable: str
    lower: Expr
    upper: Expr


# A bare expression is plain arithmetic.
Problem: TypeAlias = Limit | Derivative | Continuity | Integral | Sum | Expr
