"""What a table or a graph shows, so that a key can be worked out again from the question alone."""

import math
from fractions import Fraction
from itertools import pairwise

from appliance.questions.blocks import Drawing, Figure, Graph, Table
from appliance.questions.drawings import Mark
from appliance.questions.question import Question


def cells(table: Figure | None, row: int) -> list[Fraction]:
    """The numbers in a row, after its heading."""
    assert isinstance(table, Table)
    return [Fraction(cell.text.replace("−", "-")) for cell in table.rows[row][1:]]


def height(graph: Figure | None, x: float, line: int | None = None) -> float:
    """How high the drawn curve is above x, or NaN. `line` picks one curve among several."""
    assert isinstance(graph, Graph)
    for drawn in graph.curves if line is None else [graph.curves[line]]:
        for (left, low), (right, high) in map(sorted, pairwise(drawn)):
            if left <= x <= right and left < right:
                return low + (high - low) * (x - left) / (right - left)
    return math.nan


def numbers_of(drawing: Figure | None) -> list[Fraction]:
    """A drawing's own data, as exact numbers."""
    assert isinstance(drawing, Drawing)
    return [Fraction(number).limit_denominator(1000) for number in drawing.numbers]


def dots(graph: Figure | None) -> list[tuple[Fraction, Fraction]]:
    """Where a graph's dots are, as exact numbers."""
    assert isinstance(graph, Graph)
    return [(Fraction(x).limit_denominator(100), Fraction(y).limit_denominator(100)) for x, y in graph.dots]


def arrow_on(question: Question) -> Fraction:
    """Where the arrow on its number line points."""
    marks = numbers_of(question.figure)[3:]
    (place,) = (at for kind, at in zip(marks[::3], marks[1::3], strict=True) if kind == Mark.ARROW)
    return place
