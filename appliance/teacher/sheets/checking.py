"""Checks one entry, and makes a question of it. The rule throughout: when in doubt, reject and say why."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from appliance.maths import tree
from appliance.maths.answers import DNE, INF, MINUS_INF, SKULL, spoken
from appliance.maths.latex import latex
from appliance.maths.notation import notation
from appliance.questions.question import Difficulty, Question, Step
from appliance.questions.topics import TOPICS
from appliance.teacher.sheets.cells import RowError, quoted
from appliance.teacher.sheets.keys import Key, Solve, agrees, read_keys, rounds, verified_key
from appliance.teacher.sheets.layout.entries import Entry, Place
from appliance.teacher.sheets.problems import read_problem

OWN = "Own questions"  # the family, and the topic of a row that names none
TEACHERS_KEY = "The teacher’s own key"
LONGEST_SOLUTION = 400  # characters
MOST_STEPS = 4
LONGEST_TOPIC = 40

_PROMPTS = {
    tree.Limit: "Find the limit",
    tree.Derivative: "Find the derivative",
    tree.Continuity: "Continuous or discontinuous?",
    tree.Integral: "Find the integral",
    tree.Sum: "Find the sum",
}
_DIFFICULTIES: dict[str, Difficulty] = {
    **dict.fromkeys(("easy", "e", "1", "low", "basic", "beginner"), "easy"),
    **dict.fromkeys(("medium", "m", "2", "med", "moderate", "normal", "intermediate", ""), "medium"),
    **dict.fromkeys(("hard", "h", "3", "high", "difficult", "advanced"), "hard"),
}
_TOPICS = {spelling.casefold(): topic.name for topic in TOPICS for spelling in (topic.name, topic.title)}


@dataclass(frozen=True)
class Accepted:
    place: Place
    question: Question
    key: Key
    notes: tuple[str, ...] = ()
    duplicate: bool = False  # of an earlier row, or of a question already in the pack


@dataclass(frozen=True)
class Rejected:
    place: Place
    text: str
    reason: str


def check(entry: Entry, solve: Solve) -> Accepted | Rejected:
    try:
        return _accepted(entry, solve)
    except RowError as error:
        return Rejected(entry.place, entry.question, str(error))


def _accepted(entry: Entry, solve: Solve) -> Accepted:
    if entry.fault:
        raise RowError(entry.fault)
    problem = read_problem(entry.question, had_choices=entry.had_choices)
    stated = [key for answer in entry.answers for key in read_keys(answer, solve)]
    difficulty = _difficulty(entry.difficulty)
    result = None if isinstance(problem, str) else solve(notation(problem))
    if result and result.status == "refused":
        raise RowError(str(result.reason))
    verified = result is not None and result.status == "verified"
    if result and verified:
        key = verified_key(result)
        notes = _compared(stated, key)
    else:
        key = _teachers_key(stated, entry, str(result.reason if result else problem))
        notes = ["It was not checked, and rests on your key."]
    if key.card == SKULL and key.latex:
        notes.append(f"No card shows {key.text}, so the answer is the skull.")
    _check_solution(entry.solution, key, solve)
    if len(entry.solution) > LONGEST_SOLUTION:
        notes.append(f"The solution is over {LONGEST_SOLUTION} characters, and was left out.")
    question = Question(
        problem=entry.question,
        prompt=entry.question,
        latex="",
        card=key.card,
        value=key.latex or ("" if key.card == SKULL else _card_in_latex(key)),
        difficulty=difficulty,
        topic=_TOPICS.get(entry.topic.casefold(), entry.topic[:LONGEST_TOPIC].strip() or OWN),
        family=OWN,
        method="" if verified else TEACHERS_KEY,
        steps=_steps(entry.solution),
        verified=verified,
    )
    if not isinstance(problem, str):
        question = _typeset(question, problem)
    elif re.search(r"\\[a-zA-Z]", entry.question):
        notes.append("Its LaTeX will be shown as you typed it.")
    return Accepted(entry.place, question, key, tuple(notes))


def _difficulty(text: str) -> Difficulty:
    if difficulty := _DIFFICULTIES.get(re.sub(r"[.,]0*$", "", text.casefold())):
        return difficulty
    raise RowError(
        f"The difficulty {quoted(text)} is not known. Write easy, medium or hard, or leave it empty."
    )


def _compared(stated: Sequence[Key], true: Key) -> list[str]:
    """Notes on a stated answer that stands. One that does not raises `RowError`."""
    if not stated or any(agrees(key, true) for key in stated):
        return []
    if rounded := next((key for key in stated if key.card == true.card and rounds(key, true)), None):
        return [f"Your {rounded.text} is rounded, and the exact value will be shown."]
    about = f" (about {true.approx:.6g})" if true.approx and not true.text.lstrip("-").isdigit() else ""
    reason = f"The sheet says {stated[0].text}, but the check gives {true.text}{about}."
    if stated[0].card == DNE and true.card in (INF, MINUS_INF):
        reason += f" When it grows without bound in one direction, the card is {spoken(true.card)}."
    raise RowError(reason)


def _teachers_key(stated: Sequence[Key], entry: Entry, doubt: str) -> Key:
    if not stated:
        raise RowError(f"{doubt} With an answer beside it, it can be taken on your key.")
    if len(entry.answers) > 1:
        either = " or ".join(map(quoted, entry.answers))
        raise RowError(
            f"The answer could be {either}: is it a choice’s number or its value? "
            "If a number, head the column “Correct answer(s)”."
        )
    if len({key.card for key in stated}) > 1:
        either = " or ".join(str(key.exact) for key in stated)
        raise RowError(f"The answer {quoted(entry.answers[0])} could be {either}. Write it as one of those.")
    return stated[0]


def _check_solution(solution: str, key: Key, solve: Solve) -> None:
    """Some teachers put just the answer under "Solution", where players would see it beside the key."""
    try:
        stated = read_keys(solution, solve) if solution and "=" not in solution else []
    except RowError:
        return  # it is words, as it should be
    if stated and not any(agrees(each, key) or rounds(each, key) or rounds(key, each) for each in stated):
        raise RowError(f"The solution says {stated[0].text}, but the answer is {key.text}.")


def _card_in_latex(key: Key) -> str:
    return {INF: r"\infty", MINUS_INF: r"-\infty"}.get(key.card, rf"\text{{{key.text}}}")


def _steps(solution: str) -> tuple[Step, ...]:
    """The teacher's lines, as text. They are never typeset, so nothing in them can change its meaning."""
    lines = solution.splitlines() if len(solution) <= LONGEST_SOLUTION else []
    lines = [*lines[: MOST_STEPS - 1], "; ".join(lines[MOST_STEPS - 1 :])]
    return tuple(Step(line) for line in lines if line)


def _typeset(question: Question, problem: tree.Problem) -> Question:
    """Written from the tree, so that what is shown is what was checked."""
    shown, steps = latex(problem), question.steps
    if question.verified:
        has_value = question.card != DNE and not isinstance(problem, tree.Continuity)
        steps += (
            Step(
                "The answer, checked by two methods",
                f"{shown} = {question.value}" if has_value else question.value,
            ),
        )
    prompt = _PROMPTS.get(type(problem), "Work it out")
    return replace(question, problem=notation(problem), prompt=prompt, latex=shown, steps=steps)
