"""Reads a function and its argument, with brackets or without: sin(2x), sin 2x, sin^2 x, log_2 x, √x."""

from fractions import Fraction
from typing import cast

from appliance.maths.parser.cursor import OperandReader
from appliance.maths.parser.errors import two_readings
from appliance.maths.parser.phrases import match
from appliance.maths.parser.school import fraction_ahead
from appliance.maths.parser.tokens import Token
from appliance.maths.tree import (
    Add,
    Call,
    Constant,
    Div,
    Expr,
    Function,
    Log,
    Mul,
    Neg,
    Number,
    Pow,
    Root,
    Sub,
)
from appliance.maths.walk import variables

_ONE = Number(Fraction(1))
_ROOTS = {"sqrt": 2, "cbrt": 3, "∜": 4}
_INVERSES: dict[str, Function] = {"sin": "arcsin", "cos": "arccos", "tan": "arctan"}
_BRACKETS = ("(", "[", "{", r"\{")
_WHERE_IT_ENDS = "Where does the argument end? Put it in brackets, as in sin(x/2) or sin(x)/2."


def read_call(reader: OperandReader, name: Token) -> Expr:
    if name.text == "root":
        return _named_root(reader)
    if name.text in _ROOTS:
        return _radical(reader, name)
    base = _log_base(reader, name) if name.text == "log" else None
    exponent = _exponent(reader) if reader.skip("^") else None
    argument = _argument(reader, name)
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


def _radical(reader: OperandReader, name: Token) -> Expr:
    index: Expr = Number(Fraction(_ROOTS[name.text]))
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
    if runs_on and not name.latex:
        raise reader.doubt("Is this under the root? Write sqrt(2x) or sqrt(2)*x.")
    return _root(radicand, index)


def _nested_atom(reader: OperandReader) -> Expr:
    """A function goes through `power`, which counts how deeply things are nested."""
    return reader.power() if reader.peek().kind == "function" else reader.atom()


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


def _argument(reader: OperandReader, name: Token) -> Expr:
    if reader.peek().text not in _BRACKETS:
        return _bare_argument(reader, name)
    group = reader.take()
    argument = reader.contents(group)
    unclear = group.text == "{" or (name.latex and isinstance(argument, Add | Sub))
    if reader.peek().text == "^" and unclear:
        raise reader.doubt("Is the power inside the function? Write (ln(x+1))^2 or ln((x+1)^2).")
    return argument


def _bare_argument(reader: OperandReader, name: Token) -> Expr:
    """Takes coefficients and letters, so that sin 2x cos x is sin(2x)cos(x)."""
    negative = reader.skip("-")
    is_fenced = reader.peek().text in ("|", r"\lvert")
    argument = reader.power()
    while (reader.starts_factor() and reader.peek().kind != "function") or reader.peek().text == "sqrt":
        token = reader.peek()
        if is_fenced:
            break
        if variables(argument) and token.kind != "letter" and token.text != "pi":
            if name.text in ("ln", "log") and token.text == "(":
                raise reader.doubt(_WHERE_IT_ENDS)
            break
        if token.kind == "number" or token.text == "(" or token.text in variables(argument):
            raise reader.doubt(_WHERE_IT_ENDS)
        if fraction_ahead(reader):
            raise reader.doubt(_WHERE_IT_ENDS)
        argument = Mul(argument, reader.power())
    if reader.peek().text == "%" or (reader.peek(-1).kind == "number" and fraction_ahead(reader)):
        raise reader.doubt(_WHERE_IT_ENDS)
    if not is_fenced:
        _check_end(reader, argument)
    return Neg(argument) if negative else argument


def _check_end(reader: OperandReader, argument: Expr) -> None:
    """sin x/x has one natural reading, but sin x/2, sin 1/x and sin 2*x each have two."""
    sign, after = reader.peek(), reader.peek(1)
    if sign.text in ("/", "÷") and after.kind != "function":
        below = variables(reader.read([after])) if after.kind in ("letter", "group") else set()
        coefficient = after.kind == "number" and reader.peek(2).kind == "letter"
        if not variables(argument) or not (below or coefficient):
            raise reader.doubt(_WHERE_IT_ENDS)
    if sign.text in ("*", "×") and not (
        sign.latex or sign.spaced or after.kind == "function" or variables(argument)
    ):
        raise reader.doubt(_WHERE_IT_ENDS)
