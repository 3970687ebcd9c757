"""Every way in which a key can be read beside a row of choices."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from appliance.teacher.sheets.cells import Row, RowError, quoted
from appliance.teacher.sheets.layout.columns import Header
from appliance.teacher.sheets.layout.entry import Marking, Place, Way
from appliance.teacher.sheets.layout.headings import ROMAN, choice_number, may_hold_choices, plain

LETTERED = {Way.LETTER: 0, Way.VALUE: 0, Way.NUMBER: 1}  # for choices written in the question
NUMBERED = {Way.NUMBER: 0, Way.LETTER: 0, Way.VALUE: 0}  # and if they are numbered there
LISTED = {Way.LETTER: 0, Way.VALUE: 0, Way.NUMBER: 0, Way.FROM_ZERO: 1, Way.BESIDE: 1}  # in one cell

_LABEL = re.compile(
    r"(?:(?:answer|ans|option|opt|choice)[ _]?)?[(\[]?([0-9]{1,2}|[a-h])[)\].]?"
    r"(?:(?<=\d)(?:[.,]0+)?(?:e\+?0+)?)?",
    re.IGNORECASE,
)
_LABEL_AND_TEXT = re.compile(r"\(?([a-hA-H])(?:[).:] ?| [-–] )(.+)|([A-H]) \((.+)\)")
_MOST_GUESSED = 6


def odds(header: Header) -> dict[Way, int]:
    """How many rows must speak for each way before it is believed."""
    if header.guessed:
        return {Way.ALONE: int(header.numbered), Way.NUMBER: 0, Way.LETTER: 0, Way.VALUE: 0, Way.FROM_ZERO: 1}
    if re.search(r"\b0 ?(?:-|–|to) ?\d|(?:0|zero)[- ]based", header.key_heading):
        return {Way.FROM_ZERO: 0, Way.LETTER: 0, Way.NUMBER: 2}
    if header.numbered:
        return {Way.NUMBER: 0, Way.LETTER: 0, Way.VALUE: 1, Way.FROM_ZERO: 2}
    comes_last = header.columns.get("answer", 0) > min(header.choices.values())
    return {
        Way.NUMBER: 0,
        Way.LETTER: 0,
        Way.VALUE: 0,
        Way.FROM_ZERO: int("index" not in plain(header.key_heading)),
        Way.BESIDE: comes_last + (len(header.choices) > 3),
    }


def marking(mark: str, choices: Mapping[int, str], table: Place, against: Mapping[Way, int]) -> Marking:
    """`choices` are by their numbers."""
    value = next((text for text in choices.values() if text == mark), None)
    value = value or next((text for text in choices.values() if _bare(text) == _bare(mark)), None)
    readings = {Way.VALUE: value} if value else _named_twice(mark, choices)
    labels = _labels(mark)
    first = 0 if 0 in choices else 1  # "Option 0" is A
    is_lettered = bool(labels) and all(label.isalpha() for label in labels)
    shifts = {Way.LETTER: first - 1} if is_lettered else {Way.NUMBER: 0, Way.FROM_ZERO: first}
    several = False
    for way, shift in shifts.items():
        texts = {choices.get(choice_number(label) + shift, "") for label in labels}
        several = several or (len(texts) > 1 and "" not in texts and not value)
        if len(texts) == 1 and "" not in texts:
            readings[way] = texts.pop()
    is_only_a_label = is_lettered or (labels and not any(re.search(r"\d", text) for text in choices.values()))
    if not is_only_a_label and Way.LETTER not in readings and not several:
        readings |= {Way.ALONE: mark} if value else {Way.ALONE: mark, Way.BESIDE: mark}
    elif not is_lettered:
        readings[Way.ALONE] = mark
    there = ", ".join(map(str, sorted(choices)))
    misfit = (
        f"Several choices are marked correct ({mark}), but players pick only one."
        if several
        else f"The correct answer should be the number or letter of a choice ({there}), not {quoted(mark)}."
        if against.get(Way.VALUE, 1)
        else f"The answer {quoted(mark)} is not one of the choices, nor the number or letter of a choice "
        "as this sheet counts them."
    )
    allowed = {way: text for way, text in readings.items() if way in against}
    return Marking(mark, allowed, table, against, misfit, several)


def with_guessed_choices(header: Header, rows: Sequence[Row]) -> Header:
    """Columns of unknown name may be choices, if the keys mostly number them or always repeat one."""
    key = header.columns.get("answer")
    rows = [row for row in rows if row[key].text]
    if header.choices or header.distractors or not rows:
        return header
    named = {column for role, column in header.columns.items() if role != "choices"}
    spare = {column for row in rows for column in row.cells} - named
    run: list[int] = []
    for column in sorted(spare):
        if may_hold_choices(header.row[column].text) and (len(run) < 2 or run[-1] == column - 1):
            run = [*run, column] if run and run[-1] == column - 1 else [column]
    if not 2 <= len(run) <= _MOST_GUESSED:
        return header
    headings = {header.row[column].text for column in run}
    numbering = sum(
        (len(labels := _labels(row[key].text)) == 1 and choice_number(labels[0]) <= len(run))
        or row[key].text.casefold() in map(str.casefold, headings)
        for row in rows
    )
    repeating = all(row[key].text in (row[column].text for column in run) for row in rows)
    if 2 * numbering <= len(rows) and not repeating:
        return header
    return replace(
        header,
        columns={role: column for role, column in header.columns.items() if role != "choices"},
        choices=dict(enumerate(run, 1)),
        unused=tuple(heading for heading in header.unused if heading not in headings),
        guessed=True,
    )


def as_a_letter(mark: str, header: Header, choices: Mapping[int, str]) -> str:
    """A key that names a choice by its column's heading or a Roman numeral. Any other is left as it is."""
    names = {header.row[column].text.casefold(): number for number, column in header.choices.items()}
    number = (names or dict(zip(ROMAN, choices, strict=False))).get(mark.casefold().strip("()."))
    if number is None or _labels(mark) or _bare(mark) in map(_bare, choices.values()):
        return mark
    return chr(ord("A") + number - (0 not in choices))


