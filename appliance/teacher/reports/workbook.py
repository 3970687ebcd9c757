"""The report as an Excel workbook, with a sheet for each table."""

import io
from datetime import date
from typing import Any

from xlsxwriter import Workbook

from appliance.teacher.reports.summary import Report
from appliance.teacher.reports.tables import SHARE_RIGHT, TOPICS_TABLE, Row, tables

_BLUE = "#0064aa"
_WIDEST = 60  # characters


def render(report: Report) -> bytes:
    file = io.BytesIO()
    with Workbook(file, {"in_memory": True, "default_date_format": "yyyy-mm-dd"}) as book:
        heading = book.add_format({"bold": True, "font_color": "white", "bg_color": _BLUE})
        for name, rows in tables(report).items():
            sheet = book.add_worksheet(name)
            sheet.write_row(0, 0, list(rows[0]), heading)
            _fill(sheet, rows)
            if name == TOPICS_TABLE:
                sheet.insert_chart(len(rows) + 2, 0, _chart(book, rows))
    return file.getvalue()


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
