"""HTML, and Anki's own marks, as the plain text that they show."""

import html
import re
from dataclasses import replace
from urllib.parse import unquote

from appliance.teacher.sheets.cells import Cell, Row, Tab
from appliance.teacher.sheets.readers.formatting import Run, rich_cell

_MARKS = {"sup": "^", "sub": "_"}
_STRUCK = ("s", "del", "strike")
_BREAKS = ("br", "div", "p", "li", "ul", "ol", "hr", "h1", "h2", "h3", "h4", "center", "blockquote")
_PLAIN = ("a", "b", "i", "u", "em", "strong", "span", "font", "code", "pre", "big", "small", "mark", "var")
_UNREADABLE = {"table": "an HTML table", "math": "MathML", "svg": "an SVG drawing"}
_NAMES = "|".join((*_MARKS, *_STRUCK, *_BREAKS, *_PLAIN, *_UNREADABLE, "img", "anki-mathjax"))
_TAG = re.compile(
    rf"""<(/?)({_NAMES})((?:\s+[\w:-]+=(?:"[^"]*"|'[^']*'|[^\s<>"']+))*)\s*/?>""", re.IGNORECASE
)
_ENTITY = re.compile(r"&(?:#\d{1,6}|#x[0-9a-fA-F]{1,5}|[a-zA-Z][a-zA-Z0-9]{1,9});")
_SOURCE = re.compile(r"""src=(?:"([^"]*)"|'([^']*)'|(\S+))""", re.IGNORECASE)
_ANKI = {
    re.compile(r"\[\$\$?\]|<anki-mathjax[^<>]*>"): r"\\(",
    re.compile(r"\[/\$\$?\]|</anki-mathjax>"): r"\\)",
    re.compile(r"\[/?latex\]|\[sound:[^\]]*\]", re.IGNORECASE): "",
}
_MAY_BE_MARKED = re.compile(r"[<&\[]")


def without_markup(tab: Tab) -> Tab:
    return replace(tab, rows=tuple(map(_plain_row, tab.rows)))


def _plain_row(row: Row) -> Row:
    marked = [
        column for column, cell in row.cells.items() if _MAY_BE_MARKED.search(cell.text) and not cell.fault
    ]
    if not marked:
        return row
    cells, pictures = dict(row.cells), list(row.pictures)
    for column in marked:
        plain, names = _plain(cells[column].text)
        cells[column] = replace(plain, struck=plain.struck or cells[column].struck)
        pictures += [(column, name) for name in names]
    kept = {column: cell for column, cell in cells.items() if cell.text or cell.fault}
    return replace(row, cells=kept, pictures=tuple(pictures))


def _plain(text: str) -> tuple[Cell, list[str]]:
    """With the names of its pictures."""
    for mark, meaning in _ANKI.items():
        text = mark.sub(meaning, text)
    runs, pictures, position = [], [], 0
    looks = [("", Run(""))]  # the open tags, each with the look of what is inside it
    for tag in _TAG.finditer(text):
        closes, name, attributes = tag[1], tag[2].lower(), tag[3]
        if len(name) == 1 and not closes and f"</{name}>" not in text.lower() and tag.start():
            continue  # a<b>c may be maths
        runs.append(looks[-1][1]._replace(text=_unescaped(text[position : tag.start()])))
        position = tag.end()
        if name in _UNREADABLE:
            return Cell(_TAG.sub(" ", text), f"holds {_UNREADABLE[name]}, which is not read. Type it out"), []
        if name in _BREAKS:
            runs.append(Run("\n"))
        elif name == "img":
            pictures += [unquote(_unescaped("".join(source))) for source in _SOURCE.findall(attributes)]
        elif not closes:
            looks.append((name, _inside(name, attributes, looks[-1][1])))
        elif name in (opened := [each for each, _ in looks]):
            del looks[len(opened) - 1 - opened[::-1].index(name) :]
    return rich_cell([*runs, looks[-1][1]._replace(text=_unescaped(text[position:]))]), pictures


def _inside(name: str, attributes: str, outer: Run) -> Run:
    height = re.search(r"vertical-align: ?(sup|sub)", attributes)
    mark = _MARKS.get(height[1] if height else name, outer.mark)
    return Run("", mark, outer.struck or name in _STRUCK or "line-through" in attributes)


def _unescaped(text: str) -> str:
    """Only whole entities, or the "&not" in "a&notb" would become a sign."""
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
