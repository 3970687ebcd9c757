"""The report as CSV: one rectangle, whose first column says which table each row belongs to."""

import csv
import io
from collections.abc import Mapping, Sequence

from appliance.teacher.reports.summary import Report
from appliance.teacher.reports.tables import Cell, Row, tables

_FIRST = ("Table", "Topic", "Method", "Question", "Answers")


def render(report: Report) -> bytes:
    first = (_FIRST[0], "Class", "Pupil", *_FIRST[1:]) if report.pupils else _FIRST
    return render_tables(tables(report), first)


def render_tables(every: Mapping[str, list[Row]], first: Sequence[str] = ()) -> bytes:
    rows: list[Row] = [{"Table": name, **row} for name, table in every.items() for row in table]
    headings = dict.fromkeys([*first, *(heading for row in rows for heading in row)])
    text = io.StringIO()
    writer = csv.DictWriter(text, list(headings))
    writer.writeheader()
    writer.writerows({heading: _inert(cell) for heading, cell in row.items()} for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")  # without the mark, Excel garbles ∞


def _inert(cell: Cell) -> Cell:
    """A spreadsheet would run text that starts like a formula, unless an apostrophe comes first."""
    if not isinstance(cell, str):
        return cell
    text = " ".join(cell.replace("\0", " ").split())
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text
