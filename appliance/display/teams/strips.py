"""A team's strip: its mat, the meter of its next card, and how it is getting on."""

from appliance.display import widgets
from appliance.display.allplay.belongings import draw_belongings
from appliance.display.drawing.canvas import Canvas
from appliance.display.drawing.theme import GOLD, GOOD, MIST, PAPER
from appliance.display.teams.meters import draw_bar_meter
from appliance.questions.question import Difficulty
from appliance.rules.seats import Seat
from appliance.table.teams.scene import TeamsScene
from appliance.table.view import View


def draw_team(
    canvas: Canvas, seat: Seat, scene: TeamsScene, view: View, key: str
) -> dict[Difficulty, Canvas]:
    """Returns where each row's last card is, for those that travel."""
    racing = any(button.seat == seat and button.look == "go" for button in view.buttons)
    widgets.panel(canvas, seat if racing or seat == scene.turn else None)
    inside = canvas.within(560, canvas.height).inset(8, 6)
    if seat not in scene.state.seats:
        name, note = inside.columns(2)
        widgets.seat_name(name, seat, 17)
        note.text("Sitting out", 14, MIST, align="right")
        return {}
    if scene.answered or scene.captains:
        status, inside = inside.cut_right(0.26 * inside.width, 8)
        _status(status, seat, scene, view, key)
    meter, belongings = inside.cut_bottom(12, 4)
    draw_bar_meter(meter, seat, scene, view)
    return draw_belongings(belongings, seat, scene, view)


def _status(canvas: Canvas, seat: Seat, scene: TeamsScene, view: View, key: str) -> None:
    over, under = canvas.rows((3, 2), 1)
    if captain := dict(scene.captains).get(seat):
        if not widgets.seat_button(over, seat, view, key):
            over.text(scene.note(seat) or "Captain", 14, MIST)
        under.text(captain, 16, GOLD, "bold", wrap=False)
    for team, answered, present in scene.answered:
        if team == seat and present:
            over.text(
                f"{answered}/{present}", 28, GOOD if answered == present else PAPER, "title", wrap=False
            )
            under.text("answered", 13, MIST, wrap=False)
