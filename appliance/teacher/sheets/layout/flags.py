"""A column headed "Correct" that says whether the answer beside it is right, and is not the answer itself."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from appliance.teacher.sheets.cells import Cell, Row
from appliance.teacher.sheets.layout.columns import Header
from appliance.teacher.sheets.layout.headings import plain

_YES = {"1", "y", "yes", "true", "x", "*", "✓", "✔", "correct", "right"}
_NO = {"", "0", "n", "no", "false", "✗", "✘", "incorrect", "wrong"}
_MOST_WRONG = 8


def with_flags_read(header: Header, rows: Sequence[Row]) -> tuple[Header, Sequence[Row]]:
    """Such a sheet may give each choice a row. Those of one question become one row, with wrong answers."""
    names = {column: plain(cell.text) for column, cell in header.row.cells.items()}
    flag = next((column for column, name in names.items() if name in ("correct", "iscorrect", "right")), None)
    beside = [
        column for column, name in names.items() if re.search("(?:answer|option|choice|response)$", name)
    ]
    flags = {row[flag].text.casefold() for row in rows}
    if flag is None or len(beside) != 1 or header.choices or not flags <= _YES | _NO or flags == {""}:
        return header, rows
    questions = list(_questions(rows, header.columns["question"]))
    if header.columns.get("choices") == beside[0] and len(questions) == len(rows):
        return header, rows  # each row lists its choices, and the key picks one
    wrong = tuple(range(max(names) + 1, max(names) + 1 + _MOST_WRONG))
    kept = {role: column for role, column in header.columns.items() if role != "choices"}
    header = replace(
        header,
        row=replace(header.row, cells={**header.row.cells, **dict.fromkeys(wrong, Cell("Wrong"))}),
        columns={**kept, "answer": beside[0]},
        distractors=wrong,
        unused=tuple(text for text in header.unused if plain(text) not in (names[flag], names[beside[0]])),
    )
    return header, [_as_one(group, flag, beside[0], wrong) for group in questions]


def _questions(rows: Sequence[Row], column: int) -> Iterator[list[Row]]:
    group: list[Row] = []
    for row in rows:
        if group and row[column].text not in ("", group[0][column].text):
            yield group
            group = []
        group.append(row)
    yield group


def _as_one(group: list[Row], flag: int, answer: int, wrong: tuple[int, ...]) -> Row:
    right = [row[answer] for row in group if row[flag].text.casefold() in _YES]
    others = [row[answer] for row in group if row[flag].text.casefold() in _NO]
    fault = (
        "is marked correct on several rows, but players pick only one" if right else "is not marked correct"
    )
    key = right[0] if len(set(right)) == 1 else Cell("", fault)
    return replace(group[0], cells={**group[0].cells, answer: key, **dict(zip(wrong, others, strict=False))})
