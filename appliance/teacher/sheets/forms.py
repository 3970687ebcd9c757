"""One question from a form, or an uploaded file, checked just as `import` would. Nothing is stored here."""

import io
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import PureWindowsPath

from appliance.maths.solver import Solver
from appliance.questions.blocks import Figure
from appliance.questions.question import Question
from appliance.records.packs import Pack, key_of
from appliance.teacher.sheets.cells import Row, SheetError
from appliance.teacher.sheets.checking import OWN, Accepted, Rejected
from appliance.teacher.sheets.importing import Import, check_sheet
from appliance.teacher.sheets.layout.entries import Place, read_entries
from appliance.teacher.sheets.readers.files import read_stream
from appliance.teacher.sheets.readers.markup import without_markup
from appliance.teacher.sheets.readers.written import tabulated
from appliance.teacher.sheets.showing.questions import CHECKED

_FIGURE_MARK = re.compile(r" \[\w+ [0-9a-f]{6}\]$")


@dataclass(frozen=True)
class Form:
    question: str
    answer: str = ""
    wrong: tuple[str, ...] = ()
    difficulty: str = ""
    topic: str = ""
    solution: str = ""
    picture: bytes = b""  # the file's contents
    graph: str = ""
    figure: Figure | None = None  # that the question had, which a new picture or graph replaces


def check_form(
    form: Form, pack: str, stored: Sequence[Pack], *, editing: str = "", solver: Solver | None = None
) -> Accepted | Rejected:
    """`editing` is the `problem` of the question that this is to replace. A kept `solver` answers sooner."""
    fields = {
        "Question": form.question,
        "Answer": form.answer,
        "Difficulty": form.difficulty,
        "Topic": form.topic,
        "Solution": form.solution,
        "Graph": form.graph,
        **{f"Wrong {number}": text for number, text in enumerate(form.wrong[:9], 1)},
    }
    tab = tabulated(list(fields), [(1, fields)])
    header, row = tab.rows
    row = Row(1, row.cells, pictures=((0, form.picture),) if form.picture else ())
    try:
        sheet = read_entries([without_markup(replace(tab, rows=(header, row)))])
    except SheetError:
        return Rejected(Place(1), "", "The question is empty.")
    sheet = replace(sheet, entries=tuple(replace(entry, figure=form.figure) for entry in sheet.entries))
    others = [_without(each, editing) if each.name == pack else each for each in stored]
    return check_sheet(sheet, pack, others, lambda _: None, named=True, solver=solver).rows[0]


def check_upload(
    content: bytes,
    file_name: str,
    stored: Sequence[Pack],
    *,
    pack: str = "",
    progress: Callable[[float], None] = lambda _: None,
    solver: Solver | None = None,
) -> Import:
    """Also for pasted rows. Raises `SheetError`, whose message is for the teacher, if no row can be read."""
    sheet = read_entries(read_stream(io.BytesIO(content)))
    name = pack or PureWindowsPath(file_name).stem  # which takes either kind of slash
    return check_sheet(sheet, name, stored, progress, named=bool(pack), solver=solver)


def form_of(question: Question) -> Form:
    """Filled in for editing. Checked as it is, it gives the same question."""
    wrong = (choice.text for place, choice in enumerate(question.choices) if place != question.answer)
    return Form(
        _FIGURE_MARK.sub("", question.problem) if question.latex else question.prompt,
        key_of(question),
        tuple(wrong),
        question.difficulty,
        "" if question.topic == OWN else question.topic,
        "\n".join(step.note for step in question.steps if step.note != CHECKED),
        figure=question.figure,
    )


def _without(pack: Pack, problem: str) -> Pack:
    return Pack(pack.name, tuple(each for each in pack.questions if each.problem != problem))
