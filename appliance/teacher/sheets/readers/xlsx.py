"""The cells of an Excel workbook, a row at a time.

Read here because importing needs what libraries of values drop: error cells and raised text.
"""

import posixpath
import re
from collections.abc import Iterator
from typing import Literal, TypeAlias
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from appliance.teacher.sheets.cells import (
    DATE,
    Cell,
    Row,
    error_cell,
    filled,
    number_cell,
    scripted,
    text_cell,
)

WORKBOOK = "xl/workbook.xml"

Look: TypeAlias = Literal["number", "percent", "date", "worded"]

# The number formats that a workbook uses without spelling them out.
_BUILT_IN: dict[int, Look] = {
    **dict.fromkeys((9, 10), "percent"),
    **dict.fromkeys((*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59)), "date"),
}
_DECORATION = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].|general')
_MARKS = {"superscript": "^", "subscript": "_"}


def rows(book: ZipFile) -> Iterator[tuple[str, Row]]:
    """Each filled row of each visible tab, with the tab's name."""
    links = list(fromstring(book.read("xl/_rels/workbook.xml.rels")))
    paths = {link.get("Id"): posixpath.join("/xl", link.attrib["Target"]).lstrip("/") for link in links}
    parts = {posixpath.basename(link.attrib["Type"]): paths[link.get("Id")] for link in links}
    shared = _each(book, parts["sharedStrings"], "si") if "sharedStrings" in parts else ()
    strings = [_text(item) for item in shared]
    looks = _looks(fromstring(book.read(parts["styles"]))) if "styles" in parts else {}
    for tab in fromstring(book.read(WORKBOOK)).iterfind("{*}sheets/{*}sheet"):
        if tab.get("state", "visible") != "visible":
            continue
        link = next((value for name, value in tab.items() if name.endswith("}id")), None)
        number = 0
        for row in _each(book, paths[link], "row"):
            number = int(row.get("r", number + 1))
            if cells := filled(_cells(row, strings, looks)):
                yield text_cell(tab.get("name", "")).text, Row(number, cells)


def _each(book: ZipFile, path: str, tag: str) -> Iterator[Element]:
    with book.open(path) as part:
        for _, element in iterparse(part):
            if element.tag.endswith("}" + tag):
                yield element
                element.clear()


def _text(item: Element) -> str:
    pieces = [item.findtext("{*}t", "")]
    for run in item.iterfind("{*}r"):
        height = run.find("{*}rPr/{*}vertAlign")
        mark = "" if height is None else _MARKS.get(height.get("val", ""), "")
        pieces.append(scripted(run.findtext("{*}t", ""), mark))
    return re.sub("_x(00[0-9A-F]{2})_", lambda code: chr(int(code[1], 16)), "".join(pieces))


def _looks(styles: Element) -> dict[int, Look]:
    """How a number is shown in each style, by the style's number."""
    formats = dict(_BUILT_IN)
    for own in styles.iterfind("{*}numFmts/{*}numFmt"):
        formats[int(own.attrib["numFmtId"])] = _look(own.get("formatCode", "").lower())
    used = (int(style.get("numFmtId", 0)) for style in styles.iterfind("{*}cellXfs/{*}xf"))
    return {number: formats.get(code, "number") for number, code in enumerate(used)}


def _look(code: str) -> Look:
    bare = _DECORATION.sub("", code)
    if re.search("[ymdhs]", bare):
        return "date"
    if re.search(r"[^\W\d_e]", re.sub(r"\[[^\]]*\]|general", "", code)):
        return "worded"  # it dresses 1 as TRUE, or 2 as 2π
    return "percent" if "%" in bare else "number"


def _cells(row: Element, strings: list[str], looks: dict[int, Look]) -> Iterator[tuple[int, Cell]]:
    column = -1
    for cell in row.iterfind("{*}c"):
        column = _column(cell.attrib["r"]) if "r" in cell.attrib else column + 1
        if len(cell):
            yield column, _cell(cell, strings, looks.get(int(cell.get("s", 0)), "number"))


def _column(address: str) -> int:
    """0 for A7, 26 for AA7."""
    number = 0
    for letter in address.rstrip("0123456789")[:3].upper():
        number = 26 * number + ord(letter) - ord("A") + 1
    return number - 1


def _cell(cell: Element, strings: list[str], look: Look) -> Cell:
    kind, stored = cell.get("t", "n"), cell.findtext("{*}v", "")
    if (inline := cell.find("{*}is")) is not None:
        return text_cell(_text(inline))
    if kind == "str":
        return text_cell(stored)
    if not stored:
        is_formula = cell.find("{*}f") is not None
        return Cell("", "is a formula that was saved without its result. Type the value" * is_formula)
    match kind:
        case "s":
            return text_cell(strings[int(stored)])
        case "e":
            return error_cell(stored)
        case "b":
            return Cell("TRUE" if stored == "1" else "FALSE")
    if kind == "d" or look == "date":
        return Cell("", DATE)
    if look == "worded":
        return Cell(
            "", "is a number that its format shows with letters. Format the column as Text and type it again"
        )
    return number_cell(stored, percent=look == "percent")
