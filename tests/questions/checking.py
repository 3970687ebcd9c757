"""Checks a question: its key by both routes, and each line of its solution by the numeric one."""

from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise

from appliance.maths import tree
from appliance.maths.build import Term, expr
from appliance.maths.latex import latex
from appliance.maths.numeric.route import measure
from appliance.maths.parser import parse
from appliance.maths.verdicts import Refusal, Undefined, Verdict, opposite, together
from appliance.maths.verify import verify
from appliance.maths.walk import substitute, variables
from appliance.questions.working import Shown, shown

# An identity in x is tried at these, until it has been defined at three of them.
PLACES = [Fraction(text) for text in ("0.37", "-1.13", "2.61", "11.3", "12.7", "13.9", "-0.21")]


def has_x(part):
    if isinstance(part, tree.Derivative):
        return bool(variables(part.point))
    return isinstance(part, tree.Expr) and bool(variables(part))


def placed(part, place):
    if not has_x(part):
        return part
    if isinstance(part, tree.Derivative):
        return replace(part, point=expr(place))
    return substitute(part, "x", expr(place))


@lru_cache(maxsize=512)
def finding(problem):
    found = measure(problem)
    return found if isinstance(found, Verdict) else found.value


def value(side, place=None):
    """An mpmath number, or a Verdict such as DNE."""
    if side.card:
        return Verdict(side.card)
    found = [(sign, finding(placed(part, place))) for sign, part in side.parts]
    verdicts = [part if sign > 0 else opposite(part) for sign, part in found if isinstance(part, Verdict)]
    return together(verdicts) if verdicts else sum(sign * part for sign, part in found)


def holds(left, relation, right):
    if isinstance(left, Verdict) or isinstance(right, Verdict):
        return left == right
    slack = 1e-10 * max(1, abs(left))
    return abs(left - right) <= slack if relation == "=" else left <= right + slack


def is_true(left, relation, right):
    if not any(has_x(part) for side in (left, right) for _, part in side.parts):
        return holds(value(left), relation, value(right))
    tried = 0
    for place in PLACES:
        try:
            values = value(left, place), value(right, place)
        except (Undefined, Refusal):
            continue
        if Verdict.DNE in values:  # a derivative outside its function's domain
            continue
        if not holds(values[0], relation, values[1]):
            return False
        if (tried := tried + 1) == 3:
            return True
    return False


def claims(worked):
    """Each neighbouring pair of sides in the solution, with the sign between them."""
    last = Shown(latex(worked.problem), ((1, worked.problem),))
    for line in worked.lines:
        for chain in line.chains:
            sides = (last, *chain.sides) if line.carries_on else chain.sides
            for left, right in pairwise(sides):
                yield left, chain.relation, right
            last = sides[-1]


def false_claims(worked, answer):
    """What is wrong in a solution: a false line, or a last line that is not the answer."""
    checked = list(claims(worked))
    ending = worked.lines[-1].chains
    if len(ending) == 1 and not isinstance(worked.problem, tree.Continuity):
        has_arrived = ending[0].sides[-1].latex == shown(answer).latex
        if not has_arrived and answer != Verdict.DNE.value:
            return [f"it ends at {ending[0].sides[-1].latex}"]
    return [
        f"{left.latex} {sign} {right.latex}"
        for left, sign, right in checked
        if not is_true(left, sign, right)
    ]


def faults(variant):
    """Everything that is wrong with one question."""
    question, worked = variant.question(), variant.worked()
    found = [
        f"{text} parses differently"
        for text in (question.problem, question.latex)
        if parse(text) != worked.problem
    ]
    result = verify(worked.problem)
    if result.status != "verified":
        found.append(result.reason)
    elif result.card != question.card or not is_true(shown(variant.answer), "=", _as_shown(result)):
        found.append(f"the key is {question.value}, but both routes give {result.value}")
    found += false_claims(worked, variant.answer)
    return [f"{question.problem}: {fault}" for fault in found]


def _as_shown(result):
    return shown(result.card if result.approx is None else Term(parse(result.value)))
