"""Reads a function by its name: sin(2x), sin^2 x, log_2 x, or the f of f(x)."""

from fractions import Fraction
from typing import cast

from appliance.maths.parser.errors import ParseError, two_readings
from appliance.maths.parser.parts import roots
from appliance.maths.parser.parts.arguments import BRACKETS, read_argument
from appliance.maths.parser.parts.cursor import OperandReader
from appliance.maths.parser.tokens import Token
from appliance.maths.tree import (
    Call,
    Constant,
    Expr,
    Function,
    Log,
    Neg,
    Number,
    Pow,
)

_ONE = Number(Fraction(1))
_INVERSES: dict[str, Function] = {"sin": "arcsin", "cos": "arccos", "tan": "arctan"}


def read_call(reader: OperandReader, name: Token) -> Expr:
    if name.text in roots.NAMES:
        return roots.read_root(reader, name)
    base = _log_base(reader, name) if name.text == "log" else None
    exponent = _exponent(reader) if not roots.is_index(reader) and reader.skip("^") else None
    argument = read_argument(reader, name)
    if exponent == Neg(_ONE):
        if name.text not in _INVERSES:
            raise two_readings(
                "Is this an inverse or a reciprocal? Use arcsin, arccos, arctan or 1/(...).", name.start
            )
        return Call(_INVERSES[name.text], argument)
    call: Expr
    if base:
        call = Log(argument, base)
    elif name.text == "exp":
        call = Pow(Constant("e"), argument)
    else:
        call = Call(cast(Function, name.text), argument)
    return Pow(call, exponent) if exponent else call


def check_named(reader: OperandReader, name: Token, is_defined: bool) -> None:
    """A letter has just been taken. If it names a function, it must not be read as a factor."""
    after = reader.peek()
    raised = 0 if after.text != "^" else 3 if reader.peek(1).text == "-" else 2
    group = reader.peek(raised)
    is_simple = len(group.inside) == 1 and group.inside[0].text != name.text
    if not is_defined and not (name.text in ("f", "g") and group.text == "(" and is_simple):
        return
    if raised and group.text in BRACKETS:
        raise reader.doubt(
            "Is this a power, an inverse or a derivative? Write f(x)^2 or 1/f(x), or give the new formula."
        )
    if not is_defined:
        raise ParseError(
            f"The function {name.text} has no value here. Say what it is, as in f(x) = x^2, f(3).", name.start
        )
    may_be_either = after.text == "(" and any(token.text in ("+", "-") for token in after.inside[1:])
    is_factor = after.text != "(" and reader.starts_factor()
    if may_be_either if name.text == "y" else is_factor:
        raise reader.doubt("Is the function applied to this, or multiplied by it? Write f(x + 1) or f(x)*2.")


def _log_base(reader: OperandReader, name: Token) -> Expr:
    digits, after = reader.peek(), reader.peek(1)
    if digits.kind == "number" and not digits.spaced and not name.latex:
        if after.text == "(" or (after.spaced and after.kind not in ("symbol", "word")):
            return reader.atom()
    elif reader.skip("_"):
        return _script(reader)
    raise two_readings("Books disagree on the base of log. Write ln(x), log10(x) or log_2(x).", name.start)


def _exponent(reader: OperandReader) -> Expr:
    negative = reader.skip("-")
    exponent = _script(reader)
    return Neg(exponent) if negative else exponent


def _script(reader: OperandReader) -> Expr:
    if reader.peek(1).kind in ("letter", "constant"):
        reader.check_digits()
    return reader.read([reader.take()])
