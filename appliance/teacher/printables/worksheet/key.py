"""A worksheet's key: each question with its answer, its worked solution and its graph."""

from collections.abc import Iterator, Sequence

from appliance.maths.answers import SKULL, spoken
from appliance.questions.blocks import Block, Span, Words
from appliance.questions.question import NO_CARD, Choice, Question
from appliance.teacher.printables.area import Area
from appliance.teacher.printables.inks import BLUE, FAINT, RED
from appliance.teacher.printables.parts import masthead
from appliance.teacher.printables.sheet import Sheet
from appliance.teacher.printables.worksheet.choices import LETTERS
from appliance.teacher.printables.worksheet.working import (
    Piece,
    asked,
    blocks,
    draw_pieces,
    height_of,
    maths,
    numbered,
    words,
)

_INDENT, _QUESTION, _GRAPH, _GAP = 9.0, 58.0, 36.0, 4.0  # widths
_GRAPH_HEIGHT = 26.0


def draw_key(
    sheet: Sheet, name: str, questions: Sequence[Question], lettered: Sequence[Question] = ()
) -> None:
    """`lettered` are those that were printed with their choices."""
    footer = f"{name}: key"
    area = masthead(sheet, sheet.page(footer), "Key", f"{name}: answers and worked solutions.")
    for number, question in enumerate(questions, start=1):
        width = area.width - _INDENT - _QUESTION - _GAP - (_GRAPH + _GAP if question.graph else 0)
        left = [*asked(sheet, question, _QUESTION, 9.5), *_answer(sheet, question, question in lettered)]
        steps = list(_steps(sheet, question, width))
        height = max(height_of(left), height_of(steps), _GRAPH_HEIGHT if question.graph else 0)
        if height > area.height:
            area = sheet.page(footer)
        numbered(sheet, area, number)
        place, working = area.beyond(_INDENT).left_slice(_QUESTION, _GAP)
        draw_pieces(sheet, place, left)
        if question.graph:
            graph = blocks(sheet, [question.graph], _GRAPH, 7, _GRAPH_HEIGHT - 3)
            draw_pieces(sheet, area.beyond(area.width - _GRAPH), [graph])
        working, _ = working.left_slice(width)
        for step in steps:
            if step.height > working.height:  # a teacher's solution can be longer than a page
                area = sheet.page(footer)
                working, height = Area(working.left, area.top, width, area.height), 0
            draw_pieces(sheet, working, [step])
            working = working.below(height_of([step]))
        row, area = area.top_slice(max(height, working.top - area.top) + 1, 3.5)
        sheet.underline(row)


def _answer(sheet: Sheet, question: Question, lettered: bool) -> list[Piece]:
    if question.choices:
        key = question.choices[question.answer]
    elif question.card in (SKULL, NO_CARD) and question.value:
        key = Choice(question.value, question.value)
    else:
        key = Choice(spoken(question.card))
    opening = Span(f"Answer: ({LETTERS[question.answer]}) " if lettered else "Answer: ")
    said = Span(key.text, "" if key.text.isdigit() else key.latex)
    shown: list[Block] = [Words((opening,)), key.figure] if key.figure else [Words((opening, said))]
    pieces = [blocks(sheet, shown, _QUESTION, 12, 16, BLUE)]
    if not question.verified:
        pieces.append(words(sheet, "From your own key; not checked.", _QUESTION, 8.5, RED))
    return pieces


def _steps(sheet: Sheet, question: Question, width: float) -> Iterator[Piece]:
    for step in question.steps:
        if step.note:
            yield words(sheet, step.note, width, 8.5, FAINT)
        if step.figure:
            yield blocks(sheet, [step.figure], min(width, 70), 9, 20)
        if step.latex:
            yield maths(sheet, step.latex, step.latex, width, 10)
