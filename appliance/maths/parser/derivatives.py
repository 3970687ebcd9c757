"""Reads derivatives and questions of continuity, which are both asked at a point."""

from dataclasses import replace

from appliance.maths.parser.errors import ParseError, two_readings
from appliance.maths.parser.expression import Definition, read_expression
from appliance.maths.parser.phrases import Parts, match, split, stripped, unwrapped
from appliance.maths.parser.sizes import MAX_ORDER
from appliance.maths.parser.tokens import Tokens
from appliance.maths.tree import Continuity, Derivative, Differentiate, Expr
from appliance.maths.walk import variables

_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_DERIVATIVE = "Say where to take the derivative: d/dx x^3 at x=2, or derivative(x^3, x, 2)."
_CONTINUITY = "Say where: Is 1/x continuous at x=0? Or write continuous(1/x, x, 0)."
_AT = "<body> ,? evaluated? at/if/for/where/, <place>"
_RESPECT = "where respect to <variable:letter>"
_ARGUMENTS = "<body> , <variable:letter> , <point>"


def read_continuity(tokens: Tokens, definition: Definition | None) -> Continuity | None:
    """None if the tokens ask something else."""
    if tokens[0].text == "continuous" and (parts := match(unwrapped(tokens[1:]), _ARGUMENTS)):
        body = read_expression(parts["body"], definition)
        return Continuity(body, parts["variable"][0].text, read_expression(parts["point"]))
    parts = match(
        tokens,
        "whether/if? the? function? <body> ,? is? continuous at <place>",
        "continuity/continuous of? <body> at <place>",
    )
    # The game's own screen shows just "f(x) = ... at x = 1". Typed plainly, that may ask for a value.
    if parts is None and definition and any(token.text == "at" and token.latex for token in tokens):
        parts = match(tokens, f"<body:{definition.name}> at <place>")
    if parts is not None:
        body = read_expression(parts["body"], definition)
        return Continuity(body, *_place(parts["place"], body, None))
    for token in tokens:
        if token.text in ("continuous", "continuity"):
            raise ParseError(_CONTINUITY, token.start)
    return None


def read_derivative(tokens: Tokens, definition: Definition | None) -> Derivative | Differentiate | None:
    """None if the tokens ask something else."""
    if match(tokens, "derivative group") is not None and any(token.text == "," for token in tokens[1].inside):
        return _from_arguments(tokens, definition)
    operator = _in_words(tokens) or _leibniz(tokens) or _primes(tokens, definition)
    if operator is None:
        return None
    order, variable, rest = operator
    if (respect := match(rest, f"<before> ,? {_RESPECT} <after>", f"<before> ,? {_RESPECT}")) is not None:
        rest, variable = [*respect["before"], *respect.get("after", ())], respect["variable"][0].text
    elif (respect := match(rest, f"{_RESPECT} :/,/of? <after>")) is not None:
        rest, variable = respect["after"], respect["variable"][0].text
    parts = _body_and_place(rest, definition) or {"body": stripped(rest, (":",))}
    # In f'(3) + 1 and y' + y, the prime does not cover what follows.
    is_primed = not (_in_words(tokens) or _leibniz(tokens))
    if not (written := parts["body"]) or (is_primed and "place" not in parts and len(written) > 1):
        raise ParseError(_DERIVATIVE, tokens[0].start)
    if len(written) == 1 and written[0].text == "[" and len(written[0].inside) > 1:
        written = [replace(written[0], text="(")]  # d/dx [2x + 1] is not a floor
    if tokens[0].text in ("d", "frac") and match(written, "(/[ +/- <more>") is not None:
        raise two_readings(
            "Is this part differentiated too? Write d/dx (x^2 + x), or ask for d/dx (x^2) alone.",
            written[1].start,
        )
    body = read_expression(written, definition)
    letter = variable or (definition.variable if definition else min(variables(body), default="x"))
    if "place" not in parts or [token.text for token in unwrapped(parts["place"])] == [letter]:
        return Differentiate(body, letter, order)
    return Derivative(body, *_place(parts["place"], body, variable), order)


def _from_arguments(tokens: Tokens, definition: Definition | None) -> Derivative | Differentiate:
    """derivative(x^3, x) is a function, and derivative(x^3, x, x) the second derivative."""
    function, *rest = split(tokens[1].inside, ",")
    letters = {" ".join(token.text for token in part) for part in rest}
    if len(letters) == 1 and match(rest[0], "letter") is not None:
        return Differentiate(read_expression(function, definition), letters.pop(), len(rest))
    parts = match(tokens[1].inside, f"{_ARGUMENTS} , <order>", _ARGUMENTS)
    if parts is None:
        raise ParseError(_DERIVATIVE, tokens[0].start)
    body, point = read_expression(parts["body"], definition), read_expression(parts["point"])
    return Derivative(body, parts["variable"][0].text, point, _order(parts))


