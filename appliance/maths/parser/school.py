"""Reads the numbers of school arithmetic: decimals, mixed numbers and per cent."""

from fractions import Fraction

from appliance.maths.parser.cursor import Cursor
from appliance.maths.parser.errors import two_readings
from appliance.maths.parser.tokens import Token
from appliance.maths.tree import Add, Div, Expr, Mul, Neg, Number, Sub
from appliance.maths.walk import HUNDRED, is_mixed, is_per_cent

MIXED_OR_PRODUCT = "Is this a mixed number or a product? Write (2 + 1/2) or 2*(1/2)."


def number(token: Token) -> Number:
    return Number(Fraction(token.text), places=len(token.text.partition(".")[2]))


def fraction_ahead(cursor: Cursor) -> tuple[str, str, int] | None:
    r"""The top, the bottom and the count of tokens of a coming 1/2, ½, \frac12 or \frac{1}{2}."""
    first, second, third = (cursor.peek(ahead) for ahead in range(3))
    if first.text.isdigit() and second.text == "/" and third.text.isdigit():
        return first.text, third.text, 3
    if first.text != "frac":
        return None
    if second.text.isdigit() and len(second.text) == 2:
        return second.text[0], second.text[1], 2
    top, bottom = _digits(second), _digits(third)
    return (top, bottom, 3) if top and bottom else None


def _digits(token: Token) -> str | None:
    if token.text == "{" and len(token.inside) == 1 and token.inside[0].text.isdigit():
        return token.inside[0].text
    return token.text if token.text.isdigit() and len(token.text) == 1 else None


def read_mixed(cursor: Cursor) -> Expr | None:
    """None if no whole number with a fraction after it comes next."""
    whole = cursor.take()
    fraction = fraction_ahead(cursor) if whole.text.isdigit() else None
    if fraction is None:
        cursor.place -= 1
        return None
    top, bottom, length = fraction
    start = cursor.peek().start
    cursor.place += length
    runs_on = cursor.starts_factor() or cursor.peek().text in ("^", "!")
    # "2½ x" is how a coefficient is printed, but "2 1/2x" and "2\frac{1}{2}\sqrt3" may be products.
    is_coefficient = cursor.peek(-length).is_glyph and cursor.peek().text not in ("^", "!")
    if not 0 < int(top) < int(bottom) or (runs_on and not is_coefficient):
        raise two_readings(MIXED_OR_PRODUCT, start)
    return Add(number(whole), Div(Number(Fraction(top)), Number(Fraction(bottom))), written="mixed")


def with_per_cent(cursor: Cursor, amount: Expr) -> Expr:
    if not cursor.skip("%"):
        return amount
    if cursor.peek().kind == "number" or cursor.peek().text in ("%", "^", "!"):
        raise cursor.error("The sign % means per cent. Write 25% of 60.")
    return Div(amount, HUNDRED, written="%")


def is_share(node: Expr) -> bool:
    """Whether "of" can follow it: 25% of 60 and 3/4 of 20, but not 3 of 4."""
    if isinstance(node, Mul):
        return is_share(node.right)
    if isinstance(node, Number):
        return node.value.denominator > 1
    return is_mixed(node) or (isinstance(node, Div) and node.written != "÷")


def check_added_per_cent(total: Expr, term: Expr, sign: Token) -> None:
    """A shop and a calculator make 60 + 10% come to 66, and a textbook 60.1."""
    if is_per_cent(term) and not _is_all_per_cent(total) and total != Number(Fraction(1)):
        raise two_readings("Per cent of what? Write 60 + 10% of 60, or 60 + 0.1.", sign.start)


def _is_all_per_cent(total: Expr) -> bool:
    match total:
        case Add(_, last) | Sub(_, last) | Neg(last):
            return is_per_cent(last)
    return is_per_cent(total)
