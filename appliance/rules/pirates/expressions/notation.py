"""Writing expressions and values. Nothing is simplified here."""

from collections.abc import Sequence
from dataclasses import dataclass

from appliance.rules.pirates.expressions.algebra import Expression, Join, Term, Value, needs_brackets


@dataclass(frozen=True)
class Formula:
    text: str
    latex: str


@dataclass(frozen=True)
class Style:
    signs: dict[str, str]
    minus: str = "-"
    power: str = "^{}"
    power_digits: str = "0123456789"
    fraction: str = ""  # empty where a fraction is written on one line


TEXT = Style({"+": " + ", "-": " − ", "*": " × ", "/": " ÷ "}, "−", "{}", "⁰¹²³⁴⁵⁶⁷⁸⁹")
TYPED = Style({"+": " + ", "-": " - ", "*": " * ", "/": " / "})
LATEX = Style(
    {"+": " + ", "-": " - ", "*": r" \times ", "/": r" \div "},
    power="^{{{}}}",
    fraction=r"\frac{{{}}}{{{}}}",
)


def formula(subject: Expression | Value) -> Formula:
    return Formula(write(subject), write(subject, LATEX))


def write(subject: Expression | Value, style: Style = TEXT) -> str:
    if isinstance(subject, Value):
        return _value(subject, style)
    if isinstance(subject, Join):
        return _join(subject, style)
    return subject


def write_working(left: Value, operator: str, right: Value, style: Style) -> str:
    """Two values with a sign between them, bracketed wherever they could be misread."""
    parts = []
    for value in (left, right):
        negative = bool(value.top) and value.top[0].number < 0
        simple = value.is_polynomial and len(value.top) <= 1 and not negative
        stacked = bool(style.fraction) and not value.is_polynomial
        parts.append(_bracket(write(value, style), not (simple or stacked)))
    if operator == "/" and left.is_polynomial and right.is_polynomial:
        return _fraction(left.top, right.top, style)
    return style.signs[operator].join(parts)


def _bracket(text: str, needed: bool) -> str:
    return f"({text})" if needed else text


def _join(join: Join, style: Style) -> str:
    left, right = write(join.left, style), write(join.right, style)
    bracket_left, bracket_right = needs_brackets(join)
    if join.operator == "/":
        if style.fraction:
            return style.fraction.format(left, right)
        # A die is one token to us, but most readers take 3x / 2y for (3x / 2) y.
        bracket_right = bracket_right or right[0].isdigit()
    return _bracket(left, bracket_left) + style.signs[join.operator] + _bracket(right, bracket_right)


def _value(value: Value, style: Style) -> str:
    if value.is_polynomial:
        return _terms(value.top, style)
    return _fraction(value.top, value.bottom, style)


def _fraction(top: Sequence[Term], bottom: Sequence[Term], style: Style) -> str:
    above, below = _terms(top, style), _terms(bottom, style)
    if style.fraction:
        return style.fraction.format(above, below)
    one_symbol = below.isdecimal() or len(below) == 1
    return _bracket(above, len(top) > 1) + style.signs["/"] + _bracket(below, not one_symbol)


def _terms(terms: Sequence[Term], style: Style) -> str:
    written = ""
    for term in terms:
        if written:
            written += style.signs["-" if term.number < 0 else "+"]
        elif term.number < 0:
            written = style.minus
        letters = _power("x", term.x, style) + _power("y", term.y, style)
        size = abs(term.number)
        written += letters if size == 1 and letters else f"{size}{letters}"
    return written or "0"


def _power(letter: str, power: int, style: Style) -> str:
    if power <= 1:
        return letter * power
    digits = "".join(style.power_digits[int(digit)] for digit in str(power))
    return letter + style.power.format(digits)
