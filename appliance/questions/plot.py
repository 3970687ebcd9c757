"""An expression as a quick function of floats: good enough for a picture, never used for an answer."""

import math
import operator
from collections.abc import Callable
from itertools import pairwise
from typing import TypeAlias

from appliance.maths import tree

Curve: TypeAlias = Callable[[float], float]
Letters: TypeAlias = Callable[[str], Curve]  # what each letter stands for

_CONSTANTS = {"pi": math.pi, "e": math.e, "inf": math.inf}
_OPERATORS: dict[type, Callable[[float, float], float]] = {
    tree.Add: operator.add,
    tree.Sub: operator.sub,
    tree.Mul: operator.mul,
    tree.Div: operator.truediv,
    tree.Pow: math.pow,
    tree.Log: math.log,
}
_FUNCTIONS: dict[tree.Function, Curve] = {
    "sin": math.sin,
    "cos": math.cos,
    "tan": math.tan,
    "sec": lambda x: 1 / math.cos(x),
    "csc": lambda x: 1 / math.sin(x),
    "cot": lambda x: 1 / math.tan(x),
    "arcsin": math.asin,
    "arccos": math.acos,
    "arctan": math.atan,
    "ln": math.log,
    "abs": abs,
    "floor": math.floor,
    "ceil": math.ceil,
    "factorial": lambda x: math.gamma(x + 1),
}
_RELATIONS: dict[tree.Relation, Callable[[float, float], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "!=": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}


def _just_x(_: str) -> Curve:
    return lambda x: x


def curve(node: tree.Expr, letters: Letters = _just_x) -> Curve:
    """It gives NaN wherever the expression is undefined."""
    compiled = _compile(node, letters)

    def height(x: float) -> float:
        try:
            return compiled(x)
        except (ArithmeticError, ValueError):
            return math.nan

    return height


def number(node: tree.Expr) -> float:
    return curve(node)(math.nan)


def _compile(node: tree.Expr, letters: Letters) -> Curve:
    match node:
        case tree.Number(value):
            size = float(value)
            return lambda _: size
        case tree.Constant(name):
            return lambda _: _CONSTANTS[name]
        case tree.Variable(name):
            return letters(name)
        case tree.Neg(operand):
            inner = _compile(operand, letters)
            return lambda x: -inner(x)
        case (
            tree.Add(a, b)
            | tree.Sub(a, b)
            | tree.Mul(a, b)
            | tree.Div(a, b)
            | tree.Pow(a, b)
            | tree.Log(a, b)
        ):
            left, right, combine = _compile(a, letters), _compile(b, letters), _OPERATORS[type(node)]
            return lambda x: combine(left(x), right(x))
        case tree.Root(radicand, index):
            inner = _compile(radicand, letters)
            return lambda x: _root(inner(x), index)
        case tree.Call(function, argument):
            inner, outer = _compile(argument, letters), _FUNCTIONS[function]
            return lambda x: outer(inner(x))
        case tree.Piecewise(branches):
            pieces = [(_compile(piece, letters), holds(when, letters)) for piece, when in branches]
            return lambda x: next((piece(x) for piece, applies in pieces if applies(x)), math.nan)


def _root(value: float, index: int) -> float:
    return -math.pow(-value, 1 / index) if value < 0 and index % 2 else math.pow(value, 1 / index)


def holds(when: tree.Statement, letters: Letters = _just_x) -> Callable[[float], bool]:
    if isinstance(when, tree.Compound):
        parts, join = [holds(part, letters) for part in when.parts], all if when.word == "and" else any
        return lambda x: join(part(x) for part in parts)
    sides = [curve(side, letters) for side in when.terms]
    links = list(zip(when.relations, pairwise(sides), strict=True))
    return lambda x: all(_RELATIONS[relation](left(x), right(x)) for relation, (left, right) in links)
