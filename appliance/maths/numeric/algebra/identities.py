"""Whether two expressions are equal: exactly if they are rational, and otherwise at many places."""

import math
import random
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from functools import cache

from appliance.maths.numeric.algebra.polynomials import Atoms
from appliance.maths.numeric.algebra.sets import one_in_each_piece
from appliance.maths.numeric.arithmetic import Value, rational
from appliance.maths.numeric.estimate import value_of
from appliance.maths.numeric.real import real
from appliance.maths.tree import Expr, Sub
from appliance.maths.verdicts import Undefined, Unsure
from appliance.maths.walk import variables

_SIZES = (0.0731, 0.3779, 0.8147, 1.3091, 2.2143, 3.7307, 5.6291, 11.8713, 31.4633)
_MIXED_PLACES = 24
_FEWEST_PLACES = 2
_MAX_ORDER = 12
# A difference of order n over a step of 10^-25 cancels 25n digits, and is right to about 50.
_STEP_DIGITS, _DIGITS, _TOLERANCE = 25, 90, 1e-30


def are_equal(first: Expr, second: Expr, variable: str = "", order: int = 0) -> bool:
    """Whether that derivative of the first equals the second, wherever both have a value."""
    if not order:
        if not variables(Sub(first, second)):
            exact = rational(Sub(first, second))
            return value_of(first).matches(value_of(second)) if exact is None else not exact
        with suppress(Unsure):
            atoms = Atoms()
            top, _ = atoms.ratio(Sub(first, second))
            if atoms.are_letters:
                return not top
    agreements = 0
    for left, right, scale in _samples(first, second, variable, order):
        if left is not None and right is not None:
            if abs(left - right) > _TOLERANCE * max(1, abs(left), abs(right), scale):
                return False
            agreements += 1
    if agreements < _FEWEST_PLACES:
        raise Unsure("the two have a value at too few of the same places")
    return True


def has_gaps(answer: Expr, question: Expr) -> bool:
    """Whether the answer lacks values where the question has them, as 2 ln x does for ln x²."""
    return any(mine is None and theirs is not None for mine, theirs, _ in _samples(answer, question, "", 0))


def _samples(first: Expr, second: Expr, variable: str, order: int) -> Iterator[tuple[Value, Value, Value]]:
    """The two values at each place, or None, and the size of what was differenced."""
    if order > _MAX_ORDER:
        raise Unsure("the order of the derivative is too high")
    arithmetic = real(_DIGITS + _STEP_DIGITS * order)
    left, right = arithmetic.formula(first), arithmetic.formula(second)
    step = arithmetic.number(Fraction(1, 10**_STEP_DIGITS))
    for place in _places(first, second, variable):
        values = {name: arithmetic.context.mpf(value) for name, value in place.items()}
        nearby = [
            {**values, variable: values.get(variable, 0) + (order - 2 * k) * step} for k in range(order + 1)
        ]
        mine = theirs = scale = None
        with suppress(Unsure):
            with suppress(Undefined):
                heights = list(map(left, nearby))
                weighted = (height * (-1) ** k * math.comb(order, k) for k, height in enumerate(heights))
                mine, scale = sum(weighted) / (2 * step) ** order, abs(heights[0])
            with suppress(Undefined):
                theirs = right(values)
            yield mine, theirs, scale


def _places(first: Expr, second: Expr, variable: str) -> list[dict[str, Value]]:
    letters = sorted(variables(Sub(first, second)) | set(filter(None, [variable])))
    if len(letters) != 1:
        return [dict(zip(letters, place, strict=True)) for place in _scattered(len(letters))]
    places = [sign * size for size in _SIZES for sign in (1, -1)]
    with suppress(Unsure, Undefined):
        places += [place for middle in one_in_each_piece(first, second) for place in (middle, middle + 1e-9)]
    return [{letters[0]: place} for place in places]


@cache
def _scattered(letters: int) -> list[list[float]]:
    """The first third are all positive."""
    dice = random.Random(letters)
    return [
        [
            dice.choice(_SIZES)
            * dice.uniform(0.9, 1.1)
            * (dice.choice((1, -1)) if 3 * count >= _MIXED_PLACES else 1)
            for _ in range(letters)
        ]
        for count in range(_MIXED_PLACES)
    ]
