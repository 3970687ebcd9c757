"""CSV, TSV and pasted text, in whatever encoding and with whatever separator they were saved.

The csv module is not used because one unclosed quote makes it swallow every row that follows.
"""

import codecs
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
from appliance.teacher.sheets.layout.columns import find_header

_NONE = "\0"  # the separator of a file with one column, since no text holds it
_MOST_QUOTES = 2_000  # matched at a time, which bounds the memory that a pattern takes
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_BINARY = re.compile("[\x00-\x08\x0e-\x19]")
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)  # round a table that was copied from a chat or a wiki
_NOT_UTF8 = re.compile("[\udc80-\udcff]+")


def read(raw: bytes) -> Tab:
    text = _decoded(raw).replace("\r\n", "\n").replace("\r", "\n").rstrip("\0")
    start = text[:4096]
    if len(_BINARY.findall(start)) > 2 + len(start) / 50:
        raise SheetError("It is neither text nor a spreadsheet. Save the questions as .xlsx, .ods or .csv.")
    text = _FENCE.sub("", text.replace(_NONE, ""))
    separator = _separator(text)
    rows = tuple(islice(_rows(text, separator), MAX_ROWS + HEADER_WITHIN + 1))
    if len(rows) > MAX_ROWS + HEADER_WITHIN:
        raise SheetError(TOO_MANY_ROWS)
    return Tab("", rows, separator)


def _decoded(raw: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if raw.startswith(mark):
            return raw.decode(encoding, errors="replace")
    start = raw[:4096]
    for high_bytes, encoding in ((start[1::2], "utf-16-le"), (start[::2], "utf-16-be")):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return raw.decode(encoding, errors="replace")
    # Excel for Mac's older format is the only one that still ends lines with a bare return.
    legacy = "mac-roman" if b"\r" in raw and b"\n" not in raw else "cp1252"
    text = raw.decode("utf-8-sig", errors="surrogateescape")
    stray_bytes = {0xDC00 + byte: bytes([byte]).decode(legacy, "replace") for byte in range(128, 256)}
    return text.translate(stray_bytes) if _NOT_UTF8.search(text) else text


def _separator(text: str) -> str:
    """The one that shows most of a header. With no header, the first that splits half of the rows."""
    tops = {mark: list(islice(_rows(text, mark), HEADER_WITHIN)) for mark in "\t;,|"}
    headers = {mark: header for mark, rows in tops.items() if (header := find_header(rows))}
    if headers:
        mark = max(headers, key=lambda mark: (headers[mark].known, len(headers[mark].row.cells)))
        names = headers[mark].row
        if len(names.cells) > 1:
            return mark
        tops = {mark: [row for row in rows if row.number > names.number] for mark, rows in tops.items()}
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
        if ending == separator:
            position = text.find("\n", position) + 1 or len(text)
        looked_at += 1
        if looked_at > 2 * MAX_ROWS:  # rows of invisible characters are slow to find empty
            raise SheetError(TOO_MANY_ROWS)
        if row := filled(enumerate(cells)):
            yield Row(number, row)


def _bare(text: str) -> Cell:
    cell = text_cell(text)
    if cell.text.startswith('"') and cell.text.count('"') % 2:
        return Cell(cell.text, "opens a quotation mark that is never closed")
    return cell
