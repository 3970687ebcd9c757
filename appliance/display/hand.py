"""A drawn hand, which shows what to do with a button to somebody who reads nothing."""

from appliance.art.hand import FINGERTIP, HAND, HOURGLASS, NEXT
from appliance.display import icons
from appliance.display.drawing.canvas import Canvas
from appliance.display.drawing.theme import GOOD, INK, MIST, PAPER, RAISED, TABLE, mix
from appliance.rules.seats import COLOURS, Seat
from appliance.table.view import PickView

_LIFTS = (1.0, 1.0, 0.5, 0.0, 0.0, 0.5)  # through one tap
_FRAMES = 6  # a second


def draw_tapping(canvas: Canvas, seat: Seat, *, moving: bool = True) -> None:
    """A seat's button, and a finger on it."""
    canvas = canvas.square()
    side = canvas.width

    def paint(place: Canvas, lift: float) -> None:
        button = place.part(0.04 * side, 0, 0.64 * side, 0.64 * side)
        button.box(PAPER if lift == 0 else mix(COLOURS[seat], INK, 0.45), side)
        button.inset(0.05 * side).box(COLOURS[seat], side)
        button.inset(0.2 * side).drawing(icons.SHAPES[seat], INK)
        size = 0.6 * side
        across, down = (0.44 + 0.12 * lift) * side, (0.36 + 0.12 * lift) * side
        place.part(across - FINGERTIP[0] * size, down - FINGERTIP[1] * size, size, size).drawing(HAND)

    if moving and not canvas.frame.calm:
        canvas.motion(lambda now: _LIFTS[int(now * _FRAMES) % len(_LIFTS)], paint)
    else:
        paint(canvas, 0.5)


def draw_control(canvas: Canvas, pick: PickView, key: str = "") -> None:
    """Tap to move on, and wait or hold to choose. The step that comes next is lit."""
    tall = canvas.height > canvas.width
    tap, choose = canvas.rows(2) if tall else canvas.columns(2, 3)
    wait = "Wait" if pick.controls.tap_only else "Hold"
    picture = _step(tap, NEXT, f"Tap {key}".strip(), lit=pick.hidden)
    draw_tapping(picture, pick.seat, moving=pick.hidden)
    picture = _step(choose, icons.TICK, wait, lit=not pick.hidden)
    if not pick.controls.tap_only:
        draw_tapping(picture, pick.seat, moving=False)
        picture = picture.part(0.6 * picture.width, 0, 0.4 * picture.width, 0.4 * picture.width)
    picture.inset(picture.width / 12).drawing(HOURGLASS, PAPER)


def _step(canvas: Canvas, result: str, word: str, *, lit: bool) -> Canvas:
    """Returns the square for what the hand does."""
    canvas.box(RAISED if lit else TABLE, 8)
    canvas = canvas.inset(3)
    side = min(canvas.height, canvas.width * 0.62)
    picture, rest = canvas.within(side * 1.75, side).cut_left(side, 2)
    if rest.height >= 44:
        caption, rest = rest.cut_bottom(rest.height * 0.4, 0)
        caption.text(word, min(22, max(16, caption.height * 0.6)), PAPER if lit else MIST, "bold", wrap=False)
    rest.within(0.5 * side, 0.5 * side).square().drawing(result, GOOD if result == icons.TICK else PAPER)
    return picture
