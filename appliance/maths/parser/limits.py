"""Reads the many ways of writing a limit."""

from dataclasses import replace

from appliance.maths.parser.errors import ParseError, two_readings
from appliance.maths.parser.expression import Definition, read_expression
from appliance.maths.parser.phrases import first, first_space, match, stripped, unwrapped
from appliance.maths.parser.tokens import Tokens
from appliance.maths.tree import Expr, Limit, Side
from appliance.maths.walk import infinite_sign

_ARROW = "<variable:letter> ->/approaches/to/=/↑/↓ to? "
_SIDE_WORDS = "from the? <side:left/right>"
_SLOPING_ARROWS: dict[str, Side] = {"↑": "-", "↓": "+"}
_SIGN_WORDS = {"positive": "+", "negative": "-"}
_ADVICE = "Write a limit as lim x->2 (x^2-4)/(x-2), with a space after the point, or as limit(f, x, 2)."


def read_limit(tokens: Tokens, definition: Definition | None) -> Limit:
    """The tokens start with `lim`."""
    body, approach = _body_and_approach(tokens)
    parts = match(approach, _ARROW + "<point>", "<variable:letter> , <point>")
    if parts is None or not body:
        raise ParseError(_ADVICE, tokens[0].start)
    point, side = _point(parts["point"])
    if approach[1].text in _SLOPING_ARROWS and not infinite_sign(point):
        if side not in ("", _SLOPING_ARROWS[approach[1].text]):
            raise ParseError("The arrow and the sign give different sides. Keep one.", approach[1].start)
        side = _SLOPING_ARROWS[approach[1].text]
    return Limit(read_expression(body, definition), parts["variable"][0].text, point, side)


def _body_and_approach(tokens: Tokens) -> tuple[Tokens, Tokens]:
    rest = stripped(tokens[1:], leading=("_", "as", "of", ":"))
    if not rest:
        raise ParseError(_ADVICE, tokens[0].start)
    if match(rest[0].inside, _ARROW + "<point>") is not None:
        return stripped(rest[1:], leading=("of", ",", ":")), rest[0].inside
    if (parts := match(rest, _ARROW + "<rest>")) is not None:
        end = len(rest) - len(parts["rest"]) + _point_length(parts["rest"])
        return stripped(rest[end:], leading=("of", ",", ":")), rest[:end]
    parts = match(rest, "<body> ,? as/if/for/where/, <approach>") or match(
        unwrapped(rest), "<body> , <approach>"
    )
    if parts is None:
        raise ParseError(_ADVICE, tokens[0].start)
    return parts["body"], parts["approach"]


def _point_length(tokens: Tokens) -> int:
    """In a typed limit the point ends at the first space after it, unless words say where it ends."""
    if (parts := match(tokens, f"<point> {_SIDE_WORDS} <body>", "<point> of <body>")) is not None:
        if match(parts["point"], "number number / number") is not None:
            raise two_readings(
                "Is this fraction part of the point? Write x->(2 1/2) or x->2 (1/2)x.", tokens[1].start
            )
        return len(tokens) - len(parts["body"])
    signed = tokens[0].text in ("+", "-", *_SIGN_WORDS)
    end = first(tokens, lambda token: token.text in (",", ":"), start=1 + signed)
    end = min(end, first_space(tokens, 1 + signed))
    after = tokens[end : end + 2]
    has_side = tokens[end - 1].text in ("+", "-")
    if (
        len(after) == 2
        and not has_side
        and (after[0].text == "+" or (after[0].text == "-" and after[1].spaced))
    ):
        advice = "Is this sign a side? Write x->0+ with no space, or put the function in brackets."
        raise two_readings(advice, after[0].start)
    return end


def _point(tokens: Tokens) -> tuple[Expr, Side]:
    tokens = [
        replace(token, kind="symbol", text=_SIGN_WORDS[token.text]) if token.text in _SIGN_WORDS else token
        for token in stripped(tokens, trailing=("of",))
    ]
    side: Side = ""
    parts = match(tokens, f"<point> ,? {_SIDE_WORDS}", "<point> ^/,? <side:+/->", "<point> ^ <side:group>")
    if parts is not None:
        written = [token.text for token in unwrapped(parts["side"])]
        if written in (["+"], ["right"]):
            tokens, side = parts["point"], "+"
        elif written in (["-"], ["left"]):
            tokens, side = parts["point"], "-"
    if not side and [token.text for token in tokens[-2:]] in (["+", "0"], ["-", "0"]):
        # Some countries write x -> 1-0 and x -> +0 for one side.
        side = "+" if tokens[-2].text == "+" else "-"
        tokens = tokens[:-2] or tokens[-1:]
    point = read_expression(tokens)
    if side and infinite_sign(point):
        raise ParseError("Infinity has only one side. Write inf or -inf.", tokens[0].start)
    return point, side
