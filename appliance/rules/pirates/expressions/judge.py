"""Whether an expression equals a card. SymPy decides, in the field of fractions of x and y."""

from functools import cache, lru_cache
from operator import add, mul, sub, truediv
from typing import Any

from appliance.rules.pirates.cards import Card
from appliance.rules.pirates.expressions.algebra import (
    FACES,
    Expression,
    Join,
    Operator,
    Term,
    Value,
    in_order,
    polynomial,
)
from appliance.rules.pirates.expressions.notation import write
from appliance.rules.pirates.expressions.tokens import ExpressionError

_OPERATIONS = {"+": add, "-": sub, "*": mul, "/": truediv}


def warm_up() -> None:
    """Load SymPy now, so that the first verdict does not wait for it. Any thread may call this."""
    value_of(Join(Join("x", "+", "y"), "/", Join("x", "-", "y")))


def equals(expression: Expression, card: Card) -> bool:
    return same(value_of(expression), card.value)


def same(first: Value, second: Value) -> bool:
    return not combine(first, "-", second).top


def value_of(expression: Expression) -> Value:
    """What it really equals. Raises ExpressionError if any part of it divides by zero."""
    if not isinstance(expression, Join):
        return polynomial(FACES[expression])
    left, right = value_of(expression.left), value_of(expression.right)
    if expression.operator == "/" and not right.top:
        raise ExpressionError(f"{write(expression.right)} equals 0, and you cannot divide by zero.")
    return combine(left, expression.operator, right)


@lru_cache(maxsize=4096)
def combine(left: Value, operator: Operator, right: Value) -> Value:
    result = _OPERATIONS[operator](_to_sympy(left), _to_sympy(right))
    return Value(_terms(result.numer), _terms(result.denom))


@cache
def _field() -> Any:
    import sympy  # It takes longer to load than the rest of the game together.

    return sympy.ZZ.frac_field(sympy.Symbol("x"), sympy.Symbol("y")).field


def _to_sympy(value: Value) -> Any:
    field = _field()
    top, bottom = (
        field.ring.from_dict({term.powers: term.number for term in terms})
        for terms in (value.top, value.bottom)
    )
    return field.raw_new(top, bottom)


def _terms(sympy_polynomial: Any) -> tuple[Term, ...]:
    return in_order(*(Term(int(number), *powers) for powers, number in sympy_polynomial.terms()))
