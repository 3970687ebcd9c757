"""Whether two expressions are equal. Yes takes a proof by algebra, and no takes a place where they differ."""

from collections.abc import Iterator
from contextlib import suppress

import sympy
from sympy.core.evalf import PrecisionExhausted

from appliance.maths import tree
from appliance.maths.symbolic.algebra.letters import Formal, formal, symbol
from appliance.maths.symbolic.constants import Exact, constant_sign
from appliance.maths.symbolic.interval import QUOTIENTS
from appliance.maths.symbolic.region import Region, constant
from appliance.maths.verdicts import Undefined, Unsure
from appliance.maths.walk import nodes, variables

_PLACES = [
    sympy.Rational(size, 97) * sign for size in (61, 163, 17, 283, 419, 787, 5051, 99_991) for sign in (1, -1)
]
_ARITHMETIC = (tree.Number, tree.Variable, tree.Neg, tree.Add, tree.Sub, tree.Mul, tree.Div)


class _Near(Formal):
    """All round one place, so that each absolute value and root takes the branch that it has there."""

    def __init__(self, place: dict[Exact, Exact]) -> None:
        self.place = {letter: sympy.Float(value, 40) for letter, value in place.items()}

    def varying_sign(self, value: Exact) -> int:
        return int(sympy.sign(value.xreplace(self.place).evalf(20)))

    def call(self, function: tree.Function, value: Exact) -> Exact:
        found = Region.call(self, function, value)
        if function == "ln" and value.free_symbols:
            return sympy.Add(*(power * sympy.log(base) for base, power in self._positive_factors(value)))
        return found

    def power(self, base: Exact, exponent: Exact) -> Exact:
        if exponent.free_symbols and self.sign(base) < 0:
            raise Undefined
        return super().power(base, exponent)

    def positive_power(self, base: Exact, exponent: Exact) -> Exact:
        if not base.free_symbols:
            return base**exponent
        return sympy.Mul(*(part ** (power * exponent) for part, power in self._positive_factors(base)))

    def _positive_factors(self, value: Exact) -> Iterator[tuple[Exact, Exact]]:
        for factor in sympy.Mul.make_args(sympy.factor(value)):
            base, power = factor.as_base_exp()
            yield self.sign(base) * base, power


def are_equal(first: tree.Expr, second: tree.Expr, variable: str = "", order: int = 0) -> bool:
    """Whether that derivative of the first equals the second, wherever both have a value."""
    letters = sorted(variables(first) | variables(second))
    if not letters and not order:
        return not constant_sign(constant(first) - constant(second))

    def gap(region: Formal) -> Exact:
        left = region.translate(first)
        if order:
            # The chain rule makes new roots, as from arcsin, which must be split as the written ones are.
            left = left.diff(symbol(variable), order).replace(
                _is_a_root, lambda root: region.positive_power(*root.args)
            )
        return left - region.translate(second)

    if is_rational(first) and is_rational(second):
        return bool(sympy.expand(gap(Formal()).as_numer_denom()[0]) == 0)
    branches: dict[Exact, dict[Exact, Exact]] = {}
    for count in range(len(_PLACES)):
        place = {symbol(name): _coordinate(count, index) for index, name in enumerate(letters)}
        with suppress(Undefined):
            difference = gap(_Near(place))
            if difference not in branches and _is_clear_of_zero(difference, place):
                return False
            branches.setdefault(difference, place)
    if not branches or not all(_vanishes(difference, place) for difference, place in branches.items()):
        raise Unsure("no way was found to turn one expression into the other")
    return True


def _is_a_root(value: Exact) -> bool:
    return bool(value.is_Pow and value.base.is_Add and value.exp.is_Rational and value.exp.q == 2)


def is_rational(node: tree.Expr) -> bool:
    """Whether it is made from fractions and letters by the four operations and whole powers."""
    return all(
        isinstance(part, _ARITHMETIC) or (isinstance(part, tree.Pow) and formal(part.exponent).is_Integer)
        for part in nodes(node)
    )


def _coordinate(count: int, index: int) -> Exact:
    """Each letter goes through the places in its own order, so that all pairs of signs turn up."""
    size = abs(_PLACES[(count + 2 * index * (1 + count // 4)) % len(_PLACES)]) + sympy.Rational(index, 89)
    return -size if count >> index % 4 & 1 else size


def _is_clear_of_zero(difference: Exact, place: dict[Exact, Exact]) -> bool:
    with suppress(PrecisionExhausted):
        value = difference.xreplace(place).evalf(10, maxn=60, strict=True)
        return bool(value.is_Float and abs(value) > 1e-40)
    return False


def _vanishes(difference: Exact, place: dict[Exact, Exact]) -> bool:
    if difference == 0:
        return True
    signed = {letter: sympy.sign(value) * sympy.Dummy(positive=True) for letter, value in place.items()}
    difference = difference.xreplace(signed)
    for function, quotient in QUOTIENTS.items():
        difference = difference.replace(function, quotient)
    steps = (
        lambda value: value,
        lambda value: value.rewrite([sympy.sin, sympy.cos], sympy.exp),
        lambda value: sympy.expand_log(value.rewrite(sympy.Pow, sympy.exp), force=True, factor=True),
        sympy.simplify,
    )
    return any(sympy.expand(sympy.expand(step(difference)).as_numer_denom()[0]) == 0 for step in steps)
