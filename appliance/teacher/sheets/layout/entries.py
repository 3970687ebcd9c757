"""Finds the tables in a file's tabs, and turns their rows into entries."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from appliance.teacher.sheets.cells import (
    HEADER_WITHIN,
    MAX_ROWS,
    TOO_MANY_ROWS,
    TOO_WIDE,
    Cell,
    Row,
    RowError,
    SheetError,
    Tab,
    quoted,
)
from appliance.teacher.sheets.layout.columns import Header, as_header, find_header, is_data
from appliance.teacher.sheets.layout.commas import rejoined
from appliance.teacher.sheets.layout.entry import Entry, Place, Sheet
from appliance.teacher.sheets.layout.flags import with_flags_read
from appliance.teacher.sheets.layout.headings import plain
from appliance.teacher.sheets.layout.marks import with_guessed_choices
from appliance.teacher.sheets.layout.rivals import with_rivals
from appliance.teacher.sheets.layout.rows import read_row

__all__ = ["Entry", "Place", "Sheet", "read_entries"]

_NO_HEADER = (
    "No column is headed “question”. Add a header row with question and answer, "
    "or keep to those two columns, in that order."
)
_MOVE_LEFT = f"{TOO_WIDE} Move the questions and answers further left."
_ABOVE = "The row is above the header, so its columns are not known. Move it below."
_INSTRUCTIONS = "Text of the question"  # Quizizz explains its columns in the row under the header


def read_entries(tabs: Sequence[Tab]) -> Sheet:
    """Every tab that has a header. If none has, the first is taken as questions and answers."""
    headed = [(tab, header) for tab in tabs if (header := find_header(tab.rows))]
    names = {tab.name for tab, _ in headed}
    limits = {tab.name: _passed_limit(tab) for tab in tabs if tab.name not in names}
    if not headed and (limit := next(filter(None, limits.values()), None)):
        raise SheetError(limit)
    chosen = headed or [(tabs[0], Header(Row(0, {}), {}, {}))]
    notes = [
        f"The tab {quoted(name)} was left out"
        + (f". {limit}" if limit else ": no column is headed “question”.")
        for name, limit in limits.items()
        if headed or name != tabs[0].name
    ]
    entries: list[Entry] = []
    for tab, header in chosen:
        if header.twice:
            raise SheetError(f"Two columns are headed “{header.twice}”. Rename or delete one.")
        if header.row.cut and "answer" not in header.columns:
            raise SheetError(_MOVE_LEFT)
        if headed:
            above = [row for row in tab.rows if row.number <= header.row.number]
            header, below = with_flags_read(header, tab.rows[len(above) :])
            tab = replace(tab, rows=(*above, *below))
            header = with_guessed_choices(header, [row for row in tab.rows if row.number > header.row.number])
        header = _without_grades(header, tab)
        if header.unused:
            notes.append(f"Columns that were not used: {', '.join(map(quoted, header.unused[:8]))}.")
        if any(row.cut for row in tab.rows):
            notes.append(TOO_WIDE)
        entries += with_rivals(list(_entries(tab, header, tab.name if len(chosen) > 1 else "")))
    if not entries:
        raise SheetError("It has a header, but no questions under it.")
    if len(entries) > MAX_ROWS:
        raise SheetError(TOO_MANY_ROWS)
    return Sheet(tuple(entries), tuple(notes), tabs[0].separator)


def _without_grades(header: Header, tab: Tab) -> Header:
    """A column headed "Level" may hold a year or a grade, which is no reason to reject its rows."""
    column = header.columns.get("difficulty")
    levels = (row[column].text.casefold() for row in tab.rows if row.number > header.row.number)
    if plain(header.row[column].text) != "level" or not any(re.search(r"[4-9]|\D ?\d", x) for x in levels):
        return header
    columns = {role: place for role, place in header.columns.items() if place != column}
    return replace(header, columns=columns, unused=(*header.unused, header.row[column].text))


def _passed_limit(tab: Tab) -> str:
    """Why a header was not found, if the tab may have one."""
    if any(row.cut for row in tab.rows):
        return _MOVE_LEFT
    late = next((header for header in map(as_header, tab.rows[HEADER_WITHIN:]) if header), None)
    if not late or any(map(is_data, tab.rows[:HEADER_WITHIN])):
        return ""
    return (
        f"The header is on row {late.row.number:,}, but only the first {HEADER_WITHIN} filled rows are "
        "searched for it. Delete some of the rows above it."
    )


def _entries(tab: Tab, header: Header, label: str) -> Iterator[Entry]:
    for row in tab.rows:
        if row.number < header.row.number and is_data(row):
            yield Entry(Place(row.number, label), row[min(row.cells)].text, fault=_ABOVE)
    rows = [row for row in tab.rows if row.number > header.row.number and (row.cells or row.pictures)]
    if not header.columns and _are_numbered(rows, tab.separator):
        rows = [replace(row, cells=dict(list(row.cells.items())[1:])) for row in rows]
        first = min(min(row.cells) for row in rows)
    else:
        first = header.columns.get("question", 0)
    if tab.separator == ",":
        width = max(header.row.cells) + 1 if len(header.row.cells) > 1 else None
        rows = [rejoined(row, first, width) if row.cells else row for row in rows]
    if any(row.cells for row in rows) and len(header.row.cells) < 2:
        header = _question_then_answer(header, [row for row in rows if row.cells])
    for row in rows if header.columns else ():
        place = Place(row.number, label)
        if again := _header_again(row, header):
            header = again
        elif _is_begun(row, header):
            try:
                yield read_row(place, row, header, tab)
            except RowError as error:
                yield Entry(place, " ".join(row[header.columns["question"]].text.split()), fault=str(error))


def _are_numbered(rows: Sequence[Row], separator: str) -> bool:
    """Whether the rows' numbers have the first column to themselves."""
    if len(rows) < 2 or any(len(row.cells) < 2 for row in rows):
        return False
    if separator == "," and all(re.match(r"\d{3}\b", row[1].text) for row in rows):
        return False  # "1,200 pupils", and then "2,400 cars"
    labels = [re.fullmatch(r"(?i)(?:q|#)? ?(\d{1,5})[.)]?", row[min(row.cells)].text) for row in rows]
    numbers = [int(label[1]) for label in labels if label]
    return len(numbers) == len(rows) and all(after > before for before, after in pairwise(numbers))


