"""Moodle's Aiken format: a question, a line for each lettered choice, and then "ANSWER: B".

Quizzes typed in a word processor look much the same, so their looser habits are read too: small letters,
a star on the right choice, and "Q:" and "A:" lines with no choices.
"""

import re
from collections.abc import Iterator

from appliance.teacher.sheets.cells import Cell, Tab
from appliance.teacher.sheets.readers.written import Fields, lines_of, tabulated

_LETTERS = "ABCDEFGH"
_FLAGS = re.IGNORECASE | re.MULTILINE
_CHOICE = re.compile(r"^(\*? ?)\(?([a-h])(?:\)|\.(?= |[-\d]))[ \t]*(.*)", _FLAGS)
_KEY = re.compile(r"^(?:(?:correct |right )?ans(?:wer)?|correct|key)(?: is)?[ \t]*[:=][ \t]*(.*)", _FLAGS)
_ASKS, _ANSWERS = re.compile(r"^q\d*[.:] ", _FLAGS), re.compile(r"^a\d*: (.*)", _FLAGS)
_STARRED = re.compile(r"^\* ?\(?[a-h][.)]", _FLAGS)
_AFTERWORD = re.compile(r"(?:explanation|solution|feedback|working):(.*)", re.IGNORECASE)


def is_aiken(start: str) -> bool:
    start = re.sub(r"(?m)^[ \t]+", "", start)
    return bool(
        _KEY.search(start) or _STARRED.search(start) or (_ASKS.search(start) and _ANSWERS.search(start))
    )


def read(text: str) -> Tab:
    return tabulated(("Question", "Solution", *_LETTERS, "Answer"), _questions(text))


def _questions(text: str) -> Iterator[tuple[int, Fields]]:
    """A line of words starts a new question once the last has its choices or its answer."""
    first, after_a_gap = 0, False
    fields: dict[str, str] = {}
    for number, line in lines_of(text):
        if not line:
            after_a_gap = True
            continue
        key, choice = _KEY.match(line) or _ANSWERS.match(line), _CHOICE.match(line)
        if fields and key:
            fields["Muddled" if "Answer" in fields else "Answer"] = key[1]
        elif fields and (afterword := _AFTERWORD.match(line)):
            fields["Solution"] = afterword[1]
        elif fields and choice and "Answer" not in fields:
            letter = choice[2].upper()
            fields["Muddled" if letter in fields else letter] = choice[1].strip() + choice[3]
        elif len(fields) == 1 and not after_a_gap and not _ASKS.match(line):
            fields["Question"] += f"\n{line}"
        else:
            yield from _finished(first, fields)
            first, fields = number, {"Question": line}
        after_a_gap = False
    yield from _finished(first, fields)


def _finished(number: int, fields: dict[str, str]) -> Iterator[tuple[int, Fields]]:
    if not fields:
        return
    whole: dict[str, str | Cell] = {**fields, "Question": _ASKS.sub("", fields["Question"])}
    if "Muddled" in fields:
        whole["Answer"] = Cell(
            "", "is in doubt, since the question has two answer lines or two choices of one letter"
        )
    elif "B" not in fields and "A" in fields:  # the choices share a line
        whole["Question"] = f"{whole['Question']} A) {whole.pop('A')}"
    yield number, whole
