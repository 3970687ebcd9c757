"""The pages of a worksheet that a pupil writes on."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from appliance.questions.question import Question
from appliance.questions.topics import COURSES
from appliance.teacher.printables import Order
from appliance.teacher.printables.area import Area
from appliance.teacher.printables.inks import FAINT, RULE
from appliance.teacher.printables.parts import blanks, masthead
from appliance.teacher.printables.sheet import Sheet
from appliance.teacher.printables.worksheet.choices import Boxes, draw_choices, set_choices
from appliance.teacher.printables.worksheet.contents import shows_choices
from appliance.teacher.printables.worksheet.working import Piece, asked, draw_pieces, height_of, numbered


class _Look(NamedTuple):
    instruction: str
    points: float
    rows: int  # the most on the first page
    working: float  # at least this much is left for the pupil


_SHOW = "Show how you work out each answer."
_LOOKS = {
    "counting": _Look("Circle the answer, or write it in the box.", 20, 4, 0),
    "arithmetic": _Look(_SHOW, 13, 4, 12),
    "pre-algebra": _Look(_SHOW, 12, 4, 16),
    "algebra": _Look(f"{_SHOW} Give exact answers.", 11.5, 3, 20),
    "calculus": _Look(
        f"{_SHOW} Give exact answers, and write ∞, −∞ or DNE (does not exist) where they apply.", 11, 3, 20
    ),
    "": _Look(_SHOW, 11.5, 3, 20),
}
_GAP, _MARGIN, _INDENT = 3.0, 3.0, 9.0
_ANSWER_BOX = 15.0  # a young child writes large


class _Item(NamedTuple):
    pieces: list[Piece]
    boxes: Boxes
    foot: float  # the height of its choices, or of the place for its answer


@dataclass(frozen=True)
class Paper:
    """What one pupil is handed."""

    name: str  # for the footer and the key
    questions: Sequence[Question]
    version: str = ""
    pupil: str = ""


def draw_paper(sheet: Sheet, title: str, paper: Paper, order: Order, tick: Callable[[], None]) -> Paper:
    """Returns it with the questions that were drawn: a named pupil gets as many as fit one page."""
    questions = paper.questions
    # A mixed sheet looks as its oldest course does, and a teacher's own as the course that she names.
    courses = [c for c in COURSES if c.name == order.course or any(q.course == c.name for q in questions)]
    look = _LOOKS[courses[-1].name if courses else ""]
    area = _top(sheet, title, paper, look, order)
    usual = area.grid(2, look.rows, _GAP)[0]
    for start in range(0, len(questions), 2):
        row = [
            _item(sheet, question, usual.width - 2 * _MARGIN, look, shows_choices(question, order))
            for question in questions[start : start + 2]
        ]
        needed = max(height_of(item.pieces) + item.foot for item in row) + look.working + 2 * _MARGIN
        if needed > area.height:
            if paper.pupil and start:
                return replace(paper, questions=questions[:start])
            area = sheet.page(paper.name)
        place, area = area.top_slice(min(max(math.floor(usual.height), needed), area.height), _GAP)
        for number, (item, cell) in enumerate(zip(row, place.grid(2, gap=_GAP), strict=False), start + 1):
            _question(sheet, cell, number, item)
            tick()
    return paper


def _top(sheet: Sheet, title: str, paper: Paper, look: _Look, order: Order) -> Area:
    instruction = look.instruction
    if look.working and any(shows_choices(question, order) for question in paper.questions):
        instruction = f"{_SHOW} Where there are choices, circle one."
    area = masthead(sheet, sheet.page(paper.name), title, instruction, letter=paper.version)
    if paper.pupil:
        return blanks(sheet, area, "Name", "Date", filled=[paper.pupil])
    return blanks(sheet, area, "Name", "Class and date")


def _item(sheet: Sheet, question: Question, width: float, look: _Look, lettered: bool) -> _Item:
    pieces = asked(sheet, question, width - _INDENT, look.points, figure=42 if look.working else 32)
    if not lettered:
        return _Item(pieces, Boxes(), 5 if look.working else _ANSWER_BOX + 1)
    boxes = set_choices(sheet, question.choices, width, look.points)
    return _Item(pieces, boxes, boxes.height)


def _question(sheet: Sheet, area: Area, number: int, item: _Item) -> None:
    sheet.box(area, edge=RULE)
    area = area.inset(_MARGIN)
    numbered(sheet, area, number)
    foot, rest = area.bottom_slice(item.foot)
    draw_pieces(sheet, rest.beyond(_INDENT), item.pieces)
    if item.boxes.choices:
        draw_choices(sheet, foot.below(1.5), item.boxes)
    elif item.foot > _ANSWER_BOX:
        sheet.box(foot.below(1).beyond(foot.width - 24), edge=FAINT, thickness=0.5)
    else:
        answer = foot.beyond(foot.width - 50)
        sheet.label(answer, "Answer", 9, colour=FAINT, align="left")
        sheet.underline(answer.beyond(12), FAINT)
