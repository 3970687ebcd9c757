"""Decides whether a question is maths to be checked, words to be shown as typed, or unfit to ask."""

import re
from contextlib import suppress

from appliance.maths import tree
from appliance.maths.parser import MAX_LENGTH, ParseError, parse, vocabulary
from appliance.teacher.sheets.cells import RowError, quoted

LONGEST_WORDS = 300  # characters; more would be cut short on the smallest screen

_LABEL = re.compile(r"^(?:(?:q|question) ?\d+[.:)]?|\d+[.)]|\(\d+\)|\(?[a-h]\)) +|^=", re.IGNORECASE)
_EMPHASIS = re.compile(r"</?(?:[bipu]|em|strong)>|&nbsp;|`|^\*\*|\*\*$")
_DECIMAL_COMMA = re.compile(r"(?<![\d,.])(0|\d+(?!\d|,\d{3}\b)),(\d+)(?![,.]?\d)")
_SIGNS = {
    re.compile(rf"(?<=\d) ?(?:{words}) ?(?=\d)", re.IGNORECASE): sign
    for words, sign in (("x|times|multiplied by", "*"), ("divided by", "/"), ("plus", "+"), ("minus", "-"))
}
_BLANK = re.compile(r"(?<==) ?_+$")
_KNOWN_WORDS = {*vocabulary.WORDS, *vocabulary.CONSTANTS, *vocabulary.GREEK}
_FUNCTION = re.compile(f"[a-z]?(?:{'|'.join(vocabulary.FUNCTIONS)})[a-z]?")
_CALCULUS = re.compile(r"[$\\( ]*(?:lim|int|sum|∫|(?:derivative|continuous)\()", re.IGNORECASE)
# Both are matched against the parser's advice.
_BEYOND = re.compile("not known|has no value")
_AMBIGUOUS_OR_BROKEN = re.compile(
    r"\?|two ways|books|never closed|no partner|are empty|stops short|too big|too complicated|nested",
    re.IGNORECASE,
)
_POINTS_AT_CHOICES = re.compile(r"\bwhich\b.{0,20}\b(?:these|following)\b|\bof the above\b", re.IGNORECASE)
_FOOTER = re.compile(r"(?:grand |sub)?(?:totals?|sum|average|mean|count):?", re.IGNORECASE)
_PLAIN_NUMBER = re.compile(r"[-+−]?\d+(?:[.,]\d+)?")


def as_maths(text: str) -> tree.Problem | None:
    """The problem, if it is the whole of the text. Words round it may change what is asked."""
    with suppress(ParseError):
        return parse(text)
    with suppress(ParseError):
        return parse(_tidied(text))
    return None


def read_problem(text: str, *, had_choices: bool) -> tree.Problem | str:
    """The problem, or else why it can only be shown as typed. Raises `RowError` if it is unfit to ask."""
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
    if len(text) <= MAX_LENGTH and not _has_words(text):
        try:
            parse(_tidied(text))
        except ParseError as error:
            if _is_unfit(text, error.advice):
                raise RowError(str(error)) from error
            doubt = f"It cannot be checked. {error}"
    if len(text) > LONGEST_WORDS:
        raise RowError(f"The question is too long for the screen. Keep it within {LONGEST_WORDS} characters.")
    if _POINTS_AT_CHOICES.search(text) or (had_choices and re.search(r"(?i)\bwhich\b", text)):
        raise RowError(
            "The question needs its choices, which players do not see. Reword it to have one answer."
        )
    return doubt


def _tidied(text: str) -> str:
    """Without emphasis or a label such as "3.", and with 1,5 and 7 x 8 as the parser knows them."""
    plain = _BLANK.sub("", _LABEL.sub("", _EMPHASIS.sub("", text)))
    for words, sign in _SIGNS.items():
        plain = words.sub(sign, plain)
    return _DECIMAL_COMMA.sub(r"\1.\2", plain)


def _is_unfit(text: str, advice: str) -> bool:
    """Whether the text has two readings or a slip in it, and is not merely beyond the parser."""
    if _AMBIGUOUS_OR_BROKEN.search(advice):
        return True
    is_beyond = advice in vocabulary.ADVICE.values() or _BEYOND.search(advice)
    return bool(_CALCULUS.match(text)) and not is_beyond


def _has_words(text: str) -> bool:
    words = re.findall(r"(?<![\\a-z])[^\W\d_]{3,}", re.sub(r"\\(?:begin|end)\{\w+\}", "", text.lower()))
    return any(word not in _KNOWN_WORDS and not _FUNCTION.fullmatch(word) for word in words)
