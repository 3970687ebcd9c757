"""CSV, TSV and pasted text, with whatever separator they were saved.

The csv module is not used because one unclosed quote makes it swallow every row that follows.
"""

import re
from collections.abc import Iterator
from itertools import islice

from appliance.teacher.sheets.cells import (
    HEADER_WITHIN,
    MAX_COLUMNS,
    MAX_ROWS,
    TOO_MANY_ROWS,
    Cell,
    Row,
    SheetError,
    Tab,
    filled,
    text_cell,
)
from appliance.teacher.sheets.layout.columns import Header, find_header
from appliance.teacher.sheets.readers.decoding import as_text
from appliance.teacher.sheets.readers.length import MOST_WITH_TITLES, refuse_if_too_long, text_rows

_NONE = "\0"  # the separator of a file with one column, since no text holds it
_MOST_QUOTES = 2_000  # matched at a time, which bounds the memory that a pattern takes
_LATE_HEADER = re.compile(r'(?i)\n"?question"?([\t;,])')
_CONTENT = re.compile(r'[^\s,;|"]')


def read(raw: bytes) -> Tab:
    return table(as_text(raw))


def table(text: str, separator: str = "") -> Tab:
    separator = separator or _separator(text)
    refuse_if_too_long(text_rows(text), lambda: [list(islice(_rows(text, separator), HEADER_WITHIN))])
    rows = tuple(islice(_rows(text, separator), MOST_WITH_TITLES + 1))
    if len(rows) > MOST_WITH_TITLES:
        raise SheetError(TOO_MANY_ROWS)
    return Tab("", rows, separator)


def has_header(text: str) -> bool:
    return any(header.known > 1 for header in _headers(_tops(text)).values())


def _tops(text: str) -> dict[str, list[Row]]:
    """The first rows, under each separator."""
    return {mark: list(islice(_rows(text, mark), HEADER_WITHIN)) for mark in "\t;,|"}


def _headers(tops: dict[str, list[Row]]) -> dict[str, Header]:
    return {mark: header for mark, rows in tops.items() if (header := find_header(rows))}


def _separator(text: str) -> str:
    """The one that shows most of a header. With no header, the first that splits half of the rows."""
    tops = _tops(text)
    if headers := _headers(tops):
        mark = max(headers, key=lambda mark: (headers[mark].known, len(headers[mark].row.cells)))
        names = headers[mark].row
        if len(names.cells) > 1 or names.cut:
            return mark
        tops = {mark: [row for row in rows if row.number > names.number] for mark, rows in tops.items()}
    elif late := _LATE_HEADER.search(text):  # which is then refused by name
        return late[1]
    if wide := next((mark for mark, rows in tops.items() if rows and not rows[0].cells), None):
        return wide  # everything is past the last column that is read
    if any(len(row.cells) > 1 for row in tops["\t"]):
        return "\t"
    for mark in ";,":
        if 2 * sum(len(row.cells) > 1 for row in tops[mark]) >= len(tops[mark]):
            return mark
    # A spreadsheet pads even a single column with separators.
    return next((mark for mark in ";," if re.search(f"{mark}$", text[:4096], re.MULTILINE)), _NONE)


def _rows(text: str, separator: str) -> Iterator[Row]:
    mark = re.escape(separator)
    empty_lines = re.compile(rf'(?:(?:[\s{mark}]*""){{0,{_MOST_QUOTES}}}[\s{mark}]*\n)?')
    in_quotation = rf'[ \xa0]*"([^"]*(?:""[^"]*){{0,{_MOST_QUOTES}}})"[ \xa0]*'
    field = re.compile(rf"(?:{in_quotation}|([^{mark}\n]*))({mark}|\n|\Z)")
    position = number = looked_at = 0
    while position < len(text):
        gap = empty_lines.match(text, position)
        assert gap
        position, number = gap.end(), number + gap[0].count("\n") + 1
        cells: list[Cell] = []
        ending = separator
        while ending == separator and len(cells) < MAX_COLUMNS:
            found = field.match(text, position)
            assert found
            in_quotes, bare, ending = found.groups()
            cells.append(_bare(bare) if in_quotes is None else text_cell(in_quotes.replace('""', '"')))
            position = found.end()
        is_cut = False
        if ending == separator:
            end = text.find("\n", position) + 1 or len(text)
            position, is_cut = end, bool(_CONTENT.search(text, position, end))
        looked_at += 1
        if looked_at > 2 * MAX_ROWS:  # rows of invisible characters are slow to find empty
            raise SheetError(TOO_MANY_ROWS)
        if (row := filled(enumerate(cells))) or is_cut:
            yield Row(number, row, cut=is_cut)


def _bare(text: str) -> Cell:
    cell = text_cell(text)
    if cell.text.startswith('"') and cell.text.count('"') % 2:
        return Cell(cell.text, "opens a quotation mark that is never closed")
    return cell