def is_a_letter(mark: str, question: str = "") -> bool:
    """Such as "B" or "(c)", which is no answer without its choices. So is "b", if the question has no b."""
    if re.fullmatch("[a-d]", mark):
        return not re.search(rf"(?<![a-zA-Z]{{2}}){mark}(?![a-z]{{2}})", question) or not question
    return bool(re.fullmatch(r"[A-E][.)]?|\(?[a-eA-E]\)|(?i:option|choice) ?\w", mark))


def _labels(mark: str) -> list[str]:
    pieces = [mark] if _LABEL.fullmatch(mark) else re.split(r" ?[,;.&|] ?| and | ", mark.strip(",;. "))
    found = [_LABEL.fullmatch(piece) for piece in pieces]
    return [label[1] for label in found if label] if all(found) else []


def _named_twice(mark: str, choices: Mapping[int, str]) -> dict[Way, str]:
    """Such as "B) 13", in which the letter and the text must agree."""
    if not (both := _LABEL_AND_TEXT.fullmatch(mark)):
        return {}
    letter, text = filter(None, both.groups())
    chosen = choices.get(choice_number(letter) - (0 in choices), "")
    if _bare(chosen) != _bare(text):
        raise RowError(f"The answer is {quoted(mark)}, but choice {letter} is {quoted(chosen)}.")
    return {Way.LETTER: chosen, Way.VALUE: chosen}


def _bare(text: str) -> str:
    squeezed = re.sub(r"(?<!\d) | (?!\d)", "", text.casefold().replace("−", "-")).rstrip(".")
    return re.sub(r"^(-?\d+)\.0+(?:e\+?0+)?$", r"\1", squeezed)
