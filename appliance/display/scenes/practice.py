"""The practice round."""

from appliance.display import icons, widgets
from appliance.display.drawing.canvas import Canvas
from appliance.display.drawing.layout import Layout
from appliance.display.drawing.seating import seating
from appliance.display.drawing.theme import GOLD, GOOD, MIST, PAPER
from appliance.display.painters import paint
from appliance.display.picker import draw_options
from appliance.rules.seats import Seat
from appliance.table.menus.practice import PracticeScene
from appliance.table.view import PickView, View


@paint.register
def _practice(scene: PracticeScene, view: View, layout: Layout) -> None:
    seats = seating(layout, scene.people)
    seats.bar.text("Practice", 16, MIST, "title")
    for seat, desk in seats.desks.items():
        widgets.panel(desk, seat)
        inside = desk.within(560, 280).inset(10, 6)
        pick = next((pick for pick in view.picks if pick.seat == seat), None)
        if pick:
            _task(inside, seat, pick, scene, layout.keys.get(seat, ""))
        else:
            tick, words = inside.within(inside.width, 150).rows((2, 1))
            tick.square().drawing(icons.TICK, GOOD)
            widgets.shaped_text(words, seat, "Ready!", 28, GOOD)


def _task(canvas: Canvas, seat: Seat, pick: PickView, scene: PracticeScene, key: str) -> None:
    headline, options, hint = canvas.rows((1, 2.2, 1.1))
    words = "Not that one: the star" if seat in scene.again else scene.headline
    widgets.shaped_text(headline, seat, words, min(32, headline.height * 0.75), GOLD)
    draw_options(options, pick, across=len(pick.faces))
    button = key or "your button"
    if pick.hidden or pick.index is None or pick.faces[pick.index].icon != "star":
        step = f"Tap {button} to move along"
    else:
        step = (
            "Now wait until it fills" if pick.controls.tap_only else f"Now hold {button} down until it fills"
        )
    hint.text(step, min(24, hint.height * 0.55), PAPER, "bold")
