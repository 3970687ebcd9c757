"""The answer to a task. The algebra proposes it, and it stands only if the numeric route bears it out."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache

from appliance.maths import tree
from appliance.maths.algebra.conversions import converted, is_conversion
from appliance.maths.algebra.forms import flaw_in
from appliance.maths.algebra.routes import ALGEBRA, DISAGREE, NUMERIC, are_equal, attempt
from appliance.maths.algebra.sets import as_answer, as_statement, is_equation
from appliance.maths.numeric.algebra import linear
from appliance.maths.numeric.algebra.identities import has_gaps
from appliance.maths.numeric.algebra.sets import memberships
from appliance.maths.symbolic.algebra import proposals
from appliance.maths.symbolic.algebra.sets import solution_set
from appliance.maths.tree import Expr
from appliance.maths.verdicts import Unsure
from appliance.maths.walk import substitute, substituted, variables

_REWRITERS = {
    "expand": proposals.expanded,
    "expand and simplify": proposals.expanded,
    "factor": proposals.factored,
}


@lru_cache(maxsize=256)
def solution(task: tree.Task) -> tree.Answer:
    """Raises `Unsure`, or `Refusal` or `Undefined` if the task has no proper answer."""
    match task:
        case tree.Solve(statement, variable):
            return _rearranged(statement, variable) if is_formula(task) else _solved(statement, variable)
        case tree.System():
            point = attempt(ALGEBRA, proposals.meeting, task)
            if not attempt(NUMERIC, linear.solves_system, task, point):
                raise Unsure(DISAGREE)
            return point
        case tree.Rewrite(_, body) if is_conversion(task):
            return _first(iter([converted(task)]), lambda found: are_equal(found, body))
        case tree.Rewrite():
            return _rewritten(task)
        case tree.Differentiate(body, variable, order):
            return _first(proposals.derivatives(task), lambda found: are_equal(body, found, variable, order))
        case tree.Antiderivative(body, variable):
            return tree.PlusConstant(
                _first(
                    proposals.integrals(task),
                    lambda found: are_equal(found, body, variable, 1) and not lacks_values(found, body),
                )
            )
    return _first(proposals.simplified(number := substituted(task)), lambda found: are_equal(found, number))


def is_formula(task: tree.Solve) -> bool:
    return bool(variables(task.statement) - {task.variable})


def lacks_values(answer: Expr, question: Expr) -> bool:
    """One route is enough here, as this can only make the solver decline."""
    return attempt(NUMERIC, has_gaps, answer, question)


def _solved(statement: tree.Statement, variable: str) -> tree.Answer:
    # The numeric route goes first because it is the quicker to give up.
    attempt(NUMERIC, memberships, statement, statement)
    answer = as_answer(attempt(ALGEBRA, solution_set, statement), variable)
    seen = attempt(NUMERIC, memberships, statement, as_statement(answer, variable))
    if any(inside != also for inside, also in seen):
        raise Unsure(DISAGREE)
    return answer


def _rearranged(statement: tree.Statement, variable: str) -> tree.Condition:
    if not isinstance(statement, tree.Condition) or not is_equation(statement):
        raise Unsure("With more than one letter, only an equation is solved.")
    value = attempt(ALGEBRA, proposals.rearranged, statement, variable)
    left, right = (substitute(side, variable, value) for side in statement.terms)
    if not (
        attempt(NUMERIC, linear.is_linear_in, tree.Sub(*statement.terms), variable) and are_equal(left, right)
    ):
        raise Unsure(DISAGREE)
    return tree.Condition((tree.Variable(variable), value), ("=",))


def _rewritten(task: tree.Rewrite) -> Expr:
    found: list[Expr] = attempt(ALGEBRA, list, _REWRITERS.get(task.form, proposals.simplified)(task.body))
    flaws = [(form, flaw_in(form, task)) for form in found]
    fit = [form for form, flaw in flaws if not flaw] + [
        form for form, flaw in flaws if flaw and not flaw.is_certain
    ]
    return _first(iter(fit), lambda form: are_equal(form, task.body) and not lacks_values(form, task.body))


def _first(proposed: Iterator[Expr], is_right: Callable[[Expr], bool]) -> Expr:
    while (found := attempt(ALGEBRA, lambda: next(proposed, None))) is not None:
        with suppress(Unsure):
            if is_right(found):
                return found
    raise Unsure("The algebra found no answer that the numeric check bears out.")
