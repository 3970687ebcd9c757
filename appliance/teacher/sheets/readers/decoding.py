"""Text in whatever encoding it was saved."""

import codecs
import re

from appliance.teacher.sheets.cells import SheetError

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_BINARY = re.compile("[\x00-\x08\x0e-\x19]")
_NOT_UTF8 = re.compile("[\udc80-\udcff]+")
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)  # round a table that was copied from a chat or a wiki


def as_text(raw: bytes) -> str:
    """With one kind of line ending, and no null characters."""
    text = _decoded(raw).replace("\r\n", "\n").replace("\r", "\n").rstrip("\0")
    start = text[:4096]
    if len(_BINARY.findall(start)) > 2 + len(start) / 50:
        raise SheetError("It is neither text nor a spreadsheet. Save the questions as .xlsx, .ods or .csv.")
    text = text.replace("\0", "")
    return _FENCE.sub("", text) if "```" in text else text


def _decoded(raw: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if raw.startswith(mark):
            return raw.decode(encoding, errors="replace")
    start = raw[:4096]
    for high_bytes, encoding in ((start[1::2], "utf-16-le"), (start[::2], "utf-16-be")):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return raw.decode(encoding, errors="replace")
    # Excel for Mac's older format is the only one that still ends lines with a bare return.
    legacy = "mac-roman" if b"\r" in raw and b"\n" not in raw else "cp1252"
    text = raw.decode("utf-8-sig", errors="surrogateescape")
    stray_bytes = {0xDC00 + byte: bytes([byte]).decode(legacy, "replace") for byte in range(128, 256)}
    return text.translate(stray_bytes) if _NOT_UTF8.search(text) else text
