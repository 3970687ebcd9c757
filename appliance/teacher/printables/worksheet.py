"""A worksheet, from the bank or from the questions that a class missed, with its key."""

import math
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from appliance.questions.chooser import Chooser
from appliance.questions.question import DIFFICULTIES, Question
from appliance.questions.topics import CALCULUS
from appliance.teacher.printables import NothingMissedError, Order
from appliance.teacher.printables.area import Area
from appliance.teacher.printables.inks import FAINT, RULE
from appliance.teacher.printables.key import draw_key
from appliance.teacher.printables.parts import blanks, masthead
from appliance.teacher.printables.sheet import Sheet
from appliance.teacher.printables.working import Piece, asked, draw_pieces, height_of, numbered
from appliance.teacher.reports import read_report

_INSTRUCTION = (
    "Show your method. Give exact answers, and write ∞, −∞ or DNE (does not exist) where they apply."
)
_GAP = 3.0
_ROWS = 3  # on the first page
_WORKING = 24.0  # at least this much is left for the pupil
_INDENT = 9.0


def draw(sheet: Sheet, order: Order) -> None:
    if order.missed is None:
        title, footer, questions = "Worksheet", f"Worksheet {order.seed}", _fresh(order)
    else:
        title = footer = "Second chance"
        questions = _missed(order.missed, order)
    area = blanks(sheet, masthead(sheet, sheet.page(footer), title, _INSTRUCTION), "Name", "Class and date")
    usual = area.grid(2, _ROWS, _GAP)[0]
    width = usual.width - _INDENT - 6
    for start in range(0, len(questions), 2):
        row = [asked(sheet, question, width, 13) for question in questions[start : start + 2]]
        height = max(math.floor(usual.height), *(height_of(pieces) + _WORKING for pieces in row))
        if height > area.height:
            area = sheet.page(footer)
        place, area = area.top_slice(height, _GAP)
        for number, (pieces, cell) in enumerate(zip(row, place.grid(2, gap=_GAP), strict=False), start + 1):
            _question(sheet, cell, number, pieces)
    draw_key(sheet, footer, questions)


def _fresh(order: Order) -> list[Question]:
    """Easy ones first."""
    topics = order.topics or (() if order.own else CALCULUS)
    questions = islice(Chooser(topics, order.seed, extra=order.own).rest(), order.count)
    return sorted(questions, key=lambda question: DIFFICULTIES.index(question.difficulty))


def _missed(journals: Sequence[Path], order: Order) -> list[Question]:
    """The most missed first."""
    missed = (tally.asked for tally in read_report(journals).missed)
    wanted = (each.question() for each in missed if not order.topics or each.topic in order.topics)
    if questions := list(islice(filter(None, wanted), order.count)):
        return questions
    where = " in those topics" if order.topics else ""
    raise NothingMissedError(f"No question{where} has been missed in Solve or Steal! yet.")


def _question(sheet: Sheet, area: Area, number: int, pieces: Sequence[Piece]) -> None:
    sheet.box(area, edge=RULE)
    area = area.inset(3)
    numbered(sheet, area, number)
    draw_pieces(sheet, area.beyond(_INDENT), pieces)
    answer = area.bottom_slice(5)[0].beyond(area.width - 42)
    sheet.label(answer, "Answer", 9, colour=FAINT, align="left")
    sheet.underline(answer.beyond(12), FAINT)
