"""An expression as a quick function of floats: good enough for a picture, never used for an answer."""

import math
import operator
from collections.abc import Callable
from itertools import pairwise
from typing import TypeAlias

from appliance.maths import tree

Curve: TypeAlias = Callable[[float], float]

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


def curve(node: tree.Expr) -> Curve:
    """It gives NaN wherever the expression is undefined."""
    compiled = _compile(node)

    def height(x: float) -> float:
        try:
            return compiled(x)
        except (ArithmeticError, ValueError):
            return math.nan

    return height


def number(node: tree.Expr) -> float:
    return curve(node)(math.nan)


def _compile(node: tree.Expr) -> Curve:
    match node:
        case tree.Number(value):
            size = float(value)
            return lambda _: size
        case tree.Constant(name):
            return lambda _: _CONSTANTS[name]
        case tree.Variable():
            return lambda x: x
        case tree.Neg(operand):
            inner = _compile(operand)
            return lambda x: -inner(x)
        case (
            tree.Add(a, b)
            | tree.Sub(a, b)
            | tree.Mul(a, b)
            | tree.Div(a, b)
            | tree.Pow(a, b)
            | tree.Log(a, b)
        ):
            left, right, combine = _compile(a), _compile(b), _OPERATORS[type(node)]
            return lambda x: combine(left(x), right(x))
        case tree.Root(radicand, index):
            inner = _compile(radicand)
            return lambda x: _root(inner(x), index)
        case tree.Call(function, argument):
            inner, outer = _compile(argument), _FUNCTIONS[function]
            return lambda x: outer(inner(x))
        case tree.Piecewise(branches):
            pieces = [(_compile(piece), _test(when)) for piece, when in branches]
            return lambda x: next((piece(x) for piece, holds in pieces if holds(x)), math.nan)


def _root(value: float, index: int) -> float:
    return -math.pow(-value, 1 / index) if value < 0 and index % 2 else math.pow(value, 1 / index)


def _test(when: tree.Condition) -> Callable[[float], bool]:
    links = list(zip(when.relations, pairwise(map(_compile, when.terms)), strict=True))
    return lambda x: all(_RELATIONS[relation](left(x), right(x)) for relation, (left, right) in links)
