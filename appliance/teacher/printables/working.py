"""Words and formulas in a stack, measured before they are drawn so that no page break splits them."""

from collections.abc import Sequence
from dataclasses import dataclass

from appliance.maths.typeset import Formula
from appliance.questions.question import Question
from appliance.teacher.printables.area import Area
from appliance.teacher.printables.inks import FAINT, GOLD, INK
from appliance.teacher.printables.sheet import Sheet, formula_height
from appliance.teacher.reports.formulas import formula

_GAP = 1.2
_TALLEST_TEXT, _TALLEST_FORMULA = 170.0, 40.0
_SHRINK = 0.85


@dataclass(frozen=True)
class Piece:
    content: str | Formula
    points: float
    height: float
    colour: str = INK


def words(sheet: Sheet, text: str, width: float, points: float, colour: str = INK) -> Piece:
    """Text too long for a page is made smaller, never cut."""
    text = "\n".join(line for line in text.splitlines() if line.strip())
    while (height := sheet.paragraph_height(width, text, points)) > _TALLEST_TEXT:
        points *= _SHRINK
    return Piece(text, points, height, colour)


def maths(sheet: Sheet, latex: str, instead: str, width: float, points: float) -> Piece:
    if drawn := formula(latex):
        return Piece(drawn, points, min(formula_height(drawn, points, width), _TALLEST_FORMULA))
    return words(sheet, instead, width, points - 1.5)


def asked(sheet: Sheet, question: Question, width: float, points: float) -> list[Piece]:
    if not question.latex:
        return [words(sheet, question.prompt, width, points - 1.5)]
    prompt = words(sheet, question.prompt, width, points - 2.5, FAINT)
    return [prompt, maths(sheet, question.latex, question.problem, width, points)]


def height_of(pieces: Sequence[Piece]) -> float:
    return sum(piece.height + _GAP for piece in pieces)


def draw_pieces(sheet: Sheet, area: Area, pieces: Sequence[Piece]) -> None:
    for piece in pieces:
        place, area = area.top_slice(piece.height, _GAP)
        if isinstance(piece.content, str):
            sheet.paragraph(place, piece.content, piece.points, colour=piece.colour)
        else:
            sheet.formula(place, piece.content, piece.points, "left")


def numbered(sheet: Sheet, area: Area, number: int) -> None:
    """A badge in the top left corner."""
    badge = area.part(0, -0.6, 7, 6)
    sheet.box(badge, GOLD, radius=2)
    sheet.label(badge.inset(0.5), str(number), 11, "title")
