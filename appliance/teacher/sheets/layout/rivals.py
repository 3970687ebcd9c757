"""What may be stuck to a question: its number before it, or its answer after it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from appliance.teacher.sheets.layout.entry import Entry, Rival
from appliance.teacher.sheets.problems import as_maths

_NAMED = r"(?i:q|qn|question|problem|exercise|ex\.?|no\.|\#)\ ?\d+[a-z]?"
# These can be nothing but a label. A bare "Q1" may be a quartile.
_LABEL = re.compile(
    rf"""(?: {_NAMED} (?:[:)]|\.(?!\d)) | {_NAMED}\ (?![-–—]\ |[=+]|(?:of|is|and|for)\b)
    | \d+[a-z]?\.?\) | \d+[a-z]?\.(?=\ |[A-Z][a-z]) | \d+\ ?\([a-h]\)[ ]
    | \(?(?:[a-hA-H]|[ivx]{{1,4}})\)\ (?![-+*/=]\ )
    | [a-h]\.\ | [•▪●◦] | (?:\(\d+\)|\[\d+\]|\d+:|{_NAMED}\ [-–—])(?=\ ?[A-Z][a-z]) ) \ *(?=\S)""",
    re.VERBOSE,
)
# These may be the start of the maths: (2) -4 + 9, 2 - 4 + 9, 2.4 + 9, 2 1/2 + 9.
_ENCLOSED = re.compile(r"[(\[](\d+)[)\]] +(.+)")
_BARE = re.compile(r"(?:[(\[]|(?i:q|question) ?)?(\d{1,4})(?:[)\].:] ?| [-–—] | )(.+)")
_NO_QUESTION = re.compile(r"[+*/×÷·^=<>].*|[-−x] .*|\(?[-−]?[\d.,]+\)?(?: ?=.*)?|\d+/\d+")
_SIDES = (" - ", " – ", " — ", " = ", ": ", "=")
_MOST = 0.8  # of a sheet's rows, for a habit


def with_rivals(entries: Sequence[Entry]) -> list[Entry]:
    typed = [entry.question for entry in entries]
    bare = [_unlabelled(question) for question in typed]
    starts = {place: re.match(r"\D{0,10}(\d{1,4})", text) for place, text in enumerate(typed)}
    labels = {
        place: int(start[1]) for place, start in starts.items() if start and typed[place] != bare[place]
    }
    # Between "1." and "3.", "2.12 pens" is question 2.
    for place, (number, rest) in _starts(entries, _BARE).items():
        neighbours = [labels.get(place + by) == number + by for by in (-1, 1) if 0 <= place + by < len(typed)]
        if place not in labels and len(labels) > 1 and all(neighbours):
            bare[place] = rest
    return _two_sided(_numbered([replace(e, question=text) for e, text in zip(entries, bare, strict=True)]))


def _unlabelled(question: str) -> str:
    for _ in range(2):  # "3. a)"
        question = question[label.end() :] if (label := _LABEL.match(question)) else question
    numbered = re.fullmatch(r"\d+: (.*\d ?[-+*×÷].*)", question)  # and not the ratio 2: 3
    return numbered[1] if numbered and as_maths(numbered[1]) else question


def _numbered(entries: list[Entry]) -> list[Entry]:
    """Numbers that count up from row to row are probably the rows' own."""
    enclosed, bare = _starts(entries, _ENCLOSED), _starts(entries, _BARE)
    if _counting_up(enclosed) >= max(1, len(enclosed) // 2):
        return [replace(e, question=enclosed[i][1]) if i in enclosed else e for i, e in enumerate(entries)]
    counts = _counting_up(bare) + 1 >= max(2, _MOST * len(entries))
    from_one = bool(bare) and next(iter(bare.values()))[0] == 1
    likely = counts and len(bare) >= (3 if from_one else 5)
    rivals = {place: Rival(rest, likely=likely) for place, (_, rest) in bare.items() if counts}
    rivals |= {place: Rival(rest, likely=True) for place, (_, rest) in enclosed.items()}
    return [replace(entry, rival=rivals.get(place)) for place, entry in enumerate(entries)]


def _starts(entries: Sequence[Entry], pattern: re.Pattern[str]) -> dict[int, tuple[int, str]]:
    found = {place: pattern.fullmatch(entry.question) for place, entry in enumerate(entries)}
    return {
        place: (int(start[1][:9]), start[2])
        for place, start in found.items()
        if start and not _NO_QUESTION.fullmatch(start[2])
    }


def _counting_up(starts: dict[int, tuple[int, str]]) -> int:
    return sum(after == before + 1 for (before, _), (after, _) in pairwise(starts.values()))


def _two_sided(entries: list[Entry]) -> list[Entry]:
    """In a list with no answers, "7 + 5 - 12" may be a flash card."""
    if any(entry.answers or entry.choices or entry.rival for entry in entries):
        return entries
    for side in _SIDES:
        if sum(side in entry.question for entry in entries) >= _MOST * len(entries):
            return [replace(entry, rival=_card(entry.question, side)) for entry in entries]
    return entries


def _card(text: str, side: str) -> Rival | None:
    front, mark, back = text.partition(f"?{side}")
    if mark:
        return Rival(f"{front}?", back)
    front, mark, back = text.rpartition(side)
    is_card = mark and back.strip("?_ ") and not re.fullmatch(r"[-−]?[\d.,]+", front)
    return Rival(front.strip(), back.strip()) if is_card else None
