"""An Excel workbook's pictures: floating over its cells, or placed in them, which openpyxl does not read."""

import posixpath
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from appliance.teacher.sheets.cells import Placed

_USUAL_HEIGHT = 15.0  # of a row, in points
_UNITS_A_POINT = 12_700
_OVERHANG = 0.7  # a picture that starts this far down a row, and runs on, was meant for the next
_RICH = "xl/richData/"


class Pictures:
    def __init__(self, book: ZipFile) -> None:
        self._book, self._parts = book, set(book.namelist())
        self._bytes = cache(book.read)

    def over_cells(self, tab: str, heights: Mapping[int, float]) -> Iterator[tuple[int, Placed]]:
        """Each with its row."""
        for drawing in self._links(tab).values():
            if not (drawing.startswith("xl/drawings/") and drawing.endswith(".xml")):
                continue
            links = self._links(drawing)
            for anchor in self._xml(drawing):
                picture = anchor.find(".//{*}blip")
                path = None if picture is None else links.get(_link(picture, "embed"))
                if path and anchor.find("{*}from") is not None:
                    column = int(anchor.findtext("{*}from/{*}col", "0"))
                    yield _row(anchor, heights), (column, self._bytes(path))

    def in_cell(self, number: int) -> bytes | None:
        path = self._in_cells.get(number)
        return self._bytes(path) if path else None

    @cached_property
    def _in_cells(self) -> dict[int, str]:
        """A cell names a piece of metadata, which names a rich value, which names a link to the file."""
        if not {"xl/metadata.xml", f"{_RICH}rdrichvalue.xml", f"{_RICH}richValueRel.xml"} <= self._parts:
            return {}
        metadata, links = self._xml("xl/metadata.xml"), self._links(f"{_RICH}richValueRel.xml")
        paths = dict(
            enumerate(links.get(_link(each, "id")) for each in self._xml(f"{_RICH}richValueRel.xml"))
        )
        values = [value.findtext("{*}v", "") for value in self._xml(f"{_RICH}rdrichvalue.xml")]
        blocks = [values[int(block.attrib["i"])] for block in metadata.iterfind(".//{*}rvb")]
        named = (blocks[int(each.attrib["v"])] for each in metadata.iterfind("{*}valueMetadata/{*}bk/{*}rc"))
        return {
            number: path
            for number, link in enumerate(named, 1)
            if link.isdecimal() and (path := paths.get(int(link)))
        }

    def _xml(self, part: str) -> Element:
        return fromstring(self._book.read(part))

    def _links(self, part: str) -> dict[str, str]:
        """The parts of the workbook that this one points to. A link to anything outside is left alone."""
        folder, name = posixpath.split(part)
        listing = f"{folder}/_rels/{name}.rels"
        targets = {
            link.get("Id", ""): posixpath.normpath(posixpath.join("/", folder, link.get("Target", "")))[1:]
            for link in (self._xml(listing) if listing in self._parts else ())
        }
        return {link: path for link, path in targets.items() if path in self._parts}


def _link(element: Element, name: str) -> str:
    return next((value for key, value in element.items() if key.endswith("}" + name)), "")


def _row(anchor: Element, heights: Mapping[int, float]) -> int:
    row = int(anchor.findtext("{*}from/{*}row", "0")) + 1
    down = int(anchor.findtext("{*}from/{*}rowOff", "0")) / _UNITS_A_POINT
    runs_on = int(anchor.findtext("{*}to/{*}row", str(row))) >= row
    return row + (runs_on and down > _OVERHANG * heights.get(row, _USUAL_HEIGHT))
