"""Reads what stands in brackets. Square and curly ones may mean floor and fractional part."""

from appliance.maths.parser.errors import ParseError, two_readings
from appliance.maths.parser.parts.cursor import OperandReader
from appliance.maths.parser.parts.piecewise import has_conditions, read_piecewise
from appliance.maths.parser.phrases import match
from appliance.maths.parser.tokens import Token, Tokens
from appliance.maths.tree import Add, Call, Div, Expr, Function, Log, Mul, Neg, Number, Pow, Sub, Variable
from appliance.maths.walk import is_mixed, nodes, school_sign, variables

_FENCES: dict[str, Function] = {"⌊": "floor", "⌈": "ceil", r"\lvert": "abs"}
_FLOOR = "Some books mean floor by [x]. Write floor(x) or (x)."
_FRACTIONAL_PART = "Some books mean the fractional part by {x}. Write x - floor(x) or (x)."


def read_group(reader: OperandReader, group: Token) -> Expr:
    """The group has just been taken."""
    if group.text == "cases" or (group.text in ("{", r"\{") and has_conditions(group.inside)):
        return read_piecewise(group.inside, group.start, reader.read)
    if parts := match(group.inside, r"<top> \over <bottom>"):
        return Div(reader.read(parts["top"]), reader.read(parts["bottom"]))
    inner = reader.contents(group)
    if group.text in _FENCES:
        return Call(_FENCES[group.text], inner)
    if group.text == "{" and group.latex:
        _check_hidden_braces(reader, group, inner)
    elif not (reader.peek().text == "^" and isinstance(inner, Call | Log)):  # [ln x]^2 is usual
        check_needed(group, inner)
    return inner


def read_bars(reader: OperandReader, opener: Token) -> Expr:
    reader.open_bars += 1
    inner = reader.sum()
    reader.open_bars -= 1
    if not reader.skip("|"):
        raise ParseError("This bar is never closed. Close it, or write abs(...).", opener.start)
    return Call("abs", inner)


def check_needed(group: Token, inner: Expr) -> None:
    """Refuse square or curly brackets where round ones would have done."""
    if group.text == "(" or (group.text == "{" and group.latex):
        return
    is_doubled = group.text == "[" and [token.text for token in group.inside] == ["["]
    if is_doubled or (_is_needless(group.inside, inner) if variables(inner) else _is_not_whole(inner)):
        raise two_readings(_FLOOR if group.text == "[" else _FRACTIONAL_PART, group.start)


def _is_needless(tokens: Tokens, inner: Expr) -> bool:
    size = inner.operand if isinstance(inner, Neg) else inner
    if isinstance(size, Div):
        return not all(variables(part) and _has_sum(part) for part in (size.left, size.right))
    is_nesting = any(
        token.text in ("(", "[") and (not place or tokens[place - 1].kind != "function")
        for place, token in enumerate(tokens)
    )
    if isinstance(size, Add | Sub):
        return _is_linear(size) and (not is_nesting or any(isinstance(part, Div) for part in nodes(size)))
    return not (is_nesting and _has_sum(size))


def _is_not_whole(inner: Expr) -> bool:
    """Whether it is one term that may have a fractional part, as in [2.7] and [7/2] but not [8 - 3]."""
    match inner:
        case Number(value):
            return value.denominator > 1
        case Neg(operand):
            return _is_not_whole(operand)
        case Add() | Sub():
            return is_mixed(inner)
        case Mul(left, right) | Pow(left, right) if not school_sign(inner):
            return _is_not_whole(left) or _is_not_whole(right)
    return not school_sign(inner)


def _has_sum(node: Expr) -> bool:
    return any(isinstance(part, Add | Sub) for part in nodes(node))


def _is_linear(node: Expr) -> bool:
    match node:
        case Neg(operand):
            return _is_linear(operand)
        case Add(left, right) | Sub(left, right):
            return _is_linear(left) and _is_linear(right)
        case Mul(left, right) if variables(right):
            return not variables(left) and _is_linear(right)
        case Mul(left, right) | Div(left, right):
            return not variables(right) and _is_linear(left)
    return isinstance(node, Variable) or not variables(node)


def _check_hidden_braces(reader: OperandReader, group: Token, inner: Expr) -> None:
    """LaTeX prints 2{x+1} as 2x + 1, whatever its author meant."""
    before, after = reader.peek(-2), reader.peek()
    if before.text == "^":
        return
    is_raised = after.text in ("^", "!") and isinstance(inner, Neg | Add | Sub | Mul)
    is_factor = (
        reader.starts_factor()
        or before.kind in ("number", "letter", "constant", "group")
        or before.text in ("-", "*", "×")
        or after.text in ("*", "×")
    )
    if is_raised or (is_factor and isinstance(inner, Add | Sub) and not is_mixed(inner)):
        raise two_readings("Braces do not show. Write round brackets, as in 2(x + 1), or none.", group.start)
