"""The report as an Excel workbook, with a sheet for each table."""

import io
from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from xlsxwriter import Workbook

from appliance.teacher.reports import words
from appliance.teacher.reports.pupils import ClassReport
from appliance.teacher.reports.summary import Report
from appliance.teacher.reports.tables import SHARE_RIGHT, TOPICS_TABLE, Row, tables
from appliance.teacher.reports.tally import FEW

_BLUE = "#0064aa"
_WIDEST = 60  # characters
_HEADING = {"bold": True, "font_color": "white", "bg_color": _BLUE}
_SHADES: dict[str, dict[str, object]] = {
    "clear": {"bg_color": "#b0321e", "font_color": "white", "bold": True},
    "weak": {"bg_color": "#fbdfae"},
    "fair": {},
    "strong": {"bg_color": "#cfe6f6"},
    "thin": {"font_color": "#6b747d", "italic": True},
}


def render(report: Report) -> bytes:
    return render_tables(tables(report), report.classes)


def render_tables(every: Mapping[str, list[Row]], classes: Sequence[ClassReport] = ()) -> bytes:
    """The `classes` get a grid, after the table of pupils."""
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True, "default_date_format": "yyyy-mm-dd"}) as book:
        heading = book.add_format(_HEADING)
        for name, rows in every.items():
            sheet = book.add_worksheet(name)
            sheet.write_row(0, 0, list(rows[0]), heading)
            _fill(sheet, rows)
            if name == TOPICS_TABLE:
                sheet.insert_chart(len(rows) + 2, 0, _chart(book, rows))
            if name == "Pupils" and classes:
                _grid(book, [group for group in classes if group.pupils])
    return file.getvalue()


def _grid(book: Any, classes: Sequence[ClassReport]) -> None:
    """Pupils by topic, one class under another."""
    sheet, line = book.add_worksheet("Grid"), 2
    heading = book.add_format({**_HEADING, "text_wrap": True, "valign": "top"})
    shades = {name: book.add_format({**look, "align": "center"}) for name, look in _SHADES.items()}
    sheet.write_string(0, 0, f"Per cent of first tries right. Under {FEW} tries, the count is given instead.")
    sheet.set_column(0, 0, 26)
    sheet.set_column(1, max(1, *(len(group.topics) for group in classes)), 14)
    sheet.freeze_panes(0, 1)
    for group in classes:
        sheet.set_row(line, 48)
        for column, text in enumerate([group.name, *(tally.topic for tally in group.topics.values())]):
            sheet.write_string(line, column, _plain(text), heading)
        for pupil in group.pupils:
            line += 1
            sheet.write_string(line, 0, _plain(pupil.name))
            for column, tally in enumerate(map(pupil.topics.get, group.topics), start=1):
                if tally and tally.few:
                    sheet.write_string(line, column, f"{tally.right} of {tally.count}", shades["thin"])
                elif tally:
                    sheet.write_number(line, column, round(100 * tally.share), shades[words.shade(tally)])
        line += 2


def _fill(sheet: Any, rows: list[Row]) -> None:
    for column, heading in enumerate(rows[0]):
        cells = [row[heading] for row in rows]
        longest = max(len(str(cell)) for cell in (heading, *cells))
        sheet.set_column(column, column, min(longest + 4, _WIDEST))
        for line, cell in enumerate(cells, start=1):
            if isinstance(cell, str):
                sheet.write_string(line, column, _plain(cell))  # never `write`, which guesses at formulas
            elif isinstance(cell, date):
                sheet.write_datetime(line, column, cell)
            elif cell is not None:
                sheet.write_number(line, column, cell)
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, len(rows), len(rows[0]) - 1)


def _plain(text: str) -> str:
    """XlsxWriter takes text that begins with <r> for its own markup, and would not escape it."""
    text = text.encode(errors="replace").decode()
    return f" {text}" if text.startswith("<r>") else text


def _chart(book: Any, rows: list[Row]) -> Any:
    column = list(rows[0]).index(SHARE_RIGHT)
    chart = book.add_chart({"type": "bar"})
    chart.add_series(
        {
            "categories": [TOPICS_TABLE, 1, 0, len(rows), 0],
            "values": [TOPICS_TABLE, 1, column, len(rows), column],
            "fill": {"color": _BLUE},
            "gap": 50,
        }
    )
    chart.set_title({"name": "Right answers by topic, %"})
    chart.set_x_axis({"min": 0, "max": 100})
    chart.set_y_axis({"reverse": True})
    chart.set_legend({"none": True})
    chart.set_size({"width": 720, "height": 120 + 24 * len(rows)})
    return chart
