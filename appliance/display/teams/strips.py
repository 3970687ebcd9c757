"""A team's strip: its mat, the meter of its next card, and how it is getting on."""

from appliance.display import widgets
from appliance.display.allplay.belongings import TAKE_OFF, draw_belongings
from appliance.display.drawing.canvas import Canvas
from appliance.display.drawing.theme import GOLD, GOOD, MIST, PAPER, RAISED
from appliance.questions.question import Difficulty
from appliance.rules.seats import COLOURS, Seat
from appliance.rules.teams.marking import share_right
from appliance.table.teams.scene import TeamsScene
from appliance.table.view import View

_STEPS = 20  # in which a meter fills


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
    status, inside = inside.cut_right(0.26 * inside.width, 8)
    meter, belongings = inside.cut_bottom(12, 4)
    _meter(meter, seat, scene, view)
    _status(status, seat, scene, view, key)
    return draw_belongings(belongings, seat, scene, view)


def _meter(canvas: Canvas, seat: Seat, scene: TeamsScene, view: View) -> None:
    label, bar = canvas.cut_left(54)
    label.text("Next card", 11, MIST, align="left", wrap=False)
    bar = bar.inset(0, 1)
    bar.box(RAISED, bar.height / 2)
    full = float(scene.state.meter(seat))
    gained = float(share_right(scene.state, seat) or 0) if scene.name == "marks" else 0

    def paint(place: Canvas, share: float) -> None:
        if share:
            width = max(place.height, place.width * share)
            place.part(0, 0, width, place.height).box(COLOURS[seat], place.height / 2)

    def phase(now: float) -> float:
        step = min(_STEPS, int(max(0, now - view.since) / (2 * TAKE_OFF) * _STEPS))
        return (full - gained * (1 - step / _STEPS)) % 1

    bar.motion(phase, paint) if gained else paint(bar, full)


def _status(canvas: Canvas, seat: Seat, scene: TeamsScene, view: View, key: str) -> None:
    over, under = canvas.rows((3, 2), 1)
    if (captain := dict(scene.captains).get(seat)) and scene.name != "lasso":
        if not widgets.seat_button(over, seat, view, key):
            over.text(scene.note(seat) or "Captain", 14, MIST)
        under.text(captain, 16, GOLD, "bold", wrap=False)
    for team, answered, present in scene.answered:
        if team == seat and present:
            over.text(
                f"{answered}/{present}", 28, GOOD if answered == present else PAPER, "title", wrap=False
            )
            under.text("answered", 13, MIST, wrap=False)
    if scene.name == "marks":
        won = any(transfer.target == seat for transfer in scene.state.transfers)
        text = "Card won!" if won else f"{int(100 * scene.state.meter(seat))}% full"
        canvas.text(text, 20, GOLD if won else MIST, "title")
