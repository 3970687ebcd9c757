"""Class lists as schools export them. Only the names are read; every other column stays in the file."""

import io
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from appliance.records.classes.roll import ClassError, folded
from appliance.teacher.classes.headings import Columns, columns_named
from appliance.teacher.sheets.cells import HEADER_WITHIN, MAX_MEGABYTES, Row, SheetError, Tab, quoted
from appliance.teacher.sheets.readers import delimited
from appliance.teacher.sheets.readers.decoding import as_text
from appliance.teacher.sheets.readers.files import read_stream

_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"<?xml")
_ONE_COLUMN = "\0"
_ADD_A_HEADER = "Put “Name” above the names, or “First name” and “Last name”."
_SAVE_AS_UTF8 = "Save it as .xlsx, or as “CSV UTF-8”."

_TITLE = re.compile(
    r"(?i)\b(class|roster|register|list|students|pupils|period|grade|year|room|term|school|teacher|maths?"
    r"|mathematics|algebra|calculus|report|export(ed)?)\b|:|^#|^sep=|^\d|\d\w"
)
_NO_PUPIL = re.compile(
    r"(?i)((grand |sub)?totals?|average|points possible|end of (report|list))\b.*|#.*|[\W_]+"
    r"|(count|page|printed|generated|exported|number|males?|females?|source|notes?)\b.*[\d:].*"
    r"|\d+ (students|pupils|rows|records)\b.*"
)
_GARBLED = re.compile(r"[À-ÿ]{4}|[ƒ†‡ˆ‰˜™\xa1-\xb3\xb5\xb6\xb8-\xbf×÷]")
_BULLET = re.compile(r"^(\d{1,2}[.)]|[-•*]) +")
_NOT_A_NAME = re.compile(r"[\W\d_]*|\S+@\S+|\S*\d\S*")


@dataclass(frozen=True)
class ClassList:
    title: str  # the tab or the class that it was under, where the file has several
    names: tuple[str, ...]
    notes: tuple[str, ...] = ()  # on rows that were left out


def read_lists(path: Path) -> list[ClassList]:
    try:
        with path.open("rb") as file:
            return lists_in(file.read(MAX_MEGABYTES * 1_000_000 + 1), path.name)
    except OSError as error:
        raise ClassError(f"{path.name} cannot be read: {error.strerror}.") from error


def lists_in(raw: bytes, file_name: str = "The list") -> list[ClassList]:
    """One for each tab with names. With a column of classes, the whole list and then each class's."""
    try:
        if raw.startswith(_NOT_TEXT) or len(raw) > MAX_MEGABYTES * 1_000_000:
            tabs = [tab for tab in read_stream(io.BytesIO(raw)) if tab.rows]
        else:
            tabs = [_split(as_text(raw))]
        tabs = [tab for tab in tabs if _header(tab.rows)] or tabs
        lists = [
            each for tab in tabs for each in _lists(tab, tab.name if len(tabs) > 1 else "") if each.names
        ]
        if not lists:
            raise SheetError("It has no names in it.")
        _check_encoding(raw, lists[0].names)
    except SheetError as error:
        raise ClassError(f"{file_name}: {str(error).replace('the questions', 'the list')}") from error
    return lists


def list_for(class_name: str, lists: Sequence[ClassList]) -> ClassList:
    """The part of the file that is headed with this class's name, or else all of it."""
    for title in (folded(class_name), ""):
        if found := [each for each in lists if folded(each.title) == title]:
            return found[0]
    if len(lists) == 1:
        return lists[0]
    titles = ", ".join(quoted(each.title) for each in lists)
    raise ClassError(f"The file has several lists: {titles}. Give the class one of those names.")


def _split(text: str) -> Tab:
    """By the separator that shows the widest header. A comma and a space may be in a name: Okafor, Ada."""
    tabs = [delimited.table(text, mark) for mark in (_ONE_COLUMN, "\t", ";", ",", "|")]
    headed = [(len(header[0].cells), tab) for tab in tabs if (header := _header(tab.rows))]
    for tab in tabs[1:]:
        mark = re.escape(tab.separator) + (r"(?! )" if tab.separator == "," else "")
        widest = max((width for width, _ in headed), default=0)
        if widest < 2 and 2 * len(re.findall(f"(?m)^.*{mark}", text)) > len(tab.rows):
            return tab
    return max(headed, key=lambda each: each[0])[1] if headed else tabs[0]


def _header(rows: Sequence[Row]) -> tuple[Row, Columns] | None:
    """The widest, since a title such as "Students" can look like one."""
    found = [(row, columns) for row in rows[:HEADER_WITHIN] if (columns := columns_named(row))]
    return max(found, key=lambda each: len(each[0].cells), default=None)


