"""Notices a cell that is no longer what its writer typed, even when only its text has been saved."""

import re

from appliance.teacher.sheets.cells import DATE, Cell, RowError, error_cell, quoted

_MONTH = (
    r"(?:jan|ene|gen|feb|f[eé]v|m[aä]r|mrz|mrt|a[pvb]r|ma[yig]|mei|jun|jui|giu|jul|lug|aug|ago|aoû"
    r"|se[pt]|o[ckt]t|nov|d[eéi][cz])[a-zéû]{0,6}\.?"
)
_DAY = r"(?:0?[1-9]|[12]\d|3[01])"
_YEAR = r"(?:19|20)\d\d"
_TIME = r"\d\d?:\d\d:\d\d ?[ap]m|\d\d?:\d\d:00"  # as a spreadsheet leaves the ratio 3:15
_DATE = re.compile(
    rf"""(?: {_DAY}[-./]{_DAY}[-./]{_YEAR} | {_YEAR}[-./]{_DAY}[-./]{_DAY} | {_DAY}[./]{_DAY}[./]\d\d
    | 0[1-9][-./]\d\d(?:-\d\d)?(?<!\.\d\d) | {_DAY}/0[1-9]
    | {_DAY}[-./\ ]\ ?{_MONTH}(?:[-./\ ]\d{{2,4}})? | {_MONTH}[-./\ ]\d\d?(?:,?\ {_YEAR})?
    ) (?:[\ t]\d\d?:\d\d.{{0,12}})?""",
    re.IGNORECASE | re.VERBOSE,
)
_ERROR = re.compile(r"#[A-ZÄÖÜ¡¿][A-ZÄÖÜ/0_. ]{1,14}[!?]?|#{3,}|(?:Err|Fehler): ?\d{3}")
# An encoding that lacks a symbol leaves a question mark, and the wrong encoding leaves these pairs.
_LOST_SYMBOL = re.compile(r"\ufffd|\?[\d(]|[-+*/(>]\?\)|\bx(?:\?| \? )[-\d?]|â[ˆ†‰€]|Â[²³·½]|Ï€|Ã[—·]")


def undamaged(cell: Cell, role: str) -> str:
    """The cell's text, or a `RowError` that names what happened to it."""
    if _ERROR.fullmatch(cell.text):
        cell = error_cell(cell.text)
    if cell.fault:
        raise RowError(f"The {role} {cell.fault}.")
    if _DATE.fullmatch(cell.text) or re.fullmatch(_TIME, cell.text, re.IGNORECASE):
        raise RowError(f"The {role} {quoted(cell.text)} {DATE}.")
    if _LOST_SYMBOL.search(cell.text):
        raise RowError(
            f"The {role} lost a symbol such as ∞, π or → when the file was saved. "
            "Type it again, and save as .xlsx or as CSV UTF-8."
        )
    return cell.text
