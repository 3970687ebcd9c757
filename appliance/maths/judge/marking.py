"""Whether an answer to a problem is right. It is called wrong only when both routes show it to be."""

from collections.abc import Sequence
from functools import lru_cache

from appliance.maths import answers, tree
from appliance.maths.algebra.solutions import solution
from appliance.maths.judge import equations, expressions
from appliance.maths.judge.rounding import unrounded
from appliance.maths.judge.sameness import lone_value, same
from appliance.maths.notation import notation
from appliance.maths.parser import parse_expression
from appliance.maths.result import Judgement
from appliance.maths.tree import Phrase
from appliance.maths.verdicts import Refusal, Undefined, Unsure
from appliance.maths.verify import verify
from appliance.maths.walk import INFINITY, infinite_sign, substituted, variables

_VERDICTS: dict[str, tree.Answer] = {
    answers.INF: INFINITY,
    answers.MINUS_INF: tree.Neg(INFINITY),
    answers.DNE: Phrase("DNE"),
    answers.CONTINUOUS: Phrase("continuous"),
    answers.DISCONTINUOUS: Phrase("discontinuous"),
}


def judge(problem: tree.Problem, answer: tree.Answer) -> Judgement:
    try:
        judgement = _exactly(problem, answer)
        exact = unrounded(answer, lambda: key(problem)) if judgement.correct is False else answer
        if exact != answer and _exactly(problem, exact).correct:
            return Judgement(None, f"It is a rounded form of {notation(exact)}.", rounded=True)
    except (Unsure, Refusal, Undefined) as doubt:
        return Judgement(None, str(doubt))
    return judgement


def judge_readings(problem: tree.Problem, readings: Sequence[tree.Answer]) -> Judgement:
    """An answer that can be read in several ways, as 2,5 can, gets the benefit of the doubt."""
    judgements = [judge(problem, reading) for reading in readings]
    return min(judgements, key=lambda judgement: (True, None, False).index(judgement.correct))


@lru_cache(maxsize=256)
def key(problem: tree.Problem) -> tree.Answer:
    """The verified answer as a tree. Raises `Unsure` if there is none."""
    if isinstance(problem, tree.Task):
        return solution(problem)
    result = verify(problem)
    if result.value is None:
        raise Unsure(result.reason)
    return _VERDICTS.get(result.value) or parse_expression(result.value)


def _exactly(problem: tree.Problem, answer: tree.Answer) -> Judgement:
    match problem:
        case tree.Solve():
            return equations.solve(problem, answer)
        case tree.System():
            return equations.system(problem, answer)
        case tree.Rewrite():
            return expressions.rewrite(problem, answer)
        case tree.Differentiate():
            return expressions.derivative(problem, answer)
        case tree.Antiderivative():
            return expressions.antiderivative(problem, answer)
    true, given = (
        key(substituted(problem) if isinstance(problem, tree.Substitution) else problem),
        lone_value(answer),
    )
    if given == Phrase("diverges") and isinstance(problem, tree.Limit | tree.Integral | tree.Sum):
        correct: bool | None = true == Phrase("DNE") or (
            isinstance(true, tree.Expr) and bool(infinite_sign(true))
        )
    elif variables(given) - variables(problem):
        raise Unsure(expressions.STRANGE_LETTER)
    else:
        correct = same(given, true)
    if correct is None:
        raise Unsure(f"The answer is {notation(true)}, and it cannot be told whether this means the same.")
    return Judgement(correct, "It has the right value." if correct else f"The answer is {notation(true)}.")
