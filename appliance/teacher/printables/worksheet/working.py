"""Words, formulas and figures in a stack, measured first so that no page break splits them."""

from collections.abc import Sequence
from dataclasses import dataclass

from appliance.art.layout.pieces import Laid
from appliance.maths.typeset import Formula
from appliance.questions.blocks import Block
from appliance.questions.question import Question
from appliance.teacher.printables.area import Area
from appliance.teacher.printables.inks import GOLD, INK
from appliance.teacher.printables.sheet import Sheet, formula_height
from appliance.teacher.printables.worksheet.blocks import PIXEL, draw_blocks, set_blocks
from appliance.teacher.reports.formulas import formula

_GAP = 1.2
_TALLEST_TEXT, _TALLEST_FORMULA = 170.0, 40.0
_SHRINK = 0.85


@dataclass(frozen=True)
class Piece:
    content: str | Formula | Laid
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


def blocks(
    sheet: Sheet, shown: Sequence[Block], width: float, points: float, figure: float, colour: str = INK
) -> Piece:
    laid = set_blocks(sheet, shown, width, points, figure)
    return Piece(laid, points, laid.height * PIXEL, colour)


def asked(sheet: Sheet, question: Question, width: float, points: float, figure: float = 28) -> list[Piece]:
    return [blocks(sheet, question.blocks, width, points, figure)]


def height_of(pieces: Sequence[Piece]) -> float:
    return sum(piece.height + _GAP for piece in pieces)


def draw_pieces(sheet: Sheet, area: Area, pieces: Sequence[Piece]) -> None:
    for piece in pieces:
        place, area = area.top_slice(piece.height, _GAP)
        if isinstance(piece.content, str):
            sheet.paragraph(place, piece.content, piece.points, colour=piece.colour)
        elif isinstance(piece.content, Laid):
            draw_blocks(sheet, place, piece.content, piece.colour)
        else:
            sheet.formula(place, piece.content, piece.points, "left")


def numbered(sheet: Sheet, area: Area, number: int) -> None:
    """A badge in the top left corner."""
    badge = area.part(0, -0.6, 7, 6)
    sheet.box(badge, GOLD, radius=2)
    sheet.label(badge.inset(0.5), str(number), 11, "title")
