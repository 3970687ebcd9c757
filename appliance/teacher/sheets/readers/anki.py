"""Anki's text export, whose first lines, such as "#separator:tab", say what its columns hold."""

import re
from collections.abc import Iterator
from dataclasses import replace

from appliance.teacher.sheets.cells import Cell, Row, Tab, filled, text_cell
from appliance.teacher.sheets.layout.columns import as_header
from appliance.teacher.sheets.readers import delimited

_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}
_NOT_FIELDS = ("guid column", "notetype column", "deck column", "tags column")
_SETTING = re.compile(
    rf"^#(separator|html|tags|columns|notetype|deck|{'|'.join(_NOT_FIELDS)}):(.*)",
    re.IGNORECASE | re.MULTILINE,
)
_COMMENT = re.compile(r"^#(?!\d).*", re.MULTILINE)
_CLOZE = re.compile(r"\{\{c\d+::(.*?)(?:::.*?)?\}\}(?!\})", re.DOTALL)


def is_anki(start: str) -> bool:
    return bool(_SETTING.search(start))


def read(text: str) -> Tab:
    settings = {name.lower(): value for name, value in _SETTING.findall(text[:4096])}
    text, named = _COMMENT.sub("", text), settings.get("separator", "")
    literal = named if len(named) == 1 and not named.isalnum() and named != '"' else ""
    tab = delimited.table(text, _SEPARATORS.get(named.strip("\t ,;").lower(), literal))
    special = {
        name: int(settings[name]) - 1
        for name in _NOT_FIELDS
        if re.fullmatch(r" ?[1-9]\d? *", settings.get(name, ""))
    }
    header = Row(0, dict(enumerate(map(text_cell, settings.get("columns", "").split(tab.separator)))))
    if as_header(header):
        return replace(tab, rows=(header, *tab.rows))
    front, back = [column for column in range(len(special) + 2) if column not in special.values()][:2]
    header = Row(0, {0: Cell("Question"), 1: Cell("Answer"), 2: Cell("Topic")})
    return Tab("", (header, *_cards(tab, front, back, special.get("tags column"))))


def _cards(tab: Tab, front: int, back: int, tags: int | None) -> Iterator[Row]:
    for row in tab.rows:
        question, answer = row[front], row[back]
        if hidden := _CLOZE.findall(question.text):
            question = Cell(_CLOZE.sub("___", question.text))
            answer = Cell(
                hidden[0], "is several blanks, but players pick only one answer" * (len(hidden) > 1)
            )
        topic = Cell(row[tags].text.partition(" ")[0].rpartition("::")[2].replace("_", " "))
        yield Row(row.number, filled(enumerate((question, answer, topic))))