def _question_then_answer(header: Header, rows: Sequence[Row]) -> Header:
    """The layout of a sheet that does not name its columns, as Quizlet's does not."""
    if 2 * sum(len(row.cells) > 2 for row in rows) > len(rows):
        raise SheetError(_NO_HEADER)
    pairs = [row for row in rows if len(row.cells) == 2] or rows  # a title may stand further left
    first = header.columns.get("question", min(min(row.cells) for row in pairs))
    second = min((column for row in pairs for column in row.cells if column > first), default=first + 1)
    return Header(Row(0, {first: Cell(), second: Cell()}), {"question": first, "answer": second}, {})


def _header_again(row: Row, header: Header) -> Header | None:
    """The start of a second table, perhaps in another order. A topic called "Problems" is not one."""
    again = as_header(row)
    if again is None or again.twice:
        return None
    if again.columns["question"] == header.columns["question"]:
        return again if again.known > 1 and row.cells != header.row.cells else header
    return again if again.known >= max(2, header.known) else None


def _is_begun(row: Row, header: Header) -> bool:
    """Templates come with their spare rows already numbered, timed and given a type."""
    if row[header.columns["question"]].text.startswith(_INSTRUCTIONS):
        return False
    columns = [column for role, column in header.columns.items() if role != "type"]
    cells = (row[column] for column in (*columns, *header.choices.values()))
    return bool(row.pictures) or any(cell.text.strip("-: ") or cell.fault for cell in cells)
