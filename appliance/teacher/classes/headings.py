"""Which columns of a class list hold the names."""

import re
import unicodedata
from dataclasses import dataclass

from appliance.teacher.sheets.cells import Row

_WHOSE = r"(?:(?:student|pupil|learner|child|player|legal|official)s? ?)*"
_HEADINGS = {
    "first": r"first ?(names?)?|fore ?names?|given ?names?|christian name|fname|vorname|prenom|nombres?",
    "known as": r"(preferred|chosen) ?(first ?|fore ?)?name|known as",
    "last": r"last ?(name)?|(preferred )?sur ?name|family ?name|lname|nachname|nom de famille|apellidos?",
    "whole": r"(full|display|sortable) ?name|last ?(name)? first ?(name)?|surname (forename|first name)"
    r"|first (and )?last( name)?|forename surname|name of (student|pupil|child)|name (last first|first last)",
    "name": r"names?|nom",
    "person": r"(student|pupil|learner|player)s?|child(ren)?",
    "class": r"class( name)?|section|period|form|reg( group)?|(tutor |teaching )?group|set|homeroom",
}
_PATTERNS = {role: re.compile(f"{_WHOSE}({words})") for role, words in _HEADINGS.items()}


@dataclass(frozen=True)
class Columns:
    """A name is the first filled of `given`, and then `family`."""

    given: tuple[int, ...]
    family: int | None = None
    group: int | None = None  # says which class each row is in

    def name(self, row: Row) -> str:
        given = next(filter(None, (row[column].text for column in self.given)), "")
        return " ".join(f"{given} {row[self.family].text}".split())

    @property
    def used(self) -> tuple[int, ...]:
        return self.given if self.family is None else (*self.given, self.family)


def columns_named(row: Row) -> Columns | None:
    """None unless the row is a header."""
    found: dict[str, int] = {}
    for column, cell in row.cells.items():
        if role := _role(cell.text):
            found.setdefault(role, column)

    def of(*roles: str) -> tuple[int, ...]:
        return tuple(found[role] for role in roles if role in found)

    last, group = found.get("last"), found.get("class")
    if last is not None and of("first", "known as"):
        return Columns(of("known as", "first"), last, group)
    if "whole" in found:
        return Columns(of("whole"), None, group)
    if "first" in found and "name" in found:  # as in "Name, Vorname"
        return Columns(of("first"), found["name"], group)
    if given := of("name", "first", "person", "known as")[:1]:
        return Columns(given, last, group)
    return None if last is None else Columns((), last, group)


def _role(heading: str) -> str | None:
    plain = unicodedata.normalize("NFKD", heading[:60]).casefold()
    words = " ".join(re.findall(r"[^\W_]+", re.sub(r"[\u0300-\u036f]|['’]s|\(s\)|\(required\)", "", plain)))
    return next((role for role, pattern in _PATTERNS.items() if pattern.fullmatch(words)), None)
