"""Whether "2 - 4 + 9" has its row's number before it, and "7 + 5 - 12" its answer after it."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from appliance.teacher.sheets.answers.judging import Judge
from appliance.teacher.sheets.cells import quoted
from appliance.teacher.sheets.layout.entry import Entry, Rival
from appliance.teacher.sheets.problems import as_maths, has_words

_MOST_HEARD = 40  # rows of one tab
_CLEAR = 3  # times as many rows for one reading as for the other


def with_rivals_settled(entries: Sequence[Entry], judge: Judge) -> list[Entry]:
    votes: dict[str, Counter[bool | None]] = defaultdict(Counter)
    for entry in entries:
        if entry.rival and votes[entry.place.tab].total() < _MOST_HEARD:
            votes[entry.place.tab][_vote(entry, entry.rival, judge)] += 1
    return [_read(e, e.rival, votes[e.place.tab], judge) if e.rival and not e.fault else e for e in entries]


def _vote(entry: Entry, rival: Rival, judge: Judge) -> bool | None:
    """True for the rival, and False for the row as it was typed."""
    if rival.answer:
        is_asked = rival.question.endswith("?") or (has_words(rival.question) and not has_words(rival.answer))
        verdict = judge.stands(rival.question, rival.answer)
        return (is_asked and not as_maths(entry.question)) or None if verdict is None else verdict
    typed, other = as_maths(entry.question), as_maths(rival.question)
    if not (typed and other):
        return False if typed else True if other or re.match("[A-Z][a-z]", rival.question) else None
    right = [
        any(judge.stands(text, key) for key in entry.answers) for text in (entry.question, rival.question)
    ]
    return right[1] if right[0] != right[1] else None


def _read(entry: Entry, rival: Rival, votes: Counter[bool | None], judge: Judge) -> Entry:
    other = replace(
        entry, question=rival.question, answers=(rival.answer,) if rival.answer else entry.answers
    )
    if rival.answer:
        if votes[True] <= votes[False] or (votes[True] < 2 and as_maths(entry.question)):
            return entry
        # "Expand 2(x - 1) - 2x - 2" can be cut in several places, so the check must confirm the cut.
        side = entry.question[len(rival.question) : -len(rival.answer)]
        if entry.question.count(side) > 1 and not rival.question.endswith("?"):
            return replace(
                other, doubt=f"The answer could start at more than one {quoted(side)}. Part them with a tab."
            )
        return other
    if votes[True] > _CLEAR * votes[False]:
        return other
    if votes[False] > _CLEAR * votes[True]:
        return entry
    if (own := _vote(entry, rival, judge)) is not None:
        return other if own else entry
    if not rival.likely or as_maths(entry.question) in (None, as_maths(rival.question)):
        return entry
    return replace(
        entry,
        fault=f"This could be {quoted(entry.question)}, or {quoted(rival.question)} after the "
        "question’s number. Give its answer, or write the number as “1)”.",
    )
