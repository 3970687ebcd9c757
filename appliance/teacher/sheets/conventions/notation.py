"""The base of a bare log, and whether sin 30 is in degrees. Only the row's own key can settle these."""

import re
from dataclasses import replace

from appliance.teacher.sheets.answers.judging import Judge
from appliance.teacher.sheets.layout.entry import Entry
from appliance.teacher.sheets.problems import as_maths

_LOG = re.compile(r"(?i)(?<![a-z])\\?log(?= ?\([^,]*$| [^_,]*$)")
_ANGLE = re.compile(r"(?i)(?<![a-z])((?:sin|cos|tan|sec|csc|cot) ?\(?\d{2,3})(?=\)| [-+×*/=]|\?|$)")
_READINGS = (
    (_LOG, "log10", "Your answer shows that log is to base 10, and the question now says so."),
    (_LOG, "ln", "Your answer shows that log is to base e, and the question now says ln."),
    (_ANGLE, r"\1°", "Your answer shows that the angle is in degrees, and the question now says so."),
)


def with_its_notation_read(entry: Entry, judge: Judge) -> Entry:
    """Any other such row is left to be refused with the parser's advice."""
    for pattern, meaning, note in _READINGS if len(entry.answers) == 1 and not entry.fault else ():
        question = pattern.sub(meaning, entry.question)
        is_read = question != entry.question and as_maths(question)
        if is_read and judge.stands(question, entry.answers[0]):
            return replace(entry, question=question, notes=(*entry.notes, note))
    return entry