def _lists(tab: Tab, title: str) -> list[ClassList]:
    notes: list[str] = []
    if header := _header(tab.rows):
        columns = header[1]
        rows = [row for row in tab.rows if row.number > header[0].number and not columns_named(row)]
        _check_in_step(tab, header[0], rows)
    else:
        rows = _below_the_title(tab.rows, notes)
        columns = _columns_of(rows)
    names: list[str] = []
    classes: dict[str, list[str]] = defaultdict(list)
    for row in rows:
        if name := _name(row, columns, notes):
            names.append(name)
            classes[row[columns.group].text].append(name)
    parts = [ClassList(part, tuple(own), tuple(notes)) for part, own in classes.items() if part]
    return [ClassList(title, tuple(names), tuple(notes)), *(parts if len(parts) > 1 else ())]


def _name(row: Row, columns: Columns, notes: list[str]) -> str:
    name, cells = _BULLET.sub("", columns.name(row)), [row[column] for column in columns.used]
    if row.hidden or any(cell.struck and not cell.text for cell in cells):
        notes.append(f"Row {row.number} is {'hidden' if row.hidden else 'struck out'}, and was left out.")
    elif fault := next((cell.fault for cell in cells if cell.fault), ""):
        raise SheetError(f"The name in row {row.number} {fault}.")
    elif not name:
        notes.append(f"Row {row.number} has no name, and was left out.")
    elif _NO_PUPIL.fullmatch(name):
        notes.append(f"Row {row.number}, {quoted(name)}, is not a name, and was left out.")
    else:
        return name
    return ""


def _check_in_step(tab: Tab, header: Row, rows: Sequence[Row]) -> None:
    """A comma in a name that is not in quotes pushes the rest of its row one column along."""
    for row in rows if tab.separator else ():
        if max(row.cells, default=0) > max(header.cells):
            raise SheetError(
                f"Row {row.number} has more columns than the header. Give each column a heading, "
                "and put a name that has a comma in quotation marks."
            )


def _below_the_title(rows: Sequence[Row], notes: list[str]) -> list[Row]:
    """With no header. A title is narrower than the list, or reads like one when the names do not."""

    def reads_like_a_title(row: Row) -> bool:
        return bool(_TITLE.search(_BULLET.sub("", " ".join(cell.text for cell in row.cells.values()))))

    wide = 2 * sum(len(row.cells) > 1 for row in rows) > len(rows)
    all_alike = not wide and len(rows) > 1 and all(map(reads_like_a_title, rows))
    for place, row in enumerate(rows):
        if all_alike or len(row.cells) > 1 or not reads_like_a_title(row):
            return list(rows[place:])
        text = " ".join(cell.text for cell in row.cells.values())
        notes.append(f"Row {row.number}, {quoted(text)}, was taken for a title.")
    return []


def _columns_of(rows: Sequence[Row]) -> Columns:
    """With no header: the one or two columns of words, beside any numbers and addresses."""
    texts: dict[int, list[str]] = defaultdict(list)
    for row in rows:
        for column, cell in row.cells.items():
            texts[column].append(cell.text)
    if len(texts) < 2:
        return Columns(tuple(texts))
    unlike = {column: [bool(_NOT_A_NAME.fullmatch(text)) for text in own] for column, own in texts.items()}
    words = sorted(column for column, own in unlike.items() if 2 * sum(own) < len(own))
    repetitive = any(2 * len(set(texts[column])) <= len(texts[column]) for column in words)
    strange_header = any(not own[0] and all(own[1:]) for own in unlike.values() if len(own) > 1)
    if len(words) not in (1, 2) or (len(words) == 2 and repetitive) or strange_header:
        raise SheetError(f"It is not clear which columns hold the names. {_ADD_A_HEADER}")
    return Columns((words[0],), words[1] if len(words) == 2 else None)


def _check_encoding(raw: bytes, names: Sequence[str]) -> None:
    """An old encoding is read as Western. Another alphabet then comes out as accents and signs."""
    is_old = b"\0" not in raw and raw.decode(errors="ignore").encode() != raw
    for name in names:
        if "\N{REPLACEMENT CHARACTER}" in name:
            raise SheetError(f"A letter of {quoted(name)} was lost in saving. {_SAVE_AS_UTF8}")
        if is_old and _GARBLED.search(name):
            raise SheetError(f"Its alphabet cannot be told: one name reads {quoted(name)}. {_SAVE_AS_UTF8}")
