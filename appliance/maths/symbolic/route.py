"""The symbolic route's answer to any problem."""

from appliance.maths import tree
from appliance.maths.symbolic import integrals, points, series
from appliance.maths.symbolic.constants import Answer, is_real_number, tidied
from appliance.maths.symbolic.region import constant
from appliance.maths.verdicts import Unsure, Verdict


def derive(problem: tree.Calculation) -> Answer:
    answer = _answer(problem)
    if isinstance(answer, Verdict):
        return answer
    if not is_real_number(answer):
        raise Unsure("the algebra did not come to a real number")
    return tidied(answer)


def _answer(problem: tree.Calculation) -> Answer:
    match problem:
        case tree.Limit():
            return points.limit(problem)
        case tree.Continuity():
            return points.continuity(problem)
        case tree.Derivative():
            return points.derivative(problem)
        case tree.Integral():
            return integrals.integral(problem)
        case tree.Sum():
            return series.series(problem)
    return constant(problem)
