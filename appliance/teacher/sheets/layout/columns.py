"""Finds the header row, and what each column holds."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from appliance.teacher.sheets.cells import HEADER_WITHIN, Row

# Where a header has two names from one list, the earlier is used.
_NAMES = {
    "question": ("question text", "question", "problem", "term", "front"),
    "answer": (
        "correct answer",
        "correct option",
        "correct",
        "answer key",
        "answer",
        "key",
        "definition",
        "back",
    ),
    "difficulty": ("difficulty", "difficulty level", "level"),
    "topic": ("topic", "category"),
    "solution": ("worked solution", "solution", "working", "explanation"),
}
_CHOICE = re.compile(r"(?:(?:answer|option|choice) ?){1,2}([1-9a-f])|([a-f])")
_DISTRACTOR = re.compile(r"(?:incorrect|wrong) answer ?\d?")
_EXPECTED = re.compile(r"(?:question )?(?:#|no|number)|id|time(?: limit)?")  # and of no use here
_REMARK = re.compile(r"\(.*?\)|\s[-–—]\s.*|[:*?.]")
_SAYS_NUMBERED = re.compile(r"correct answer ?\(s\)", re.IGNORECASE)


@dataclass(frozen=True)
class Header:
    row: Row
    columns: Mapping[str, int]  # by the keys of _NAMES
    choices: Mapping[int, int]  # the column of each multiple choice, by its number
    distractors: tuple[int, ...] = ()
    twice: str = ""  # a name that heads two columns
    unused: tuple[str, ...] = ()

    @property
    def known(self) -> int:
        return len(self.columns) + len(self.choices) + len(self.distractors)

    @property
    def numbered(self) -> bool:
        """Kahoot's and Blooket's heading, under which 2 can only mean the second choice."""
        return bool(_SAYS_NUMBERED.match(self.row[self.columns.get("answer")].text))


def find_header(rows: Sequence[Row]) -> Header | None:
    """The row near the top that names most columns, since a title may say "Questions" too."""
    headers = filter(None, map(as_header, rows[:HEADER_WITHIN]))
    return max(headers, key=lambda header: (header.known, len(header.row.cells)), default=None)


def as_header(row: Row) -> Header | None:
    names = {column: _plain(cell.text) for column, cell in row.cells.items()}
    columns, twice = {}, ""
    for role, spellings in _NAMES.items():
        for spelling in spellings:
            if found := [column for column, name in names.items() if name == spelling]:
                columns[role] = found[0]
                twice = twice or (spelling if len(found) > 1 else "")
                break
    if "question" not in columns:
        return None
    choices = {
        choice_number(choice[1] or choice[2]): column
        for column, name in names.items()
        if (choice := _CHOICE.fullmatch(name))
    }
    if len(choices) == 1:  # a lone "Answer 1" is no choice
        columns.setdefault("answer", choices.popitem()[1])
    distractors = tuple(column for column, name in names.items() if _DISTRACTOR.fullmatch(name))
    used = {*columns.values(), *choices.values(), *distractors}
    unused = (
        row[column].text
        for column, name in names.items()
        if column not in used and not _EXPECTED.fullmatch(name)
    )
    return Header(row, columns, choices, distractors, twice, tuple(unused))


def choice_number(label: str) -> int:
    """2 for "2" or "b"."""
    return int(label) if label.isdigit() else ord(label.lower()) - ord("a") + 1


def _plain(heading: str) -> str:
    """Without case, plural or remarks, so "Answer 1 - max 75 characters" is "answer 1"."""
    words = _REMARK.sub(" ", " ".join(heading[:200].casefold().replace("_", " ").split())).split()
    return " ".join(words).removesuffix("s")
