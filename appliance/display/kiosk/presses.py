"""Shows that a press was felt, when it did nothing else."""

from appliance.display import icons
from appliance.display.drawing.canvas import Canvas
from appliance.display.drawing.layout import Layout
from appliance.display.drawing.theme import INK, PAPER
from appliance.rules.seats import COLOURS, Seat

_SIDE, _SECONDS = 46.0, 0.5
_CORNERS = {1: (0, 1), 2: (1, 1), 3: (1, 0), 4: (0, 0)}  # on a wall, as the desks lie


def draw_press(layout: Layout, seat: Seat, pressed_at: float) -> None:
    canvas = layout.facing(seat)
    across, down = (0.5, 1) if layout.table else _CORNERS[seat]
    place = canvas.part(across * (canvas.width - _SIDE), down * (canvas.height - _SIDE), _SIDE, _SIDE)

    def paint(badge: Canvas, _: bool) -> None:
        badge.box(COLOURS[seat], _SIDE, PAPER, 3)
        badge.inset(_SIDE / 4).drawing(icons.SHAPES[seat], INK)

    place.motion(lambda now: now < pressed_at + _SECONDS or None, paint)
