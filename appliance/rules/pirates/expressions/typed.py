"""Reading what people type. The text is only ever matched against the roll, never evaluated."""

import re
from collections.abc import Sequence

from appliance.errors import MathtableError
from appliance.rules.pirates.expressions.algebra import FACES, Face
from appliance.rules.pirates.expressions.tokens import ExpressionError, Token, free_die

_SYMBOLS = {
    **{symbol: symbol for symbol in "+-*/()"},
    **dict.fromkeys("−–", "-"),
    **dict.fromkeys("×·⋅", "*"),
    "÷": "/",
    "[": "(",
    "]": ")",
}
_PIECE = re.compile(r"[0-9]*[xy]|[0-9]+(?:\.[0-9]+)?|\*\*|\S")
_POWERS = ("^", "**", "²", "³")


def read_tokens(text: str, dice: Sequence[Face]) -> tuple[Token, ...]:
    """The row of tokens that some text stands for. It may be unfinished: `parse` checks the grammar."""
    tokens: list[Token] = []
    for piece in _PIECE.findall(text.lower()):
        token = _token(piece, dice, tokens)
        if tokens and _is_unwritten_product(tokens[-1], token):
            tokens.append("*")
        tokens.append(token)
    return tuple(tokens)


def read_roll(text: str) -> tuple[Face, ...]:
    """Faces with spaces or commas between them."""
    dice = tuple(text.lower().replace(",", " ").split())
    for face in dice:
        if face not in FACES:
            raise MathtableError(f"No die has the face {face!r}. The faces are {', '.join(FACES)}.")
    if not 2 <= len(dice) <= 8:
        raise MathtableError(f'A roll has two to eight dice, not {len(dice)}. For example: "2y y 3x 2x".')
    return dice


def _token(piece: str, dice: Sequence[Face], used: Sequence[Token]) -> Token:
    if piece in _SYMBOLS:
        return _SYMBOLS[piece]
    if piece in _POWERS:
        raise ExpressionError("Powers are not allowed. To make a square, multiply two dice.")
    if piece[-1] in "xy":
        return free_die(piece, dice, used)
    if piece.isascii() and piece[0].isdigit():
        raise ExpressionError(f"{piece} is a bare number. Use only the dice, each written whole, like 2x.")
    raise ExpressionError(f"{piece!r} is not a die, a sign or a bracket.")


def _is_unwritten_product(before: Token, token: Token) -> bool:
    """A bracket multiplies what it touches. Between two dice the sign is the whole point, so it is due."""
    if token == "(":
        return isinstance(before, int) or before == ")"
    return before == ")" and isinstance(token, int)
