"""Whether polynomials with rational coefficients can be factored, or share a factor."""

import sympy

from appliance.maths.symbolic.algebra.letters import formal
from appliance.maths.tree import Expr


def is_irreducible(node: Expr) -> bool:
    """Over the rationals, where a common number does not count as a factor."""
    _, factors = sympy.factor_list(formal(node))
    return bool(sum(power for _, power in factors) <= 1)


def share_a_factor(first: Expr, second: Expr) -> bool:
    return bool(sympy.gcd(formal(first), formal(second)).free_symbols)