def _order(parts: Parts) -> int:
    if "order" not in parts:
        return 1
    written = unwrapped(parts["order"])
    text = written[0].text
    if text in _ORDINALS:
        return _ORDINALS.index(text) + 1
    if len(written) > 1 or not text.isdigit() or not 1 <= int(text) <= MAX_ORDER:
        raise ParseError(f"The order must be a whole number from 1 to {MAX_ORDER}.", written[0].start)
    return int(text)


def _in_words(tokens: Tokens) -> tuple[int, str | None, Tokens] | None:
    parts = match(
        tokens, "derivative of? <rest>", f"<order:number/{'/'.join(_ORDINALS)}> derivative of? <rest>"
    )
    return None if parts is None else (_order(parts), None, stripped(parts["rest"], ("the", "function")))


def _leibniz(tokens: Tokens) -> tuple[int, str | None, Tokens] | None:
    """d/dx, d^2/dx^2 and dy/dx, typed or as a LaTeX fraction."""
    if tokens[0].text in ("(", "{") and tokens[0].inside and (inner := _leibniz(tokens[0].inside)):
        return inner[0], inner[1], [*inner[2], *tokens[1:]]
    if parts := match(tokens, "frac <top:group> <bottom:group> <rest>", "frac <top:group> <bottom:group>"):
        above, below, rest = unwrapped(parts["top"]), unwrapped(parts["bottom"]), parts.get("rest", ())
    elif tokens[0].text == "d" and (parts := match(tokens, "<top> / <rest>")):
        above, rest = parts["top"], parts["rest"]
        length = 2 if match(above, "d ^? number/{ <name>", "d ^? number/{") is None else 3
        length += length == 3 and len(rest) > 2 and rest[2].text == "^"
        below, rest = rest[:length], rest[length:]
    else:
        return None
    top = match(above, "d", "d ^? <order:number/{>", "d ^? <order:number/{> <body>", "d <body>")
    bottom = match(below, "d <variable:letter>", "d <variable:letter> ^? <order:number/{>")
    if top is None or bottom is None:
        return None
    if _order(top) != _order(bottom):
        raise ParseError("The orders above and below differ. Write d^2/dx^2.", above[0].start)
    return _order(top), bottom["variable"][0].text, [*top.get("body", ()), *stripped(rest, ("of",))]


def _primes(tokens: Tokens, definition: Definition | None) -> tuple[int, str | None, Tokens] | None:
    """f''(3), f^{(4)}(0) and (x^3)' at x=2."""
    is_named = definition is not None and tokens[0].text == definition.name
    if not is_named and tokens[0].kind != "group":
        return None
    variable = definition.variable if definition and is_named else None
    marks, rest = tokens[1:], stripped(tokens[1:], leading=("'",))
    order = len(marks) - len(rest)
    if not order and (parts := match(marks, "^ <raised:group/'> <rest>")):
        raised, rest = parts["raised"][0].inside or parts["raised"], parts["rest"]
        if all(token.text == "'" for token in raised):
            order = len(raised)
        elif is_named and "(" in (parts["raised"][0].text, raised[0].text):
            order = _order({"order": raised})
    if order > MAX_ORDER:
        raise ParseError(f"The order must be a whole number from 1 to {MAX_ORDER}.", marks[0].start)
    return (order, variable, [tokens[0], *rest]) if order else None


def _body_and_place(tokens: Tokens, definition: Definition | None) -> Parts | None:
    parts = match(tokens, _AT, "<body> | _ <place>", "<body:[> _ <place>", "<body> | <place:(/{>")
    if (
        parts is None
        and len(pieces := list(split(tokens, "|"))) > 1
        and match(pieces[-1], "letter = <point>")
    ):
        parts = {"body": tokens[: -len(pieces[-1]) - 1], "place": pieces[-1]}
    if parts is None and definition:
        parts = match(tokens, f"<body:{definition.name}> <place:(>")
    return parts


def _place(tokens: Tokens, body: Expr, variable: str | None) -> tuple[str, Expr]:
    """The variable and the point, from "x = 2" or plain "2"."""
    if (parts := match(unwrapped(tokens), "<variable:letter> = <point>")) is None:
        return variable or min(variables(body), default="x"), read_expression(tokens)
    named = parts["variable"][0]
    if variable not in (None, named.text):
        raise ParseError(f"The variable is {variable}. Write {variable} = here.", named.start)
    return named.text, read_expression(parts["point"])
