"""Opens a file of any kind that we read. Its contents say which kind it is; its name may be wrong."""

import io
import zipfile
import zlib
from pathlib import Path
from typing import BinaryIO
from xml.etree.ElementTree import ParseError

from appliance.teacher.sheets.cells import (
    HEADER_WITHIN,
    MAX_MEGABYTES,
    MAX_ROWS,
    MAX_UNPACKED_MEGABYTES,
    TOO_MANY_ROWS,
    Row,
    SheetError,
    Tab,
)
from appliance.teacher.sheets.readers import delimited, ods, xlsx

SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".ods", ".xls")  # .xls only to say what to do with it

_SAVE_AS = "Save the questions as .xlsx, .ods or .csv."
_OTHER_KINDS = {
    b"\xd0\xcf\x11\xe0": "It is an old Office file (.xls or .doc), or has a password.",
    b"%PDF": "It is a PDF.",
    b"{\\rtf": "It is a word processor's file.",
    b"<?xml": "It is XML.",
}
# What zipfile, the XML parser and our readers raise on a workbook that is cut short or malformed.
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    ParseError,
    EOFError,
    LookupError,
    ValueError,
    RuntimeError,
    OSError,
)


def read_file(path: Path) -> list[Tab]:
    try:
        with path.open("rb") as file:
            return read_stream(file)
    except OSError as error:
        raise SheetError(f"It cannot be read: {error.strerror}.") from error


def read_stream(stream: BinaryIO) -> list[Tab]:
    """The tabs that have anything on them."""
    raw = stream.read(MAX_MEGABYTES * 1_000_000 + 1)
    if len(raw) > MAX_MEGABYTES * 1_000_000:
        raise SheetError(f"It is larger than {MAX_MEGABYTES} MB. Take out any pictures, or split it.")
    for signature, kind in _OTHER_KINDS.items():
        if raw.startswith(signature):
            raise SheetError(f"{kind} {_SAVE_AS}")
    tabs = _workbook(raw) if raw.startswith(b"PK\x03\x04") else [delimited.read(raw)]
    if not any(tab.rows for tab in tabs):
        raise SheetError("It is empty.")
    return tabs


def _workbook(raw: bytes) -> list[Tab]:
    tabs: dict[str, list[Row]] = {}
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as book:
            if sum(part.file_size for part in book.infolist()) > MAX_UNPACKED_MEGABYTES * 1_000_000:
                raise SheetError(
                    f"It unpacks to more than {MAX_UNPACKED_MEGABYTES} MB. Copy the questions to a new sheet."
                )
            if xlsx.WORKBOOK in book.namelist():
                rows = xlsx.rows(book)
            elif ods.is_spreadsheet(book):
                rows = ods.rows(book)
            else:
                raise SheetError(f"It is not a spreadsheet that can be read here. {_SAVE_AS}")
            for count, (name, row) in enumerate(rows):
                if count == MAX_ROWS + HEADER_WITHIN:
                    raise SheetError(TOO_MANY_ROWS)
                tabs.setdefault(name, []).append(row)
    except _DAMAGE as error:
        raise SheetError("It is damaged, or was not copied to the end. Save it again.") from error
    return [Tab(name, tuple(tab)) for name, tab in tabs.items()]
