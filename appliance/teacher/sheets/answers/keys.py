"""A stated answer that is a number or a card, and whether it agrees with a verified one."""

import math
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, TypeAlias

from appliance.maths import answers
from appliance.maths.answers import SKULL, Card, card_for, spoken
from appliance.maths.notation import notation
from appliance.maths.parser import ParseError, parse_expression
from appliance.maths.result import Result
from appliance.maths.walk import variables
from appliance.questions.answers import Value
from appliance.teacher.sheets.cells import RowError, quoted

Solve: TypeAlias = Callable[[str], Result]
Comma: TypeAlias = Literal["", "decimal", "thousands", "list"]

_LONGEST = 200
_INFINITIES = ("inf", "infinity", "infty", "∞", "oo")
_WORDS: dict[str, Card] = {
    **{sign + word: answers.INF for sign in ("", "+", "positive", "plus") for word in _INFINITIES},
    **{sign + word: answers.MINUS_INF for sign in ("-", "negative", "minus") for word in _INFINITIES},
    **dict.fromkeys(("dne", "doesnotexist", "doesntexist"), answers.DNE),
    **dict.fromkeys(("continuous", "cont"), answers.CONTINUOUS),
    **dict.fromkeys(("discontinuous", "notcontinuous", "disc"), answers.DISCONTINUOUS),
    **dict.fromkeys(("skull", "💀", "☠"), SKULL),
}
_NOT_OF_A_WORD = re.compile(r"\\(?:text|mathrm)|[\s$\\(){}.'’\ufe0f]")
_DECIMAL = re.compile(r"[-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[-+]?\d{1,2})?", re.ASCII)
_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}([,. '’])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?", re.ASCII)
_FRACTION = re.compile(r"([-+]?)(?:(\d+) )?(\d+) ?/ ?(0*[1-9]\d*)", re.ASCII)
# The parser would read past these, but they make a guess, a range or a list of an answer.
_NOT_ONE_NUMBER = re.compile(r"[?~;%,]|^\d+ ?- ?\d+$|^\d+!$|^\(\d+\)$|^\d+e\d+$")


@dataclass(frozen=True)
class Key:
    card: Card
    text: str  # for messages
    latex: str = ""  # a number's value
    exact: Fraction | None = None
    approx: float | None = None
    places: int = 0  # of a decimal, which may be a rounded one
    value: Value | None = None  # as a choice shows it; None if that is `text`, just as it was typed
    unit: str = ""  # or currency
    comma: Comma = ""  # what its comma or point was taken for, if it has another reading


def verified_key(result: Result) -> Key:
    value, exact = str(result.value), None
    with suppress(ValueError):
        exact = Fraction(value)
    return Key(str(result.card), spoken(value), str(result.latex), exact, result.approx)


def read_keys(stated: str, solve: Solve) -> list[Key]:
    """Each thing that the text may mean: 2,000 is two or two thousand. With none, raises `RowError`."""
    text = re.sub("[−–—‐‑]", "-", " ".join(stated.lower().split()))
    text = re.sub(r"^(?:[a-z] ?)?[=≈] ?", "", text)  # x = 3
    text = re.sub(r"^([-+]) ", r"\1", text)
    if card := _WORDS.get(_NOT_OF_A_WORD.sub("", text)):
        return [Key(card, spoken(card))]
    is_a_choice = stated == "E"  # and not the constant
    if not is_a_choice and len(text) <= _LONGEST and (keys := _numbers(text) or _expression(text, solve)):
        return keys
    raise RowError(
        f"The answer {quoted(stated)} is neither a number nor a card. "
        "Give one number with no unit, or inf, -inf, dne, continuous or discontinuous."
    )


def agrees(stated: Key, true: Key) -> bool:
    if stated.card != true.card:
        return False
    if stated.card != SKULL or not stated.latex or stated.text == true.text:
        return True
    if stated.exact is not None and true.exact is not None:
        return stated.exact == true.exact
    if stated.approx is None or true.approx is None:
        return False
    return math.isclose(stated.approx, true.approx, rel_tol=1e-12)


def rounds(stated: Key, true: Key) -> bool:
    """Whether a decimal is the true value correctly rounded, to two figures or more."""
    value = true.exact if true.exact is not None else true.approx
    if stated.exact is None or value is None or not stated.places:
        return False
    step = Fraction(1, 10**stated.places)
    return abs(stated.exact) >= 10 * step and abs(stated.exact - Fraction(value)) <= step / 2


def _numbers(text: str) -> list[Key]:
    if fraction := _FRACTION.fullmatch(text):
        sign, whole, top, bottom = fraction.groups("")
        value = (int(whole or 0) + Fraction(int(top), int(bottom))) * (-1 if sign == "-" else 1)
        shown = rf"{sign.strip('+')}{whole}\frac{{{top}}}{{{bottom}}}"
        return [Key(card_for(value), text, shown, value, float(value))]
    readings = [text.replace(",", ".")] if _DECIMAL.fullmatch(text) else []
    grouped = _THOUSANDS.fullmatch(text)
    # With two readings it is shown as it was written, and the class reads it as their teacher does.
    keys = [replace(_decimal(reading, text if grouped else reading), comma="decimal") for reading in readings]
    if grouped:
        reading = text.replace(grouped[1], "").replace(",", ".")
        keys.append(replace(_decimal(reading, text if keys else reading), comma="thousands"))
    return keys


def _decimal(reading: str, shown: str) -> Key:
    value, shown = Fraction(reading), shown.lstrip("+").rstrip(".")
    digits, _, power = reading.partition("e")
    places = max(0, len(digits.partition(".")[2]) - int(power or 0))
    latex = rf"{digits} \times 10^{{{int(power)}}}" if power else shown.replace(",", "{,}")
    return Key(card_for(value), shown, latex, value, float(value), places)


def _expression(text: str, solve: Solve) -> list[Key]:
    """A number such as pi/4, worked out as carefully as any problem."""
    try:
        expression = parse_expression(text)
    except ParseError:
        return []
    if variables(expression) or _NOT_ONE_NUMBER.search(text):
        return []
    result = solve(notation(expression))
    return [verified_key(result)] if result.status == "verified" else []
