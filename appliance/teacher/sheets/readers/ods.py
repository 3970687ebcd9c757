"""The cells of an OpenDocument spreadsheet, a row at a time."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from appliance.teacher.sheets.cells import (
    DATE,
    MAX_COLUMNS,
    Cell,
    Row,
    error_cell,
    filled,
    number_cell,
    scripted,
    text_cell,
)

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": " ", f"{_TEXT}line-break": "\n"}


def is_spreadsheet(book: ZipFile) -> bool:
    return "mimetype" in book.namelist() and b"opendocument.spreadsheet" in book.read("mimetype")


def rows(book: ZipFile) -> Iterator[tuple[str, Row]]:
    """Each filled row of each visible tab, with the tab's name."""
    styles: dict[str | None, Element] = {}
    name, number, hidden = "", 1, False
    with book.open("content.xml") as content:
        for event, element in iterparse(content, ("start", "end")):
            if event == "start" and element.tag == f"{_TABLE}table":
                name, number = text_cell(element.get(f"{_TABLE}name", "")).text, 1
                hidden = (
                    _property(styles.get(element.get(f"{_TABLE}style-name")), f"{_TABLE}display") == "false"
                )
            elif event == "end" and element.tag == f"{_STYLE}style":
                styles[element.get(f"{_STYLE}name")] = element
            elif event == "end" and element.tag == f"{_TABLE}table-row":
                repeats = int(element.get(f"{_TABLE}number-rows-repeated", 1))
                if not hidden and (cells := filled(_cells(element, styles))):
                    yield from ((name, Row(number + copy, cells)) for copy in range(repeats))
                number += repeats
                element.clear()


def _property(style: Element | None, name: str) -> str:
    return "" if style is None else next((part.attrib[name] for part in style if name in part.attrib), "")


def _cells(row: Element, styles: dict[str | None, Element]) -> Iterator[tuple[int, Cell]]:
    column = 0
    for element in row:
        end = min(column + int(element.get(f"{_TABLE}number-columns-repeated", 1)), MAX_COLUMNS)
        if element.tag == f"{_TABLE}table-cell" and (cell := _cell(element, styles)) != Cell():
            yield from ((place, cell) for place in range(column, end))
        column = end


def _cell(cell: Element, styles: dict[str | None, Element]) -> Cell:
    shown = text_cell("\n".join(_text(paragraph, styles) for paragraph in cell.iterfind(f"{_TEXT}p")))
    match cell.get(f"{_CALC}value-type") or cell.get(f"{_OFFICE}value-type"):
        case "error":
            return error_cell(shown.text)
        case "date" | "time":
            return Cell(shown.text, DATE)
        case "boolean":
            return Cell(cell.get(f"{_OFFICE}boolean-value", "").upper())
        # A format can dress 1 as TRUE, or 2 as 2π. Then what the teacher saw is what they meant.
        case "float" | "currency" | "percentage" as kind if not re.search(r"[^\W\dE]", shown.text):
            return number_cell(cell.attrib[f"{_OFFICE}value"], percent=kind == "percentage")
    return shown


def _text(element: Element, styles: dict[str | None, Element]) -> str:
    inside = (_text(child, styles) + (child.tail or "") for child in element)
    text = _SPACES.get(element.tag, element.text or "") + "".join(inside)
    height = _property(styles.get(element.get(f"{_TEXT}style-name")), f"{_STYLE}text-position")
    return scripted(
        text, "^" if re.match("super|[1-9]", height) else "_" if re.match("sub|-", height) else ""
    )
