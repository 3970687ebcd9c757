"""Notation that the parser does not read, such as a matrix. Each is rebuilt from parts that it does read."""

import re
from collections.abc import Callable
from typing import TypeAlias

Formula: TypeAlias = Callable[[str], str]  # empty unless it understands all of the text

ENVIRONMENT = r"\\begin\{(cases|[pbv]matrix)\}(.*?)\\end\{(?:cases|[pbv]matrix)\}"

_LIMIT = r"\{[^{}]*\}|\([^()]*\)|-?\d+(?:\.\d+)?|-?\\[a-z]+|-?[^\s^_]"
_CONDITION = re.compile(r"^(?:\\text\{ ?(?:if|for|when) ?\}|if |for |when )")
_MOST_CELLS = 16


def rebuilt(text: str, formula: Formula, stand_in: Callable[[str], str]) -> str:
    """With `stand_in(latex)` in place of each one that is understood."""

    def replaced(build: Callable[[re.Match[str], Formula], str]) -> Callable[[re.Match[str]], str]:
        return lambda found: stand_in(written) if (written := build(found, formula)) else found[0]

    for pattern, build in _BUILDERS.items():
        text = re.sub(pattern, replaced(build), text)
    return text


def _accented(found: re.Match[str], _: Formula) -> str:
    return rf"\{found[1]}{{{found[2]}}}"


def _binomial(found: re.Match[str], formula: Formula) -> str:
    top, bottom = formula(found[1]), formula(found[2])
    return top and bottom and rf"\binom{{{top}}}{{{bottom}}}"


def _integral(found: re.Match[str], formula: Formula) -> str:
    """Its limits may be letters, and its body a function that is not given."""
    ends = [_end(end, formula) for end in found.groups()[:2] if end]
    body = formula(found[3])
    if not body or not all(ends):
        return ""
    body = (
        rf"\left({body}\right)"
        if re.search(r"(?<=\S) ?[-+]", re.sub(r"\(.*\)|\{.*\}", "x", found[3]))
        else body
    )
    return rf"\int{'_{{{}}}^{{{}}}'.format(*ends) if ends else ''} {body}\,d{found[4]}"


def _sum(found: re.Match[str], formula: Formula) -> str:
    """Only its sign and limits. What is summed follows as it was typed."""
    first, last = _end(found[1], formula), _end(found[2], formula)
    return first and last and rf"\sum_{{{first}}}^{{{last}}}"


def _recurring(found: re.Match[str], _: Formula) -> str:
    return rf"{found[1]}\overline{{{found[2]}}}"


def _end(text: str, formula: Formula) -> str:
    text = text[1:-1] if text[0] in "{(" else text
    endless = re.fullmatch(r"(-?)(?:\\infty|∞|inf)", text)
    return rf"{endless[1]}\infty" if endless else formula(text)


def _table(found: re.Match[str], formula: Formula) -> str:
    rows = [[cell.strip(" ,.") for cell in row.split("&")] for row in found[2].split("\\\\") if row.strip()]
    if not 0 < sum(map(len, rows)) <= _MOST_CELLS or len(set(map(len, rows))) > 1:
        return ""
    cells = [[_cell(cell, formula) for cell in row] for row in rows]
    inside = r" \\ ".join((r" & \;" if found[1] == "cases" else " & ").join(row) for row in cells)
    return rf"\begin{{{found[1]}}} {inside} \end{{{found[1]}}}" if all(map(all, cells)) else ""


def _cell(text: str, formula: Formula) -> str:
    is_the_rest = text in ("otherwise", r"\text{otherwise}")
    return r"\text{otherwise}" if is_the_rest else formula(_CONDITION.sub("", text))


_BUILDERS: dict[str, Callable[[re.Match[str], Formula], str]] = {
    ENVIRONMENT: _table,
    rf"(?:\\int|∫)(?:_({_LIMIT})\^({_LIMIT}))? ?(?![_^])(.+?) ?(?:\\[,; ] ?)?d([a-z])(?![a-z])": _integral,
    rf"(?:\\sum|[∑Σ])_({_LIMIT})\^({_LIMIT})": _sum,
    r"(\d+\.\d*)\\(?:overline|bar)\{(\d+)\}": _recurring,
    r"\\binom\{([^{}]*)\}\{([^{}]*)\}": _binomial,
    r"\\(vec|bar|hat|overline|overrightarrow) ?\{([a-zA-Z]{1,3})\}": _accented,
}
