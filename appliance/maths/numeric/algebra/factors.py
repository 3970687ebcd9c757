"""Whether polynomials with rational coefficients can be factored, or share a factor.

Several letters are brought down to one by following a straight line. A factor stays a factor along the
line, so one line that shows none proves that there is none.
"""

import math
import random
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations
from typing import TypeAlias

from appliance.maths.numeric.algebra.polynomials import Atoms, Polynomial, fixed, lone
from appliance.maths.numeric.real import real
from appliance.maths.tree import Expr
from appliance.maths.verdicts import Unsure

# Highest power first, with no leading zero.
Coefficients: TypeAlias = list[Fraction]
_LINES = 5
_MAX_DEGREE = 12


def is_irreducible(node: Expr) -> bool:
    """Over the rationals, where a common number does not count as a factor."""
    return any(_is_irreducible(along) for (along,) in _along_lines(node))


def share_a_factor(first: Expr, second: Expr) -> bool:
    return all(_share(*along) for along in _along_lines(first, second))


def _along_lines(*nodes: Expr) -> Iterator[list[Coefficients]]:
    atoms = Atoms()
    ratios = [atoms.ratio(node) for node in nodes]
    if not atoms.are_letters or any(bottom.atoms or not top for top, bottom in ratios):
        raise Unsure("only polynomials with rational coefficients are factored")
    dice = random.Random(0)
    for _ in range(_LINES if len(atoms.nodes) > 1 else 1):
        line = [fixed(dice.randint(1, 40)) * lone(0) + fixed(dice.randint(-40, 40)) for _ in atoms.nodes]
        found = [_along(top, line if len(line) > 1 else [lone(0)]) for top, _ in ratios]
        if all(len(along) == top.degree + 1 for along, (top, _) in zip(found, ratios, strict=True)):
            yield found


def _along(polynomial: Polynomial, line: list[Polynomial]) -> Coefficients:
    total = Polynomial()
    for monomial, size in polynomial.terms.items():
        product = fixed(size)
        for atom, power in monomial:
            product *= line[atom] ** power
        total += product
    sizes = {sum(dict(monomial).values()): size for monomial, size in total.terms.items()}
    return [sizes.get(power, Fraction(0)) for power in range(total.degree, -1, -1)]


def _remainder(top: Coefficients, bottom: Coefficients) -> Coefficients:
    while len(top) >= len(bottom) or (top and not top[0]):
        times = top[0] / bottom[0]
        top = [
            size - times * (bottom[place] if place < len(bottom) else 0) for place, size in enumerate(top)
        ][1:]
    return top


def _share(first: Coefficients, second: Coefficients) -> bool:
    while second:
        first, second = second, _remainder(first, second)
    return len(first) > 1


def _is_irreducible(polynomial: Coefficients) -> bool:
    degree = len(polynomial) - 1
    scale = math.lcm(*(size.denominator for size in polynomial))
    whole = [int(size * scale) for size in polynomial]
    if degree < 2:
        return True
    if degree == 2:
        discriminant = whole[1] ** 2 - 4 * whole[0] * whole[2]
        return discriminant < 0 or math.isqrt(discriminant) ** 2 != discriminant
    if _share(polynomial, [size * (degree - place) for place, size in enumerate(polynomial[:-1])]):
        return False
    if degree > _MAX_DEGREE:
        raise Unsure("the degree is too high to rule out a factor")
    # A factor is the product over some of the roots, and times the leading coefficient it is whole.
    context = real(30 + 2 * len(str(max(map(abs, whole))))).context
    roots = context.polyroots(whole, maxsteps=500, extraprec=context.prec)
    for count in range(1, degree // 2 + 1):
        for some in combinations(roots, count):
            factor = [context.mpf(whole[0])]
            for root in some:
                factor = [high - root * low for high, low in zip([*factor, 0], [0, *factor], strict=True)]
            if not _remainder(polynomial, [Fraction(int(context.nint(size.real))) for size in factor]):
                return False
    return True
