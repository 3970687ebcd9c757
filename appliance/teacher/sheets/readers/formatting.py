"""Formatting that changes what a cell says: raised, lowered and struck-out text, and dressed-up numbers."""

import math
import re
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from itertools import groupby
from typing import Literal, NamedTuple, TypeAlias

from appliance.teacher.sheets.cells import DATE, Cell, number_cell, scripted, text_cell

Look: TypeAlias = Literal["number", "percent", "date", "worded"]

STRUCK_OUT = "is struck out"

_DECORATION = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].|general')
_WORDED = "is a number that its format shows with letters. Format the column as Text and type it again"
_MONEY = re.compile("[$£€¥₹]")
_STACKED = re.compile(r"\^\((\d+)\) ?[/⁄] ?_\((\d+)\)")  # a fraction, built of raised and lowered digits


class Run(NamedTuple):
    text: str
    mark: str = ""  # ^ if it is raised, _ if lowered
    struck: bool = False


def joined(runs: Iterable[Run]) -> str:
    """Neighbours at one height are one script, however often the font changes within it."""
    heights = groupby((run for run in runs if run.text and not run.struck), key=lambda run: run.mark)
    text = "".join(scripted("".join(run.text for run in level), mark) for mark, level in heights)
    return _STACKED.sub(r" \1/\2", text)


def rich_cell(runs: Iterable[Run]) -> Cell:
    runs = list(runs)
    cell = text_cell(joined(runs))
    if not any(run.struck and run.text.strip() for run in runs):
        return cell
    if cell.text:
        return replace(cell, struck=True)
    return Cell(text_cell("".join(run.text for run in runs)).text, STRUCK_OUT)


def formatted_number(value: float, code: str) -> Cell:
    """A number under one of Excel's format codes. Money and per cent stay as the teacher saw them."""
    code = code.lower()
    bare = _DECORATION.sub("", code)
    # [$€-407] is a sign with a language, and [$-407] only a language.
    shown = re.sub(r"\[(?:\$([^\]-]*))?[^\]]*\]|general|[_*].", lambda found: found[1] or "", code)
    look = _look(bare, shown)
    if look in ("date", "worded"):
        return Cell("", DATE if look == "date" else _WORDED)
    cell = number_cell(value, percent=look == "percent")
    if money := _MONEY.search(shown):
        amount = f"{abs(value):.2f}" if ".00" in bare and round(value, 2) == value else cell.text.lstrip("-")
        return Cell(f"{'-' * (value < 0)}{money[0]}{amount}")
    if "?/" in bare:
        return _as_a_fraction(value) or cell
    return Cell(cell.text + "°") if "°" in shown else cell


def _look(bare: str, shown: str) -> Look:
    if re.search("[ymdhs]", bare):
        return "date"
    if re.search(r"[^\W\d_e]", shown):
        return "worded"  # it dresses 1 as TRUE, or 2 as 2π
    return "percent" if "%" in bare else "number"


def _as_a_fraction(value: float) -> Cell | None:
    """Typing 1/3 under a fraction format stores 0.333333333333333."""
    fraction = Fraction(value).limit_denominator(1000)
    return Cell(str(fraction)) if math.isclose(fraction, value, rel_tol=1e-13) else None
