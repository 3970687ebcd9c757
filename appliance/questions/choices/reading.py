"""A key as a teacher types it, read well enough to make near misses of it."""

import re

from appliance.maths import tree
from appliance.maths.parser import ParseError, parse, parse_answer
from appliance.questions.answers import Amount, Value, value_of

_NUMBER = r"[-−]?\d[\d.,/ ]*?"
_MONEY = re.compile(r"([-−]?)\s*([$£€¥₹])\s*(\d[\d.,]*)")
# A lone letter is a unit only after a space, and only if it is a usual one: 3 m, but not 3m or 3 x.
_MEASURE = re.compile(
    rf"({_NUMBER}(?:π|pi)?)(?:\s*([°¢].*|[^\W\d_]{{2,}}.*)|\s+([mgslLhNJWVAKp](?:[/^²³].*)?))"
)
_NOT_A_UNIT = re.compile(
    r"(pi|sqrt|cbrt|ln|log|sin|cos|tan|sec\s*[(x]|or|and|[a-cx-z]{2,3})(?![a-z])|.*[-+=<>]"
)
_WORDS = re.compile(
    r"(?!(pi|inf|sqrt|cbrt|ln|log|sin|cos|tan|sec|csc|cot|abs|exp|arc))[^\W\d_]{4,}|(?i:yes|no)$"
)


def read(text: str) -> Value:
    """Words stay as they are."""
    text = text.strip()
    if not isinstance(card := value_of(text.lower()), str):
        return card
    maths, unit, currency = text, "", ""
    if found := _MONEY.fullmatch(text):
        maths, currency = found[1] + found[3].replace(",", ""), found[2]
    elif (found := _MEASURE.fullmatch(text)) and not _NOT_A_UNIT.match(found[2] or found[3]):
        maths, unit = found[1], (found[2] or found[3]).replace("^2", "²").replace("^3", "³")
    try:
        return text if _WORDS.match(maths) else Amount(parse_answer(maths), unit, currency)
    except ParseError:
        return text


def read_problem(text: str) -> tree.Problem | None:
    try:
        return parse(text)
    except ParseError:
        return None
