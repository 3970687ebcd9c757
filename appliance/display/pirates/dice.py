"""The roll, and the row of dice and signs that a captain makes from it."""

import math
from collections.abc import Collection, Sequence
from functools import partial

from appliance.display.drawing.canvas import Canvas
from appliance.display.drawing.theme import PANEL, mix
from appliance.display.pirates import art, effects
from appliance.rules.pirates.expressions.algebra import Face
from appliance.rules.pirates.expressions.tokens import Token
from appliance.table.pirates.scene import SIGNS

_BRACKET, _SIGN = 0.42, 0.72  # their widths, where a die's is 1
_LARGEST = 44.0
_HINTED = (255, 176, 0)


def draw_die(canvas: Canvas, face: Face, *, used: bool = False) -> None:
    canvas, colour = canvas.square(), art.LETTERS[face[-1]]
    if used:
        canvas.box(mix(PANEL, colour, 0.62), canvas.width / 5)
    else:
        canvas.drawing(art.die(colour))
    drop = canvas.height * (0.03 if "y" in face else -0.04)  # for the tail, so that the letters line up
    canvas.part(0, drop, canvas.width, canvas.height).formula(face, max(8.5, canvas.width * 0.66))


def draw_roll(
    canvas: Canvas, dice: Sequence[Face], used: Collection[Token] = (), lit: Collection[int] = ()
) -> list[Canvas]:
    """Returns where each die is."""
    places = _places(canvas, len(dice))
    for position, (face, place) in enumerate(zip(dice, places, strict=True)):
        if position in lit:
            place.inset(-1.5).box(_HINTED, place.width / 4)
        draw_die(place.inset(2.5) if position in lit else place, face, used=position in used)
    return places


def throw_roll(canvas: Canvas, dice: Sequence[Face], began: float) -> None:
    for position, (face, place) in enumerate(zip(dice, _places(canvas, len(dice)), strict=True)):
        seconds = 0.5 + 0.05 * position
        effects.tumble(place, began, seconds, partial(art.die, art.LETTERS[face[-1]]))
        effects.between(place, began + seconds, math.inf, partial(draw_die, face=face))


def draw_row(canvas: Canvas, row: Sequence[Token], dice: Sequence[Face]) -> None:
    """On a light ground, in as many lines as leave it largest."""
    widths = [1 if isinstance(token, int) else _BRACKET if token in "()" else _SIGN for token in row]
    total = sum(widths)
    size, lines = max(
        (min(canvas.height / lines, canvas.width / (total / lines + (lines > 1)), _LARGEST), -lines)
        for lines in (1, 2, 3)
    )
    lines = -lines
    canvas = canvas.centred(size * (total / lines + (lines > 1)), size * lines)
    line, left = 0, 0.0
    for token, width in zip(row, widths, strict=True):
        if left >= total / lines:
            line, left = line + 1, 0
        place = canvas.part(left * size, line * size, width * size, size)
        if isinstance(token, int):
            draw_die(place, dice[token])
        else:
            place.formula(SIGNS[token], max(8.5, size * 0.72))
        left += width


def _places(canvas: Canvas, count: int) -> list[Canvas]:
    canvas = canvas.within(count * (canvas.height + 4), canvas.height)
    return [place.square() for place in canvas.columns(count, 4)]
