"""Trees with any letters in them, into SymPy and back."""

from functools import cache, reduce

import sympy

from appliance.maths import tree
from appliance.maths.symbolic.constants import FUNCTIONS, Exact, as_tree
from appliance.maths.symbolic.region import Region
from appliance.maths.verdicts import Unsure

_MAX_POWER = 200


@cache
def symbol(name: str) -> Exact:
    return sympy.Symbol(name, real=True)


class Formal(Region):
    """Follows the rules that hold for positive letters. What comes of it must be checked for the others."""

    def __init__(self) -> None:
        super().__init__(None)

    def translate(self, node: tree.Expr) -> Exact:
        return symbol(node.name) if isinstance(node, tree.Variable) else super().translate(node)

    def varying_sign(self, value: Exact) -> int:
        return 1

    def varying_floor(self, value: Exact) -> Exact:
        raise Unsure("a letter is rounded to a whole number")

    def power(self, base: Exact, exponent: Exact) -> Exact:
        if base.free_symbols and exponent.is_Rational and abs(exponent) > _MAX_POWER:
            raise Unsure("a power is too high")
        return super().power(base, exponent)

    def call(self, function: tree.Function, value: Exact) -> Exact:
        if value.free_symbols and function in ("tan", "sec", "csc", "cot", "abs"):
            return getattr(sympy, "Abs" if function == "abs" else function)(value)
        return super().call(function, value)


def formal(node: tree.Expr) -> Exact:
    return Formal().translate(node)


def written(value: Exact) -> tree.Expr:
    """As a textbook would write it, with the highest power first."""
    if not value.free_symbols:
        return as_tree(value)
    if value.is_Symbol:
        return tree.Variable(value.name)
    if value.is_Add:
        return _sum(value.as_ordered_terms())
    if value.func in FUNCTIONS:
        return tree.Call(FUNCTIONS[value.func], written(value.args[0]))
    if value.is_Mul or (value.is_Pow and value.exp.is_negative):
        size, factors = value.as_coeff_mul()
        powers = [factor.as_base_exp() for factor in sympy.ordered(factors)]
        for place, (base, power) in enumerate(powers):
            # (c − b)/a reads better than −(b − c)/a.
            if (
                size < 0
                and power == 1
                and base.is_Add
                and any(t.could_extract_minus_sign() for t in base.args)
            ):
                size, powers[place] = -size, (-base, power)
        return product(size, powers)
    if value.is_Pow or isinstance(value, sympy.exp):
        return _power(*value.as_base_exp())
    raise Unsure("the answer cannot be written with the usual functions")


def product(size: Exact, powers: list[tuple[Exact, Exact]]) -> tree.Expr:
    """A rational number times these powers, with nothing multiplied out."""
    powers = sorted(powers, key=lambda pair: _place_in_product(*pair))
    above = [(base, power) for base, power in powers if not power.is_negative]
    below = [(base, -power) for base, power in powers if power.is_negative]
    whole = _side(abs(size.p), above)
    if below or size.q != 1:
        whole = tree.Div(whole, _side(size.q, below))
    return tree.Neg(whole) if size < 0 else whole


def _place_in_product(base: Exact, power: Exact) -> tuple[bool, bool, bool, str]:
    """Numbers, then letters, brackets, exponentials and named functions."""
    varies = bool((base**power).free_symbols)
    return varies, varies and base.is_Function, bool(power.free_symbols), base.name if base.is_Symbol else "~"


def _side(number: int, powers: list[tuple[Exact, Exact]]) -> tree.Expr:
    parts = [_power(*pair) for pair in powers]
    return reduce(tree.Mul, parts if parts and number == 1 else [as_tree(sympy.Integer(number)), *parts])


def _power(base: Exact, exponent: Exact) -> tree.Expr:
    if exponent == 1:
        return written(base)
    if exponent in (sympy.S.Half, sympy.Rational(1, 3)):
        return tree.Root(written(base), int(exponent.q))
    return tree.Pow(written(base), written(exponent))


def _sum(terms: list[Exact]) -> tree.Expr:
    if len(terms) == 2 and terms[0].could_extract_minus_sign() and not terms[1].could_extract_minus_sign():
        terms.reverse()
    total = written(terms[0])
    for term in map(written, terms[1:]):
        total = tree.Sub(total, term.operand) if isinstance(term, tree.Neg) else tree.Add(total, term)
    return total
