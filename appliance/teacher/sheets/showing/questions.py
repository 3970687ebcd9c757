"""Makes the question that players see, from a row that has been checked."""

import hashlib
import re
from dataclasses import replace

from appliance.art.fonts import undrawable
from appliance.maths import tree, wording
from appliance.maths.answers import DNE
from appliance.maths.latex import formula_latex, latex
from appliance.maths.notation import notation
from appliance.questions.blocks import Figure, Words
from appliance.questions.question import Question, Step
from appliance.teacher.sheets.cells import RowError, quoted
from appliance.teacher.sheets.layout.entry import Entry
from appliance.teacher.sheets.showing import pictures
from appliance.teacher.sheets.showing.plots import plot
from appliance.teacher.sheets.showing.sentences import sentence

_PROMPTS = {
    tree.Limit: "Find the limit",
    tree.Derivative: "Find the derivative",
    tree.Continuity: "Continuous or discontinuous?",
    tree.Integral: "Find the integral",
    tree.Sum: "Find the sum",
}
CHECKED = "The answer, checked by two methods"


def figure_of(entry: Entry, *, stands_alone: bool) -> Figure | None:
    """Maths that `stands_alone` is complete without a picture that cannot be had."""
    if entry.graph and entry.picture:
        raise RowError("The row has both a picture and a graph, but a question shows one. Take one out.")
    if re.search(r"(?i)\.(?:png|jpe?g|gif|bmp|webp)$", entry.graph):
        return pictures.picture(entry.graph, entry.folder)
    if entry.graph:
        return plot(entry.graph)
    if pictures.is_link(entry.picture):
        if stands_alone:
            return None
        raise RowError(
            "The picture is a link, and the box has no network. Save it beside the sheet and give its "
            "file’s name, or delete the link."
        )
    if entry.picture:
        return pictures.picture(entry.picture, entry.folder)
    if not (stands_alone or entry.figure) and (words := pictures.missing_figure(entry.question)):
        raise RowError(
            f"The question speaks of a graph or figure ({quoted(words)}), but the row has none. "
            "Place a picture in its row, name one in a “picture” column, "
            "or give a function in a “graph” column."
        )
    return entry.figure


def as_maths(question: Question, problem: tree.Problem) -> Question:
    """Written from the tree, so that what is shown is what was checked."""
    if isinstance(problem, tree.Task):
        prompt, shown, last = wording.prompt(problem), formula_latex(problem), question.value
    else:
        prompt, shown = _PROMPTS.get(type(problem), "Work it out"), latex(problem)
        has_value = question.card != DNE and not isinstance(problem, tree.Continuity)
        last = f"{shown} = {question.value}" if has_value else question.value
    steps = (*question.steps, Step(CHECKED, last)) if question.verified else question.steps
    return replace(question, problem=notation(problem), prompt=prompt, latex=shown, steps=steps)


def as_words(question: Question, *, needs_choices: bool) -> Question:
    """No two questions share a `problem`, so "Which is prime?" takes its choices into it."""
    words = sentence(question.prompt)
    listed = f" ({' / '.join(sorted(choice.text for choice in question.choices))})" if needs_choices else ""
    body = (words,) if any(span.latex for span in words.spans) else ()
    return replace(question, problem=words.text + listed, prompt=words.text, body=body)


def with_figure(question: Question, figure: Figure) -> Question:
    mark = hashlib.sha256(repr(figure).encode()).hexdigest()[:6]
    return replace(
        question, problem=f"{question.problem} [{figure.kind} {mark}]", body=(*question.blocks, figure)
    )


def cautions(question: Question) -> list[str]:
    """What the teacher should know about how it will look. Raises `RowError` if it cannot be shown."""
    spans = [span for block in question.blocks if isinstance(block, Words) for span in block.spans]
    asked = "".join(span.text for span in spans if not span.latex)
    asked += "".join(choice.text for choice in question.choices if not choice.latex)
    if missing := undrawable(asked):
        raise RowError(f"No font here can draw {_named(missing)}. Write it another way.")
    notes = ["Some of its LaTeX was not understood, and will be shown as you typed it."] * bool(
        re.search(r"\\[a-zA-Z]", asked)
    )
    if missing := undrawable("".join((question.topic, *(step.note for step in question.steps)))):
        notes.append(f"No font here can draw {_named(missing)}, in its topic or solution.")
    return notes


def _named(characters: str) -> str:
    return ", ".join(f"{each} (U+{ord(each):04X})" for each in characters[:5])
