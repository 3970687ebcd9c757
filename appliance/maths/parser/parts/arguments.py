"""Reads the argument of a function, and refuses it if its end is unclear."""

from appliance.maths.parser.errors import two_readings
from appliance.maths.parser.parts.brackets import check_needed
from appliance.maths.parser.parts.cursor import OperandReader
from appliance.maths.parser.parts.school import fraction_ahead, with_unit
from appliance.maths.parser.tokens import Token, flattened
from appliance.maths.parser.vocabulary import ANGLE_FUNCTIONS
from appliance.maths.tree import (
    Add,
    Expr,
    Mul,
    Neg,
    Pow,
    Sub,
    Variable,
)
from appliance.maths.walk import nodes, variables

BRACKETS = ("(", "[", "{", r"\{")
_WHERE_IT_ENDS = "Where does the argument end? Put it in brackets, as in sin(x/2) or sin(x)/2."


def read_argument(reader: OperandReader, name: Token) -> Expr:
    if reader.peek().text not in BRACKETS:
        return _bare_argument(reader, name)
    group = reader.take()
    argument = reader.contents(group)
    unclear = group.text == "{" or (name.latex and isinstance(argument, Add | Sub))
    if reader.peek().text == "^" and unclear:
        raise reader.doubt("Is the power inside the function? Write (ln(x+1))^2 or ln((x+1)^2).")
    if not name.typed.istitle() and all(token.kind != "group" for token in group.inside):
        check_needed(group, argument)  # but Sin[x] is how Mathematica writes it
    is_open = group.text == "{" and not variables(argument) and reader.peek().kind in ("letter", "constant")
    if is_open or _may_go_on(reader, name, argument):
        raise reader.doubt("Is this part of the argument? Write cos((2n+1)*pi) or cos(2n+1)*pi.")
    return argument


def _may_go_on(reader: OperandReader, name: Token, argument: Expr) -> bool:
    """Books print cos(2n+1)π for the cosine of the whole product, and ln(x+1)(x+2) likewise."""
    token = reader.peek()
    if not reader.starts_factor() or token.kind == "function" or token.text.startswith("d"):
        return False
    factor = list(flattened([reader.peek(ahead) for ahead in range(3 if token.text == "frac" else 1)]))
    if any(part.kind == "function" for part in factor):
        return False
    is_linear_sum = isinstance(argument, Add | Sub) and not any(isinstance(p, Pow) for p in nodes(argument))
    letters = {part.text for part in factor if part.kind == "letter"}
    is_angle = name.text in ANGLE_FUNCTIONS
    if is_linear_sum and letters and (token.text == "(" or (is_angle and token.kind == "letter")):
        return name.text in (*ANGLE_FUNCTIONS, "ln", "log")
    has_pi = any(part.text == "pi" for part in factor)
    return is_angle and (
        has_pi or (not isinstance(argument, Variable) and not letters <= variables(argument))
    )


def _bare_argument(reader: OperandReader, name: Token) -> Expr:
    """Takes coefficients and letters, so that sin 2x cos x is sin(2x)cos(x)."""
    negative = reader.skip("-")
    is_fenced = reader.peek().text in ("|", r"\lvert")
    if _is_lost_power(reader, name, negative):
        raise two_readings(
            "Has a power been lost? Write sin^2(x) or sin(2x), and sin^-1(x) or sin(-x).", name.end
        )
    argument = reader.power()
    if reader.peek().text == "°":
        argument = with_unit(reader, argument)
        return Neg(argument) if negative else argument
    while (reader.starts_factor() and reader.peek().kind != "function") or reader.peek().text == "sqrt":
        token = reader.peek()
        if is_fenced:
            break
        if variables(argument) and token.kind != "letter" and token.text != "pi":
            if name.text in ("ln", "log") and token.text == "(":
                raise reader.doubt(_WHERE_IT_ENDS)
            if _may_go_on(reader, name, argument):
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


def _is_lost_power(reader: OperandReader, name: Token, negative: bool) -> bool:
    """Pasting turns sin² x into sin2 x, and tan⁻¹x into tan-1x."""
    digits, after = reader.peek(), reader.peek(1)
    if name.latex or name.text not in ANGLE_FUNCTIONS or after.kind != "letter":
        return False
    if negative:
        return digits.text == "1"
    return digits.text in ("2", "3", "4") and digits.start == name.end and after.spaced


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
