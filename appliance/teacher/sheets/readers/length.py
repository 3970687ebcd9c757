"""Refuses a sheet with too many rows from a count of them, before the slow work of reading its cells."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import IO

from appliance.teacher.sheets.cells import HEADER_WITHIN, MAX_ROWS, TOO_MANY_ROWS, Row, SheetError
from appliance.teacher.sheets.layout.columns import find_header

MOST_WITH_TITLES = MAX_ROWS + HEADER_WITHIN

_CHUNK = 1 << 20
_LINE = re.compile(r"[^\s,;|].*")  # from its first character that is not padding
_OPENS_A_QUOTE = re.compile(r'(?:^|[,;|\t]) *"(?![,;|\t])')


def refuse_if_too_long(count: int, tops: Callable[[], Iterable[Sequence[Row]]]) -> None:
    """Titles and headers do not count, so near the limit the first rows of each tab are asked for."""
    if MAX_ROWS < count <= MOST_WITH_TITLES:
        for rows in tops():
            if header := find_header(rows):
                count -= sum(row.number <= header.row.number for row in rows)
    if count > MAX_ROWS:
        raise SheetError(TOO_MANY_ROWS)


def text_rows(text: str) -> int:
    """How many rows are filled, or a few fewer. A cell in quotation marks may run over several lines."""
    count, in_quotes = 0, False
    for found in _LINE.finditer(text):
        line = found[0]
        count += not in_quotes and bool(line.strip('",;|\t '))
        if line.count('"') % 2:
            in_quotes = not in_quotes and bool(_OPENS_A_QUOTE.search(line))
        if count > MOST_WITH_TITLES:
            break
    return count


def xml_rows(part: IO[bytes], end: re.Pattern[bytes], content: re.Pattern[bytes]) -> int:
    """How many rows have any content, found without parsing."""
    count = 0
    for row in _pieces(part, end):
        count += bool(content.search(row))
        if count > MOST_WITH_TITLES:
            break
    return count


def _pieces(part: IO[bytes], end: re.Pattern[bytes]) -> Iterator[bytes]:
    rest = b""
    while chunk := part.read(_CHUNK):
        *whole, rest = end.split(rest[-_CHUNK:] + chunk)
        yield from whole
