"""Limits, continuity and derivatives, with each side of the point taken on its own."""

import sympy

from appliance.maths.symbolic.constants import Answer, Exact, constant_sign
from appliance.maths.symbolic.near import Near, beside, strands
from appliance.maths.symbolic.region import Around, At, constant
from appliance.maths.symbolic.smooth import INFINITIES, T
from appliance.maths.tree import Continuity, Derivative, Div, Expr, Limit
from appliance.maths.verdicts import EDGE_OF_DOMAIN, Refusal, Undefined, Unsure, Verdict

_X = sympy.Symbol("x", real=True)
_LHOPITAL_STEPS = 4
_SIDES = {"": (1, -1), "+": (1,), "-": (-1,)}


def limit(problem: Limit) -> Answer:
    point = constant(problem.point)
    if point not in INFINITIES:
        value, is_regular = _value_at(problem.body, point)
        if is_regular:
            return value
        if (value := _by_lhopital(problem.body, point)) is not None:
            return value
        regions = [Near(beside(point, side)) for side in _SIDES[problem.side]]
    elif problem.variable == "n":
        regions = strands(problem.body, constant_sign(point))
    else:
        regions = [Near(beside(point, 0))]
    formulas = [_formula(region, problem.body) for region in regions]
    if all(formula is None for formula in formulas):
        return Verdict.DNE
    if None in formulas:
        raise Refusal(EDGE_OF_DOMAIN["limit"])
    return common([region.limit(formula) for region, formula in zip(regions, formulas, strict=True)])


def _by_lhopital(body: Expr, point: Exact) -> Exact | None:
    """The commonest limit by the quickest way: one smooth function over another, with a finite answer."""
    if not isinstance(body, Div) or not all(_value_at(part, point)[1] for part in (body.left, body.right)):
        return None
    top, bottom = (Around(_X, point).translate(part) for part in (body.left, body.right))
    for _ in range(_LHOPITAL_STEPS):
        above, below = top.subs(_X, point), bottom.subs(_X, point)
        if constant_sign(below):
            return above / below
        if constant_sign(above):
            break
        top, bottom = top.diff(_X), bottom.diff(_X)
    return None


def continuity(problem: Continuity) -> Verdict:
    point = constant(problem.point)
    value, is_regular = _value_at(problem.body, point, strict=True)
    if value is None:
        return Verdict.DISCONTINUOUS
    if is_regular:
        return Verdict.CONTINUOUS
    limits = [region.limit(formula) for _, region, formula in _sides(problem.body, point, "continuity")]
    return Verdict.DISCONTINUOUS if common([value, *limits]) is Verdict.DNE else Verdict.CONTINUOUS


def derivative(problem: Derivative) -> Answer:
    point = constant(problem.point)
    value, is_regular = _value_at(problem.body, point, strict=True)
    if value is None:
        return Verdict.DNE
    if is_regular:
        formula = Around(_X, point).translate(problem.body)
        for order in range(problem.order):
            formula = sympy.diff(formula, _X)
            # Left alone, high derivatives of products and quotients double in length each time.
            formula = sympy.factor_terms(sympy.expand_mul(formula)) if order > 2 else formula
        return formula.subs(_X, point)
    return _by_definition(problem, point, value)


def _by_definition(problem: Derivative, point: Exact, value: Exact) -> Answer:
    """Each order in turn, as the limit of the difference quotient of the one before."""
    sides = _sides(problem.body, point, "derivative")
    for order in range(problem.order):
        if order:
            if any(formula.has(sympy.Abs, sympy.frac) for _, _, formula in sides):
                raise Unsure("the function has corners ever closer to the point")
            # As x is point + side/T, d/dx is -side T^2 d/dT.
            sides = [(side, near, -side * T**2 * sympy.diff(formula, T)) for side, near, formula in sides]
        value = common([near.limit((formula - value) * side * T) for side, near, formula in sides])
        if isinstance(value, Verdict):
            return Verdict.DNE
    return value


def common(limits: list[Exact]) -> Answer:
    """The limit that they all share, or DNE. Each is a number or a verdict."""
    first, *others = limits
    if any(isinstance(found, Verdict) for found in limits):
        return first if all(other is first for other in others) else Verdict.DNE
    return Verdict.DNE if any(constant_sign(first - other) for other in others) else first


def _value_at(body: Expr, point: Exact, strict: bool = False) -> tuple[Exact | None, bool]:
    """The value, or None, and whether the function is smooth there. A limit does not need the value."""
    region = At(point)
    try:
        return region.translate(body), region.is_regular
    except Undefined:
        return None, False
    except (Refusal, Unsure):
        if strict:
            raise
        return None, False


def _formula(region: Near, body: Expr) -> Exact | None:
    try:
        return region.translate(body)
    except Undefined:
        return None


def _sides(body: Expr, point: Exact, kind: str) -> list[tuple[int, Near, Exact]]:
    regions = {side: Near(beside(point, side)) for side in (1, -1)}
    try:
        return [(side, region, region.translate(body)) for side, region in regions.items()]
    except Undefined:
        raise Refusal(EDGE_OF_DOMAIN[kind]) from None
