"""Decides whether a question is maths to be checked, words to be taken on the key, or unfit to ask."""

import re
from contextlib import suppress
from functools import lru_cache

from appliance.maths import tree
from appliance.maths.parser import MAX_LENGTH, ParseError, parse, vocabulary
from appliance.teacher.sheets.cells import RowError, quoted

LONGEST_WORDS = 300  # characters; more would be cut short on the smallest screen

BLANK = re.compile(r"_+(?![\w({])|[□☐▢◻⬜]|\[ ?\]|\( ?\)|(?<![\w)])\?")

_EMPHASIS = re.compile(r"`|^\*\*|\*\*$|^=")
_DECIMAL_COMMA = re.compile(r"(?<![\d,.])(?<!\((?=\d+,\d+\)))(0|\d+(?!\d|,\d{3}\b)),(\d+)(?![,.]?\d)")
_KNOWN_WORDS = {*vocabulary.WORDS, *vocabulary.CONSTANTS, *vocabulary.GREEK}
_FUNCTION = re.compile(f"[a-z]?(?:(?:{'|'.join(vocabulary.FUNCTIONS)})[a-z]?)+")
_SMALL_WORDS = re.compile(r"\b(?:so|in|on|an|be|it|no|do|up|we)\b", re.IGNORECASE)
_CALCULUS = re.compile(
    r"[$\\( ]*(?:lim\b|lim[_x]|\\int|int[ _]|∫|(?:limit|integral|sum|derivative|continuous)\()", re.IGNORECASE
)
_ONLY_SIGNS = re.compile(r"[\d.()+\-−*/^×÷ ]+")
_POINTS_AT_CHOICES = re.compile(
    r"\bwhich\b.{0,30}\b(?:these|following)\b"
    r"|\b(?:of|from) (?:the above|these|the (?:options|choices|list))\b"
    r"|\bodd one out\b(?!.*\d)",
    re.IGNORECASE,
)
# Each of these has other right answers, or none, once its choices are taken away.
_LEANS_ON_CHOICES = re.compile(
    r"\b(?:which|select|choose|pick|identify|could|might|possible|best|closest|equivalent|not|except|name an?"
    r"|(?:is|find|give) an?|one of|an example)\b|(?:is an?|is even|is odd|is prime)\b.{0,20}$",
    re.IGNORECASE,
)
# The parser will not guess at these, but a class knows them: an inverse or repeated function, and 5C2.
_CLASS_NOTATION = re.compile(r"(?<![a-zA-Z])[fgh](?:⁻¹|\^[({]?-1[)}]?|²|\^2)\(|\b\d+ ?[CP] ?\d+\b")
_LOST_POWER = re.compile(r"(?<![a-zA-Z])[xy][2-9] ?[-+−=] ?[\dxy]|[\dxy] ?[-+−=] ?\d*[xy][2-9](?![\w.])")
_FOOTER = re.compile(r"(?:grand |sub)?(?:totals?|sum|average|mean|count):?", re.IGNORECASE)
_ONE_OF_MANY = re.compile(
    r"(?i)\b(?:name|give|write(?: down)?|state|what is) (?:an?|one|any) (?:\w+ )?"
    r"(?:example|possible|factor|multiple|prime|equivalent|(?:number|fraction) (?:between|\w+ than))\b"
)
_PLAIN_NUMBER = re.compile(r"[-+−]?\d+(?:[.,]\d+)?")


@lru_cache(maxsize=256)
def as_maths(text: str) -> tree.Problem | None:
    """The problem, if it is the whole of the text. Words round it may change what is asked."""
    for each in dict.fromkeys((text, _tidied(text))):
        with suppress(ParseError):
            return parse(each)
    return None


def read_problem(text: str, *, had_choices: bool) -> tree.Problem | str:
    """The problem, or else why it cannot be checked. Raises `RowError` if it is unfit to ask."""
    if _PLAIN_NUMBER.fullmatch(text):
        raise RowError(
            f"The question is only the number {quoted(text)}. If the spreadsheet worked it out, "
            "format the column as Text and type it again."
        )
    if _FOOTER.fullmatch(text):
        raise RowError("This sums up the sheet, and is not a question.")
    if problem := as_maths(text):
        return problem
    doubt = "It is a word problem, which cannot be checked."
    if not (has_words(text) or _SMALL_WORDS.search(text) or _CLASS_NOTATION.search(text)):
        try:
            parse(_tidied(text))
        except ParseError as error:
            if error.ambiguous or len(text) > MAX_LENGTH or _is_broken(text):
                raise RowError(str(error)) from error
            doubt = f"It cannot be checked. {error}"
    if (lost := _LOST_POWER.search(text)) and not re.search(r"[xy][01]\b|\d ?x ?\d ?=", text):
        raise RowError(f"A power may have been lost from {quoted(lost[0])}. Write x^2, x_2 or 2x.")
    if len(text) > LONGEST_WORDS:
        raise RowError(
            f"The question is too long for the screen. Keep its words within {LONGEST_WORDS} characters."
        )
    if _POINTS_AT_CHOICES.search(text) and not had_choices and not re.search(r"[:?].*\S.*(?:,| or )", text):
        raise RowError(
            "The question needs its choices, and has none. Add them, or reword it to have one answer."
        )
    return doubt


def needs_choices(text: str) -> bool:
    """Whether a question that came with choices would be unfair without them."""
    return bool(_LEANS_ON_CHOICES.search(text) or _POINTS_AT_CHOICES.search(text))


def has_many_answers(text: str) -> bool:
    """Such as "Name a factor of 12", where a near miss might be right too."""
    return bool(_ONE_OF_MANY.search(text))


def has_words(text: str) -> bool:
    """Any but those of the notation."""
    bare = re.sub(r"\\(?:begin|end)\{\w+\}|(?<=[\d^*)])[a-z]{3}\b", " ", text.lower())
    words = re.findall(r"(?<![\\a-z])[a-zà-ÿа-я]{3,}", bare)
    return any(word not in _KNOWN_WORDS and not _FUNCTION.fullmatch(word) for word in words)


def _tidied(text: str) -> str:
    """Without emphasis, and with 1,5 as the parser knows it."""
    return _DECIMAL_COMMA.sub(r"\1.\2", _EMPHASIS.sub("", text))


def _is_broken(text: str) -> bool:
    """Whether notation that the parser refuses has a slip in it, and is not merely beyond the parser."""
    if sum(map(text.count, "([{")) != sum(map(text.count, ")]}")) and "\\" not in text:
        return True
    if _ONLY_SIGNS.fullmatch(text) and not re.search(r"\.\.\.|\( ?\)", text):
        return True
    letters = {letter for word in re.findall("[a-z]+", text.lower()) for letter in _letters(word)}
    return bool(_CALCULUS.match(text)) and len(letters - {"d"}) < 2


def _letters(word: str) -> str:
    """Those of a word that stand for themselves, as k and x do in kx, and h in sinh."""
    return "" if word in _KNOWN_WORDS else re.sub("|".join(vocabulary.FUNCTIONS), "", word)
