r"""Reads roots: sqrt(x), √x, root(x, 4), \sqrt[4]{x} and ⁴√x."""

from fractions import Fraction

from appliance.maths.parser.parts.cursor import OperandReader
from appliance.maths.parser.parts.school import fraction_ahead
from appliance.maths.parser.phrases import match
from appliance.maths.parser.tokens import Token
from appliance.maths.tree import (
    Div,
    Expr,
    Number,
    Pow,
    Root,
)

_ONE = Number(Fraction(1))
NAMES = ("root", "sqrt", "cbrt", "∜")
_ROOTS = {"sqrt": 2, "cbrt": 3, "∜": 4}


def read_root(reader: OperandReader, name: Token) -> Expr:
    if name.text == "root":
        return _named_root(reader)
    return _radical(reader, name, Number(Fraction(_ROOTS[name.text])))


def is_index(reader: OperandReader) -> bool:
    """Whether a raised number comes next that belongs to the root after it, as in 5 ⁴√16."""
    sign, before, root = reader.peek(), reader.peek(-1), reader.peek(2)
    if sign.text != "^" or root.text != "sqrt" or root.spaced or sign.is_in_words:
        return False
    follows_operand = before.kind not in ("symbol", "word") or before.text in ("|", "!")
    return not follows_operand or (sign.spaced and not sign.typed.isascii())


def read_indexed(reader: OperandReader) -> Expr:
    reader.take()
    index = reader.read([reader.take()])
    return _radical(reader, reader.take(), index)


def _root(radicand: Expr, index: Expr) -> Expr:
    if isinstance(index, Number) and index.value.denominator == 1 and 2 <= index.value <= 1000:
        return Root(radicand, int(index.value))
    return Pow(radicand, Div(_ONE, index))


def _named_root(reader: OperandReader) -> Expr:
    parts = match(reader.peek().inside, "<radicand> , <index>")
    if parts is None:
        raise reader.error("Write sqrt(x), or root(x, 4) for a fourth root.")
    reader.take()
    return _root(reader.read(parts["radicand"]), reader.read(parts["index"]))


def _radical(reader: OperandReader, name: Token, index: Expr) -> Expr:
    if (
        name.text == "sqrt"
        and reader.peek().text == "["
        and (name.latex or reader.peek(1).text in ("(", "{"))
    ):
        index = reader.contents(reader.take())
    if reader.peek().kind == "group":
        return _root(reader.read([reader.take()]), index)
    radicand = _nested_atom(reader)
    after = reader.peek()
    runs_on = after.text in ("^", "!") or (
        reader.starts_factor() and not after.spaced and after.kind != "function"
    )
    is_spoken = name.is_in_words and after.text
    if (runs_on and not name.latex) or is_spoken or (isinstance(radicand, Number) and fraction_ahead(reader)):
        raise reader.doubt("Is this under the root? Write sqrt(2x) or sqrt(2)*x.")
    return _root(radicand, index)


def _nested_atom(reader: OperandReader) -> Expr:
    """A function goes through `power`, which counts how deeply things are nested."""
    return reader.power() if reader.peek().kind == "function" else reader.atom()
