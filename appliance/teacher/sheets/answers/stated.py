"""Everything that a teacher's answer may mean: a number, a measure, any other maths, or words."""

import re
from contextlib import suppress
from dataclasses import replace

from appliance.maths import tree
from appliance.maths.answers import ANSWERS, SKULL
from appliance.maths.parser import MAX_LENGTH, ParseError, parse_answer
from appliance.questions.answers import Amount, card_of, text_of, value_of
from appliance.questions.question import NO_CARD
from appliance.teacher.sheets.answers.keys import Key, Solve, read_keys
from appliance.teacher.sheets.cells import RowError, quoted
from appliance.teacher.sheets.problems import has_words
from appliance.teacher.sheets.showing.formulas import with_capitals

LONGEST = 100  # characters of an answer or a choice

_TRUTHS = {"true": "True", "t": "True", "false": "False", "f": "False", "yes": "Yes", "no": "No"}
_NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty"
)
_MARKED = re.compile(r"\$\$?([^$]+)\$\$?|\\\((.+)\\\)|\\\[(.+)\\\]")
_LIST = re.compile(r"((?:[a-z] ?= ?)?[-+]?(?:0|[1-9]\d*)),(0|[1-9]\d*)")
_SIZE = (
    r"(?:[a-z] ?= ?)?[-+]?(?:\d[\d.,]*(?: \d{3})*(?: \d+/\d+|/\d+|[½¼¾])?|\.\d+|[½¼¾])"
    r"(?: ?(?:π|pi\b|√\d+|sqrt\(\d+\)))?"
)
_MONEY = re.compile(r"(-?) ?\\?([$£€¥₹]) ?(-?[\d.,]*\d)|(-?[\d.,]*\d) ?([$£€¥₹])")
_SHORT_UNITS = r"[ckm][mlg]|mL|ft|in|yd|mi|lb|oz|hr|ms|ha|kW|Hz|sq"
# A lone letter is a unit only after a space, and only if it is a usual one: 3 m, but not 3m or 3 x.
_MEASURE = re.compile(
    rf"({_SIZE})(?: ?([%¢]|°[CF]?|(?:{_SHORT_UNITS}|[^\W\d_]{{3,}})\b(?:[ /]?[^\W\d_]+\b){{0,3}}[²³]?"
    r"|[ms]/[ms][²]?)| ([mgslLhNJWVAKp](?:/[a-z]+)?[²³]?))\.?"
)
_NOT_A_UNIT = re.compile(
    r"(?:pi|sqrt|cbrt|ln|log|sin|cos|tan|sec ?x|or|and|root|squared|cubed|[a-cx-z]{3}|million|billion"
    r"|thousand|hundred|halves|half|thirds?|quarters?|fourths?|fifths?|tenths?|hundredths?"
    r"|thousandths?|tens|dozen)(?![a-z])"
)
_ALIKE = {"percent": "%", "per cent": "%", "degrees": "°", "degree": "°", "deg": "°"}
_GUESS = re.compile(r"[?~]|^\d+ ?- ?\d+$|^(?i:nan|\d+e\d{3,})$")
_ENGLISH = re.compile(r"(?i:no|up|on|in|at|to|is|it|of|[ivx]{2,3})|[A-Z]{1,4}|I\b.*")


def readings(stated: str, solve: Solve) -> list[Key]:
    """At least one. "-5,5" is a decimal or two roots, and "2,000" is two or two thousand."""
    if len(stated) > LONGEST:
        raise RowError(f"The answer or choice {quoted(stated)} is over {LONGEST} characters. Shorten it.")
    text = _plain(stated)
    if truth := _TRUTHS.get(text.casefold().rstrip(".")) if text not in ("t", "f") else None:
        return [Key(NO_CARD, truth, value=truth)]
    if measures := _measures(text, solve):
        return measures
    keys = []
    with suppress(RowError):
        keys = [_shown(key, text) for key in read_keys(text, solve)]
    if pair := _LIST.fullmatch(text):
        is_a_thousand = len(pair[2]) == 3 and not pair[1].startswith(("-", "0"))
        both = _maths(f"{pair[1]}, {pair[2]}")
        keys += (
            [replace(both, comma="list")] if both and not (is_a_thousand and pair[2].endswith("00")) else []
        )
    return keys or [_maths(text) or Key(NO_CARD, stated)]


