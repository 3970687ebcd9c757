"""A worksheet's key: each question with its answer, its worked solution and its graph."""

from collections.abc import Iterator, Sequence

from appliance.art.graph import Inks, plot
from appliance.maths.answers import SKULL, spoken
from appliance.questions.blocks import Graph
from appliance.questions.question import Question
from appliance.teacher.printables.area import Area
from appliance.teacher.printables.inks import BLUE, FAINT, RED
from appliance.teacher.printables.parts import masthead
from appliance.teacher.printables.sheet import Sheet
from appliance.teacher.printables.working import Piece, asked, draw_pieces, height_of, maths, numbered, words

_INDENT, _QUESTION, _GRAPH, _GAP = 9.0, 58.0, 36.0, 4.0  # widths
_GRAPH_HEIGHT = 26.0
_UNITS = 4  # of the graph's drawing to a millimetre


def draw_key(sheet: Sheet, name: str, questions: Sequence[Question]) -> None:
    footer = f"{name}: key"
    area = masthead(sheet, sheet.page(footer), "Key", f"{name}: answers and worked solutions.")
    for number, question in enumerate(questions, start=1):
        width = area.width - _INDENT - _QUESTION - _GAP - (_GRAPH + _GAP if question.graph else 0)
        left = [*asked(sheet, question, _QUESTION, 11), *_answer(sheet, question)]
        steps = list(_steps(sheet, question, width))
        height = max(height_of(left), height_of(steps), _GRAPH_HEIGHT if question.graph else 0)
        if height > area.height:
            area = sheet.page(footer)
        numbered(sheet, area, number)
        place, working = area.beyond(_INDENT).left_slice(_QUESTION, _GAP)
        draw_pieces(sheet, place, left)
        if question.graph:
            _graph(sheet, area.part(area.width - _GRAPH, 0, _GRAPH, _GRAPH_HEIGHT), question.graph)
        working, _ = working.left_slice(width)
        for step in steps:
            if step.height > working.height:  # a teacher's solution can be longer than a page
                area = sheet.page(footer)
                working, height = Area(working.left, area.top, width, area.height), 0
            draw_pieces(sheet, working, [step])
            working = working.below(height_of([step]))
        row, area = area.top_slice(max(height, working.top - area.top) + 1, 3.5)
        sheet.underline(row)


def _answer(sheet: Sheet, question: Question) -> list[Piece]:
    if question.card == SKULL and question.value:
        pieces = [
            words(sheet, "Answer, on the skull card:", _QUESTION, 11, BLUE),
            maths(sheet, question.value, question.value, _QUESTION, 11),
        ]
    else:
        pieces = [words(sheet, f"Answer: {spoken(question.card)}", _QUESTION, 12, BLUE)]
    if not question.verified:
        pieces.append(words(sheet, "From your own key; not checked.", _QUESTION, 8.5, RED))
    return pieces


def _steps(sheet: Sheet, question: Question, width: float) -> Iterator[Piece]:
    for step in question.steps:
        if step.note:
            yield words(sheet, step.note, width, 8.5, FAINT)
        if step.latex:
            yield maths(sheet, step.latex, step.latex, width, 10)


def _graph(sheet: Sheet, area: Area, graph: Graph) -> None:
    foot, area = area.beyond(5).bottom_slice(3)
    drawn = plot(graph, area.width * _UNITS, area.height * _UNITS, Inks())
    sheet.drawing(area, drawn.svg)
    for x, label in drawn.x_labels:
        sheet.label(foot.part(x / _UNITS - 3, 0, 6, foot.height), label, 7, colour=FAINT)
    for y, label in drawn.y_labels:
        sheet.label(area.part(-5, y / _UNITS - 1.5, 5, 3), label, 7, colour=FAINT, align="right")
