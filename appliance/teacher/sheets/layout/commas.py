"""Puts back together what its own commas cut up, in a file that was typed with no quotation marks."""

import re
from dataclasses import replace

from appliance.teacher.sheets.cells import Cell, Row
from appliance.teacher.sheets.problems import as_maths

_MOST_PIECES = 12


def rejoined(row: Row, column: int, width: int | None) -> Row:
    """`column` is the question's, and `width` how many columns the header has, if there is one."""
    row = _problem(row, column)
    for start in range(column, column + _MOST_PIECES):
        if start in row.cells and max(row.cells) >= (width or column + 2):
            row = _bracketed(row, start)
    return _sentence(row, column) if (width or column + 2) == column + 2 else row


def _problem(row: Row, column: int) -> Row:
    """Such as limit(1/x, x, 2)."""
    first = row[column].text
    if first.count("(") <= first.count(")") and "=" not in first:
        return row
    for last in _following(row, column):
        joined = _text(row, column, last)
        could_be_the_answer = not re.search(r"[)=]", row[last].text) or (
            last == max(row.cells) and not _is_open(first) and "'" not in row[last].text
        )
        if not _is_open(joined) and not could_be_the_answer and as_maths(joined) and not as_maths(first):
            return _joined(row, column, last)
    return row


def _bracketed(row: Row, column: int) -> Row:
    """Such as the point (1, 2)."""
    if not _is_open(row[column].text):
        return row
    last = next((last for last in _following(row, column) if not _is_open(_text(row, column, last))), None)
    return row if last is None else _joined(row, column, last)


def _sentence(row: Row, column: int) -> Row:
    """Such as "If x is 2, what is 3x?", whose question mark shows where it ends."""
    ends = (last for last in _following(row, column) if row[last].text.endswith("?"))
    last = next(ends, None)
    if last is None or "?" in row[column].text or last == max(row.cells):
        return row
    return (
        row
        if re.search(r"\d, \d{3}\b|\b\d+, \d+\b(?!,| and)", _text(row, column, last))
        else _joined(row, column, last)
    )


def _following(row: Row, column: int) -> range:
    return range(column + 1, min(column + _MOST_PIECES, max(row.cells, default=0)) + 1)


def _is_open(text: str) -> bool:
    return sum(map(text.count, "([{")) > sum(map(text.count, ")]}"))


def _text(row: Row, first: int, last: int) -> str:
    return ", ".join(row[piece].text for piece in range(first, last + 1))


def _joined(row: Row, first: int, last: int) -> Row:
    before = {place: cell for place, cell in row.cells.items() if place < first}
    after = {place - last + first: cell for place, cell in row.cells.items() if place > last}
    return replace(row, cells={**before, first: Cell(_text(row, first, last)), **after})