def in_figures(stated: str) -> str:
    """6 for "six". Anything else is left as it is."""
    words = _NUMBER_WORDS.split()
    return str(words.index(stated.casefold())) if stated.casefold() in words else stated


def is_a_guess(key: Key) -> bool:
    """Such as "3?" or "~3", or "2-3", which is a range or a sum."""
    return key.value is None and key.card == NO_CARD and bool(_GUESS.search(key.text))


def _plain(stated: str) -> str:
    text = re.sub("[−–—‐‑]", "-", " ".join(stated.split()))
    if marked := _MARKED.fullmatch(text):
        text = "".join(filter(None, marked.groups())).strip()
    text = re.sub(r"\^\{?\\circ\}?|º", "°", text).replace(r"\%", "%")
    return re.sub(r"(?<=\d)\.$", "", text)


def _shown(key: Key, text: str) -> Key:
    """With the letter of "x = 3", and without a decimal comma."""
    if key.card == SKULL and not key.latex:
        return key
    if key.card in ANSWERS and not key.latex:
        return replace(key, value=value_of(key.card))
    if key.comma and re.search(r"\d[, '’]\d{3}", text) and not re.match(r"-?0", text):
        return replace(key, text=text) if key.comma == "thousands" else key
    letter = re.match(r"[a-zA-Z] ?= ?", text)
    written = _maths((letter[0] if letter else "") + key.text if key.comma else text)
    return replace(key, value=written.value) if written else key


def _measures(text: str, solve: Solve) -> list[Key]:
    """These have no card, since 3 m is also 300 cm."""
    typed = re.sub(r"(?<=[a-z])\^\(?([23])\)?$", lambda power: "²³"[power[1] == "3"], text)
    typed = re.sub(r"(?<=[ \d][ckm]m)([23])$|(?<= m)([23])$", lambda power: "²³"["3" in power[0]], typed)
    if money := _MONEY.fullmatch(typed):
        size, unit, currency = (money[1] or "") + (money[3] or money[4]), "", money[2] or money[5]
    elif (measure := _MEASURE.fullmatch(typed)) and not _NOT_A_UNIT.match(measure[2] or measure[3]):
        size, unit, currency = measure[1], measure[2] or measure[3], ""
    else:
        return []
    try:
        keys = [_shown(key, size) for key in read_keys(size, solve)]
    except RowError:
        return []
    if currency and len(keys) > 1:  # no price has three decimals
        keys = [key for key in keys if key.comma == ("thousands" if "," in size else "decimal")]
    measures = []
    for key in keys:
        is_written = isinstance(key.value, Amount) and not (money and money[5])
        value = (
            Amount(key.value.node, unit, currency) if is_written and isinstance(key.value, Amount) else None
        )
        name = _ALIKE.get(unit.casefold(), unit) or currency
        measures.append(
            replace(key, card=NO_CARD, text=text_of(value) if value else text, value=value, unit=name)
        )
    return measures


def _maths(text: str) -> Key | None:
    if len(text) > MAX_LENGTH or _GUESS.search(text) or _ENGLISH.fullmatch(text):
        return None
    try:
        node = parse_answer(text)
    except ParseError:
        return None
    if not isinstance(node, tree.Phrase):
        if has_words(text):
            return None
        node = with_capitals(node, re.sub(r"\+ ?C$|\bU\b|\b(?:or|and|inf(?:inity)?)\b", "", text))
    if node is None:
        return None
    # A number's card comes from the solver, and one that it could not work out has none.
    is_a_number = card_of(Amount(node)) != NO_CARD and not isinstance(node, tree.Phrase)
    written = text if isinstance(node, tree.Phrase) else text_of(Amount(node))  # "none" stays "none"
    return Key(NO_CARD if is_a_number else card_of(Amount(node)), written, value=Amount(node))
