"""Turns the rows of any layout into entries: what the teacher asked, and what they say the answer is."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from appliance.teacher.sheets.cells import (
    MAX_ROWS,
    TOO_MANY_ROWS,
    Cell,
    Row,
    RowError,
    SheetError,
    Tab,
    quoted,
)
from appliance.teacher.sheets.layout.columns import Header, as_header, choice_number, find_header
from appliance.teacher.sheets.layout.damage import undamaged
from appliance.teacher.sheets.problems import as_maths

_NO_HEADER = (
    "No column is headed “question”. Add a header row with question and answer, "
    "or keep to those two columns, in that order."
)
_CHOSEN = re.compile(r"(?:(?:answer|option|choice) ?)?([0-9]{1,3}|[a-f])(?:[.,]0+)?", re.IGNORECASE)
_MOST_PIECES = 12  # that a problem's own commas cut it into


@dataclass(frozen=True)
class Place:
    row: int
    tab: str = ""  # only when several were read

    def __str__(self) -> str:
        return f"{self.row} of {quoted(self.tab)}" if self.tab else str(self.row)


@dataclass(frozen=True)
class Entry:
    place: Place
    question: str
    answers: tuple[str, ...] = ()  # none if it was left out; several if the row can be read in several ways
    difficulty: str = ""
    topic: str = ""
    solution: str = ""
    had_choices: bool = False
    fault: str = ""  # why the row cannot be read


@dataclass(frozen=True)
class Sheet:
    entries: tuple[Entry, ...]
    notes: tuple[str, ...]  # what was left out


def read_entries(tabs: Sequence[Tab]) -> Sheet:
    """Every tab that has a header. If none has, the first is taken as questions and answers."""
    headed = [(tab, header) for tab in tabs if (header := find_header(tab.rows))]
    chosen = headed or [(tabs[0], Header(Row(0, {}), {}, {}))]
    names = {tab.name for tab, _ in chosen}
    notes = [
        f"The tab {quoted(tab.name)} was left out: no column is headed “question”."
        for tab in tabs
        if tab.name not in names
    ]
    entries: list[Entry] = []
    for tab, header in chosen:
        if header.twice:
            raise SheetError(f"Two columns are headed “{header.twice}”. Rename or delete one.")
        if header.unused:
            notes.append(f"Columns that were not used: {', '.join(map(quoted, header.unused[:8]))}.")
        entries += _entries(tab, header, tab.name if len(chosen) > 1 else "")
    if not entries:
        raise SheetError("It has a header, but no questions under it.")
    if len(entries) > MAX_ROWS:
        raise SheetError(TOO_MANY_ROWS)
    return Sheet(tuple(entries), tuple(notes))


def _entries(tab: Tab, header: Header, label: str) -> Iterator[Entry]:
    rows = [row for row in tab.rows if row.number > header.row.number]
    if tab.separator == ",":
        rows = [_rejoined(row, header.columns.get("question", 0)) for row in rows]
    if rows and len(header.row.cells) < 2:
        header = _question_then_answer(header, rows)
    for row in rows:
        place = Place(row.number, label)
        if again := _header_again(row, header):
            header = again
        elif _is_begun(row, header):
            try:
                yield _entry(place, row, header, tab.separator)
            except RowError as error:
                yield Entry(place, row[header.columns["question"]].text, fault=str(error))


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
        return again if again.known > 1 else header
    return again if again.known >= max(2, header.known) else None


def _is_begun(row: Row, header: Header) -> bool:
    """Templates come with their spare rows already numbered and timed."""
    cells = (row[column] for column in (*header.columns.values(), *header.choices.values()))
    return any(cell.text.strip("-: ") or cell.fault for cell in cells)


def _rejoined(row: Row, column: int) -> Row:
    """Puts back together a problem such as limit(1/x, x, 2), typed into a CSV file with no quotes."""
    first = row[column].text
    if first.count("(") <= first.count(")") and "=" not in first:
        return row
    for last in range(column + 1, min(column + _MOST_PIECES, max(row.cells)) + 1):
        joined = ", ".join(row[piece].text for piece in range(column, last + 1))
        could_be_the_answer = not re.search(r"[)=]", row[last].text)
        is_closed = joined.count("(") == joined.count(")")
        if is_closed and not could_be_the_answer and as_maths(joined) and not as_maths(first):
            before = {place: cell for place, cell in row.cells.items() if place < column}
            after = {place - last + column: cell for place, cell in row.cells.items() if place > last}
            return replace(row, cells={**before, column: Cell(joined), **after})
    return row


def _entry(place: Place, row: Row, header: Header, separator: str) -> Entry:
    def cell(role: str) -> Cell:
        return row[header.columns.get(role)]

    question = " ".join(undamaged(cell("question"), "question").split())
    if not question:
        raise RowError("The question is empty.")
    if separator and max(row.cells) > max(header.row.cells):
        raise RowError(
            "The row has more cells than there are columns, so its answer is in doubt. "
            "Put any text that holds a comma or other separator in quotation marks."
        )
    stated = undamaged(cell("answer"), "answer")
    return Entry(
        place,
        question,
        _chosen(stated, row, header) if header.choices else (stated,) if stated else (),
        undamaged(cell("difficulty"), "difficulty"),
        "" if cell("topic").fault else " ".join(cell("topic").text.split()),
        "" if cell("solution").fault else cell("solution").text,
        had_choices=any(column in row.cells for column in (*header.choices.values(), *header.distractors)),
    )


def _chosen(stated: str, row: Row, header: Header) -> tuple[str, ...]:
    """The text of the choice that is marked correct. It is never the mark itself."""
    choices = {number: row[column] for number, column in header.choices.items() if column in row.cells}
    if not stated:
        return ()
    # Under any other heading, 2 may be the second choice or the choice that says 2.
    as_value = [stated] if not header.numbered and Cell(stated) in choices.values() else []
    marks = [stated] if _CHOSEN.fullmatch(stated) else re.split(r" ?[,;.&] ?| and | ", stated.strip(",;. "))
    numbers = [choice_number(mark[1]) if mark else 0 for mark in map(_CHOSEN.fullmatch, marks)]
    if not all(number in choices for number in numbers):
        if as_value:
            return (stated,)
        there = ", ".join(map(str, sorted(choices))) or "none"
        raise RowError(
            f"The correct answer should be the number of a choice ({there}), not {quoted(stated)}."
        )
    texts = {undamaged(choices[number], "answer") for number in numbers}
    if len(texts) > 1:
        raise RowError(f"Several choices are marked correct ({stated}), but a question has only one card.")
    return tuple(dict.fromkeys([*texts, *as_value]))
