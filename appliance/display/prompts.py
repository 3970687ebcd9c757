"""Puts the open picks and buttons on a desk, and leaves the rest of it to the game."""

from appliance.display import icons, widgets
from appliance.display.drawing.canvas import Canvas
from appliance.display.drawing.layout import Desk, Layout
from appliance.display.drawing.theme import BAD, GOLD, INK, MIST, PANEL, RAISED, mix
from appliance.display.picker import draw_pick
from appliance.rules.seats import COLOURS, Seat
from appliance.table.view import ButtonView, PickView, View


def is_large(pick: PickView) -> bool:
    return len(pick.rows) > 1 or len(pick.faces) > 6


def focus_of(view: View) -> Seat | None:
    """The seat that needs a deeper desk, if just one does."""
    return view.picks[0].seat if len(view.picks) == 1 and is_large(view.picks[0]) else None


def draw_prompts(desk: Desk, view: View, layout: Layout) -> Canvas | None:
    """Returns what is left of the desk, if that is enough to read anything in."""
    canvas = desk.canvas
    picks = [pick for pick in view.picks if pick.seat in desk.seats]
    if buttons := [button for button in view.buttons if button.seat in desk.seats]:
        racing = any(button.look != "plain" for button in buttons)
        if desk.shared:
            place, canvas = canvas.cut_bottom(104 if racing else 50)
        else:
            place, canvas = canvas.cut_right(min(canvas.height, 118) if racing else 62)
        draw_buttons(place, buttons, layout)
    if len(picks) > 1:
        for pick, place in zip(picks, canvas.grid(len(picks), 2 if canvas.width > 500 else 1), strict=True):
            draw_pick(place, pick, layout.keys.get(pick.seat, ""))
        return None
    if not picks:
        return canvas
    place, rest = _room_for(picks[0], canvas)
    draw_pick(place, picks[0], layout.keys.get(picks[0].seat, ""))
    return rest


def _room_for(pick: PickView, canvas: Canvas) -> tuple[Canvas, Canvas | None]:
    if canvas.height < 190:
        return canvas, None
    if is_large(pick) and canvas.width > 600:
        return canvas.cut_right(canvas.width / 2)
    return canvas.cut_bottom(max(128, canvas.height * (0.64 if is_large(pick) else 0.5)))


def draw_buttons(canvas: Canvas, buttons: list[ButtonView], layout: Layout) -> None:
    canvas = canvas.within(180 * len(buttons), canvas.height)
    for button, place in zip(buttons, canvas.columns(len(buttons)), strict=True):
        place.target(button.seat)
        key = layout.keys.get(button.seat, "")
        _plain(place, button, key) if button.look == "plain" else _buzzer(place.square(), button, key)


def _plain(canvas: Canvas, button: ButtonView, key: str) -> None:
    canvas = canvas.within(canvas.width, 84)
    canvas.box(COLOURS[button.seat], min(14, canvas.height / 2))
    canvas = canvas.inset(5, 2)
    if canvas.width > 1.6 * canvas.height:
        label = f"{button.label} ({key})" if key else button.label
        widgets.shaped_text(canvas.inset(2, 0), button.seat, label, 20, INK, shape_colour=INK)
        return
    shape, words, hint = canvas.inset(0, 5).rows((1, 1.2, 0.8), 1)
    shape.square().drawing(icons.SHAPES[button.seat], INK)
    words.text(button.label, 17, INK, "title", wrap=False)
    hint.text(f"Press {key}".strip(), 12, INK, wrap=False)


def _buzzer(canvas: Canvas, button: ButtonView, key: str) -> None:
    seat, radius = button.seat, canvas.width / 2
    if button.look == "go":
        canvas.box(COLOURS[seat], radius, mix(COLOURS[seat], (255, 255, 255), 0.6), 4)
        ink = INK
    else:
        canvas.box(PANEL, radius, BAD if button.look == "locked" else RAISED, 4)
        ink = BAD if button.look == "locked" else MIST
    shape, words, hint = canvas.inset(canvas.width / 9).rows((1, 1.5, 1), 0)
    shape.inset(2).square().drawing(icons.SHAPES[seat], INK if button.look == "go" else COLOURS[seat])
    words.text(button.label, canvas.width / 3.8, ink, "title", wrap=False)
    hint.text(key, 16, ink, "bold", wrap=False)


def under_a_timer(desk: Desk, view: View) -> Desk:
    """What is left of the desk under a bar for a race's time. A pick draws its own."""
    if not view.buttons:
        return desk
    bar, rest = desk.canvas.cut_top(6, 3)
    if view.countdown:
        widgets.time_bar(bar, view.countdown, GOLD)
    return Desk(rest, desk.seats)


def draw_news(desk: Desk, view: View, layout: Layout) -> None:
    """A desk with nothing on it but the prompts and the headline."""
    if rest := draw_prompts(desk, view, layout):
        widgets.panel(rest)
        widgets.news(rest, view.scene)
