"""Things that travel."""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import replace

from appliance.display.drawing.canvas import Canvas
from appliance.display.drawing.theme import Colour

FLIGHT = 0.55  # seconds
_FRAMES = 60  # a second
_POP = (0.35, 0.65, 0.9, 1.0)  # shares of the full size
_KNOTS = 26
_BURSTS = (0, 0.1, 1, 2)  # seconds after the win
_CONFETTI, _FALLING = 56, 4.0  # pieces, and seconds


def fly(
    source: Canvas,
    target: Canvas,
    sets_off: float,
    paint: Callable[[Canvas], object],
    seconds: float = FLIGHT,
    *,
    shrinking: bool = False,
) -> None:
    """Carry a picture the size of `target` from one place to the other. It is not painted before or after."""

    def phase(now: float) -> int | None:
        return int((now - sets_off) * _FRAMES) if 0 <= now - sets_off < seconds else None

    def on_the_way(place: Canvas, tick: int) -> None:
        left = (1 + math.cos(math.pi * tick / _FRAMES / seconds)) / 2
        # In a few steps, since each size is a new picture.
        share = 0.4 + 0.6 * round(4 * left) / 4 if shrinking else 1
        moved = replace(
            place, x=place.x + (source.x - place.x) * left, y=place.y + (source.y - place.y) * left
        )
        paint(moved.centred(place.width * share, place.height * share))

    if not target.frame.calm:
        target.motion(phase, on_the_way)


def pop(canvas: Canvas, since: float, paint: Callable[[Canvas], object]) -> None:
    """Grow from nothing, and then stay."""
    if canvas.frame.calm:
        paint(canvas)
        return
    canvas.motion(
        lambda now: _POP[min(int(max(now - since, 0) * 20), len(_POP) - 1)],
        lambda place, share: paint(place.centred(place.width * share, place.height * share)),
    )


def rope(holder: Canvas, catch: Canvas, thrown: float, seconds: float, colour: Colour) -> None:
    """A line of knots that flies out for `seconds`, and comes back as whatever it caught would `fly`."""

    def phase(now: float) -> float | None:
        age = int((now - thrown) * _FRAMES) / _FRAMES
        if not 0 <= age < seconds + FLIGHT:
            return None
        return age / seconds if age < seconds else (1 + math.cos(math.pi * (age - seconds) / FLIGHT)) / 2

    def paint(place: Canvas, reach: float) -> None:
        for knot in range(round(reach * _KNOTS)):
            share = knot / _KNOTS
            x, y = place.x + (catch.x - place.x) * share, place.y + (catch.y - place.y) * share
            Canvas(place.frame, x, y, 7, 7).box(colour, 3.5)

    if not holder.frame.calm:
        holder.motion(phase, paint)


def confetti(canvas: Canvas, colours: Sequence[Colour], since: float) -> None:
    """A burst from the middle, so that it is the right way up for everyone."""
    if canvas.frame.calm:
        return
    rng = random.Random(0)
    pieces = [
        (rng.uniform(0, math.tau), rng.uniform(0.5, 1.3), rng.choice(_BURSTS), rng.choice(colours))
        for _ in range(_CONFETTI)
    ]

    def paint(place: Canvas, tick: int) -> None:
        for bearing, speed, delay, colour in pieces:
            if 0 < (age := (tick / _FRAMES - delay) / (_FALLING / 2)) < 1:
                reach = speed * place.width / 2 * (1 - (1 - age) ** 2)
                x, y = place.x + reach * math.cos(bearing), place.y + reach * math.sin(bearing)
                size = 15 * min(1, 4 * (1 - age))
                width = size * (0.4 + 0.6 * abs(math.cos(9 * age + bearing)))
                Canvas(place.frame, x, y, width, size).box(colour, 0)

    canvas.motion(lambda now: int((now - since) * _FRAMES) if now - since < _FALLING else None, paint)
