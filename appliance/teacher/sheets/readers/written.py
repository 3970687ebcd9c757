"""Makes a tab of questions that were written one under another, so that they are read like any sheet."""

import io
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice

from appliance.teacher.sheets.cells import (
    MAX_ROWS,
    TOO_MANY_ROWS,
    Cell,
    Row,
    SheetError,
    Tab,
    filled,
    text_cell,
)

Fields = Mapping[str, str | Cell]  # by heading


def tabulated(headings: Sequence[str], questions: Iterable[tuple[int, Fields]]) -> Tab:
    """Each question comes with the number of its first line. The header is row 0."""
    rows = [
        Row(number, filled(enumerate(_cell(fields.get(heading, "")) for heading in headings)))
        for number, fields in islice(questions, MAX_ROWS + 1)
    ]
    if len(rows) > MAX_ROWS:
        raise SheetError(TOO_MANY_ROWS)
    return Tab("", (Row(0, dict(enumerate(map(Cell, headings)))), *rows))


def lines_of(text: str) -> Iterable[tuple[int, str]]:
    """Numbered from 1, and without holding them all at once."""
    return enumerate((line.strip() for line in io.StringIO(text)), 1)


def _cell(field: str | Cell) -> Cell:
    return field if isinstance(field, Cell) else text_cell(field)
