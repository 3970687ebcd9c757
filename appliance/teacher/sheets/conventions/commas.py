"""Whether "2,5" is two and a half or two numbers, and "2,000" two or two thousand."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from appliance.teacher.sheets.answers.judging import Judge
from appliance.teacher.sheets.answers.keys import Comma, Key
from appliance.teacher.sheets.cells import RowError, quoted
from appliance.teacher.sheets.layout.entry import Entry
from appliance.teacher.sheets.problems import as_maths

_POINT = re.compile(r"(?<![\d.])(?:0\.\d|\d+\.(?:\d\d?|\d{4,})(?![\d.]))")
# No list has a number that starts with 0, and no pair has a unit.
_DECIMAL_COMMA = re.compile(
    r"(?<![\d,(\[])\d+,(?:0\d(?!\d)|\d\d? ?(?:[%€°]|(?:[ckm]?[mlg]|euros?)\b))|[€£$] ?\d+,\d\d(?![\d,])"
)
_GROUPED = re.compile(r"(?<![\d,.])([1-9]\d{0,2}),(\d{3})(?![\d,.]\d|\d)")
_THOUSANDS = re.compile(r"\d,000\b|\d,\d{3},\d{3}\b|[$£]\d+,\d{3}\b")
_SEVERAL = re.compile(
    r"\b(?:solve|roots|solutions|zero(?:e?s)|values|numbers|factors|multiples|both|two|pairs?|points?"
    r"|coordinates?|where|meet|intersect\w*|intercepts?|vertex|midpoint"
    r"|cent(?:re|er)|interval|list|next|terms|vector|dimensions)\b",
    re.IGNORECASE,
)
_ONE = re.compile(
    r"\b(?:how (?:many|much|long|far|old|fast|tall|high|wide|heavy)|half|mean|average|median|area"
    r"|perimeter|volume|decimal|round|slope|gradient|probability|cost|price|total|length|speed)\b",
    re.IGNORECASE,
)


def habits(entries: Sequence[Entry], separator: str, judge: Judge) -> frozenset[Comma]:
    """What the sheet shows that its commas are for. Decimal points show that they are not for decimals."""
    found: set[Comma] = set()
    for entry in entries:
        cells = (entry.question, *entry.answers, *entry.choices)
        if any(map(_DECIMAL_COMMA.search, cells)):
            found.add("decimal")
        if any(_POINT.search(cell) or _THOUSANDS.search(cell) for cell in cells):
            found.add("thousands")
        if any("," in answer for answer in entry.answers) and (problem := as_maths(entry.question)):
            with suppress(RowError):
                keys = judge.readings(entry.answers[0])
                right = [
                    key.comma
                    for key in keys
                    if judge.is_rounded(problem, key) or judge.is_right(problem, key)
                ]
                found.update(right if len(right) == 1 else ())
        if len(confirmed := _confirmed(entry, judge)) == 1:
            found.update(confirmed)
    found.discard("")
    return frozenset(found or ({"decimal"} if separator == ";" else ()))


def with_its_commas_read(entry: Entry, habit: frozenset[Comma], judge: Judge) -> Entry:
    """For a sum such as 2,125 + 40, which the parser refuses unless something shows what the comma is."""
    questions = _questions(entry)
    confirmed = _confirmed(entry, judge)
    ways = confirmed if len(confirmed) == 1 else habit & questions.keys()
    return replace(entry, question=questions[min(ways)]) if len(ways) == 1 else entry


def _questions(entry: Entry) -> dict[Comma, str]:
    if not _GROUPED.search(entry.question) or as_maths(entry.question):
        return {}
    whole, decimal = (_GROUPED.sub(form, entry.question) for form in (r"\1\2", r"\1.\2"))
    return {"thousands": whole, "decimal": decimal} if as_maths(whole) else {}


def _confirmed(entry: Entry, judge: Judge) -> set[Comma]:
    questions = _questions(entry).items()
    return {way for way, text in questions if any(judge.stands(text, answer) for answer in entry.answers)}


def meant(keys: Sequence[Key], stated: str, question: str, habit: frozenset[Comma]) -> Key:
    """The one reading of an answer that cannot be checked, or a `RowError` that names those that remain."""
    ways = {key.comma: key for key in keys}
    has_decimals, has_others = "decimal" in habit, bool(habit - {"decimal"})
    if "thousands" in ways and len(ways) > 1:
        if not _SEVERAL.search(question) or "list" not in habit:
            ways.pop("list", None)
        if has_decimals != has_others:
            ways.pop("thousands" if has_decimals == ("," in stated) else "decimal", None)
        if len({key.card for key in ways.values()}) == 1:
            return next(iter(ways.values()))  # it is shown as it was written
    elif "list" in ways and "decimal" in ways:
        is_several, is_one = _SEVERAL.search(question), _ONE.search(question)
        if is_several and not is_one and has_others and not has_decimals:
            return ways["list"]
        if (is_one and (has_decimals or not (is_several or "list" in habit))) or (
            has_decimals and not is_several
        ):
            return ways["decimal"]
    if len(ways) == 1:
        return next(iter(ways.values()))
    either = " or ".join(_written(key) for key in ways.values())
    raise RowError(f"The answer {quoted(stated)} could be {either}. Write it as one of those.")


def _written(key: Key) -> str:
    return f"the pair {key.text}" if key.comma == "list" else f"{key.approx:.15g}"
