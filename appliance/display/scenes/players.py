"""Each seat finding its name in the class."""

from appliance.display import widgets
from appliance.display.drawing.canvas import Canvas
from appliance.display.drawing.layout import Layout
from appliance.display.drawing.seating import seating
from appliance.display.drawing.theme import GOLD, MIST, PAPER
from appliance.display.painters import paint
from appliance.display.picker import draw_options, how_to
from appliance.rules.seats import COLOURS, Seat
from appliance.table.menus.players import PlayersScene
from appliance.table.view import PickView, View


@paint.register
def _players(scene: PlayersScene, view: View, layout: Layout) -> None:
    seats, names = seating(layout, scene.people), dict(scene.names)
    seats.bar.text(scene.headline, 18, GOLD, "title", wrap=False)
    for seat, desk in seats.desks.items():
        widgets.panel(desk, seat)
        desk = desk.within(620, 300).inset(8, 5)
        if pick := next((pick for pick in view.picks if pick.seat == seat), None):
            _choosing(desk, pick, layout.keys.get(seat, ""))
        elif seat in names:
            _ready(desk, seat, names[seat])


def _choosing(desk: Canvas, pick: PickView, key: str) -> None:
    title, desk = desk.cut_top(max(24, desk.height / 7), 2)
    hint, desk = desk.cut_bottom(16, 2)
    widgets.shaped_text(title, pick.seat, pick.title, 24, COLOURS[pick.seat], "left")
    hint.text("   ·   ".join(how_to(pick, key)), 13, MIST, wrap=False)
    across = min(len(pick.faces), 3 if desk.width > 300 else 2)
    draw_options(desk.within(desk.width, 64 * -(-len(pick.faces) // across)), pick, across)


def _ready(desk: Canvas, seat: Seat, name: str) -> None:
    colour, who, state = desk.within(desk.width, 130).rows((1, 2, 0.8), 0)
    widgets.seat_name(colour.within(130, colour.height), seat, 20)
    who.text(name.replace(" & ", "\n& "), 30, PAPER, "title")
    state.text("Ready", 17, MIST)
