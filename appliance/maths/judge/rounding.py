"""Recognises decimals that are the true values, rounded."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import is_dataclass, replace
from typing import Any

from appliance.maths import tree
from appliance.maths.notation import digits
from appliance.maths.numeric import evaluate
from appliance.maths.tree import Expr, Neg, Number
from appliance.maths.verdicts import Undefined, Unsure
from appliance.maths.walk import children, nodes

_ROUGH_PI = 5.1e-4  # how far out an answer is with 3.14 or 22/7 for π


def unrounded(answer: tree.Answer, key: Callable[[], tree.Answer]) -> tree.Answer:
    """With the key's values in place of the decimals that they round to, in two figures or more."""
    decimals = [part for part in _values(answer) if _places(part)]
    exact: dict[Expr, Expr] = {}
    with suppress(Unsure):
        exact = {decimal: true for decimal in decimals for true in _values(key()) if _rounds(true, decimal)}
    return _swapped(answer, exact) if exact else answer


def _values(answer: tree.Answer) -> list[Expr]:
    return [answer] if isinstance(answer, Expr) else children(answer)


def _places(node: Expr) -> int:
    number = node.operand if isinstance(node, Neg) else node
    return (
        max(number.places, len(digits(number.value).partition(".")[2])) if isinstance(number, Number) else 0
    )


def _rounds(true: Expr, decimal: Expr) -> bool:
    places = _places(decimal)
    try:
        stated, value = (evaluate(node, digits=places + 30) * 10**places for node in (decimal, true))
    except Undefined:
        return False
    leeway = 0.5 + 1e-15 + (_ROUGH_PI * abs(value) if tree.Constant("pi") in nodes(true) else 0)
    return bool(abs(stated) > 9.5 and 1e-20 < abs(stated - value) <= leeway)


def _swapped(node: Any, exact: dict[Expr, Expr]) -> Any:
    if isinstance(node, Expr):
        return exact.get(node, node)
    if isinstance(node, tuple):
        return tuple(_swapped(part, exact) for part in node)
    if is_dataclass(node) and not isinstance(node, type):
        return replace(node, **{name: _swapped(part, exact) for name, part in vars(node).items()})
    return node
