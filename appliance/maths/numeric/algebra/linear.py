"""Equations of the first degree: two at once by Cramer's rule, and a formula in one of its letters."""

from appliance.maths import tree
from appliance.maths.numeric.algebra.polynomials import Atoms
from appliance.maths.numeric.algebra.rolle import FINE
from appliance.maths.numeric.algebra.zeros import sizes
from appliance.maths.numeric.arithmetic import Value
from appliance.maths.tree import Condition, Expr, Sub, Variable
from appliance.maths.verdicts import Unsure
from appliance.maths.walk import variables


def solves_system(system: tree.System, answer: tree.Point | tree.Phrase) -> bool:
    (a, b, c), (d, e, f) = (_row(each, system.variables) for each in (system.first, system.second))
    determinant, for_x, for_y = FINE.add(a * e, -b * d), FINE.add(b * f, -c * e), FINE.add(c * d, -a * f)
    if not determinant:
        is_empty = for_x or for_y or (c and not (a or b)) or (f and not (d or e))
        return answer == tree.Phrase("no solution" if is_empty else "infinitely many solutions")
    return isinstance(answer, tree.Point) and not any(
        FINE.add(FINE.formula(coordinate)({}), -top / determinant)
        for coordinate, top in zip(answer.coordinates, (for_x, for_y), strict=True)
    )


def _row(equation: Condition, unknowns: tuple[str, str]) -> list[Value]:
    """a, b and c in ax + by + c = 0."""
    atoms = Atoms()
    monomials = [*(((atoms.number(Variable(name)), 1),) for name in unknowns), ()]
    top, bottom = (sizes(part, atoms) for part in atoms.ratio(Sub(*equation.terms)))
    if bottom.keys() != {()} or top.keys() - set(monomials):
        raise Unsure("only linear equations are solved together")
    return [top.get(monomial, FINE.context.zero) for monomial in monomials]


def is_linear_in(node: Expr, variable: str) -> bool:
    """Whether its top has the first degree in that letter, and so one zero at most."""
    atoms = Atoms()
    unknown = atoms.number(Variable(variable))
    top, _ = atoms.ratio(node)
    is_hidden = any(variable in variables(other) for other in atoms.nodes[1:])
    return not is_hidden and max(top.by_power(unknown), default=0) == 1
