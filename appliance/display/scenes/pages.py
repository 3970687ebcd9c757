"""Menus, messages and the wiring test."""

from appliance.display import widgets
from appliance.display.drawing.canvas import Canvas
from appliance.display.drawing.layout import Layout
from appliance.display.drawing.theme import BAD, GOOD, INK, MIST, PAPER, RAISED
from appliance.display.painters import paint
from appliance.display.picker import draw_pick
from appliance.display.prompts import draw_prompts
from appliance.rules.buzzer.button_health import ButtonHealth
from appliance.rules.seats import COLOURS
from appliance.table.menus.wiring import WiringScene
from appliance.table.view import Page, View


@paint.register
def _page(scene: Page, view: View, layout: Layout) -> None:
    if not view.picks and scene.about is None:
        for desk in layout.desks():
            if rest := draw_prompts(desk, view, layout):
                _words(rest, scene)
        return
    canvas = layout.facing(view.picks[0].seat if view.picks else scene.about)
    for pick in view.picks[:1]:
        wordy = bool(scene.lines or scene.formula or scene.question) or len(pick.faces) <= 2
        rows = -(-len(pick.faces) // (3 if canvas.width > 600 else 2))
        needed = 80 + 60 * rows + 30 * bool(pick.title)
        height = min(needed, 0.55 * canvas.height) if wordy else canvas.height - (95 if scene.detail else 65)
        if scene.question:
            height = min(height, 0.36 * canvas.height)
        place, canvas = canvas.cut_bottom(height)
        draw_pick(place, pick, layout.keys.get(pick.seat, ""))
    _words(canvas, scene)


def _words(canvas: Canvas, scene: Page) -> None:
    widgets.panel(canvas)
    if scene.qr:
        from appliance.display.qr import draw_qr  # not needed before the first frame

        wide = canvas.width > canvas.height
        side = min(canvas.width, canvas.height, 0.45 * max(canvas.width, canvas.height))
        code, canvas = canvas.cut_left(side, 0) if wide else canvas.cut_top(side, 0)
        draw_qr(code.inset(10), scene.qr)
    if scene.progress is not None:
        bar, canvas = canvas.cut_bottom(canvas.height / 4, 0)
        widgets.progress_bar(bar.within(bar.width * 0.8, 16), scene.progress)
    if not (scene.lines or scene.formula or scene.question):
        widgets.news(canvas, scene)
        return
    head, canvas = canvas.cut_top(min(76 if scene.detail else 52, canvas.height * 0.35), 0)
    widgets.news(head, scene, 28)
    canvas = canvas.inset(16, 8)
    if scene.question:
        from appliance.display.preview import draw_preview  # not needed before the first frame

        canvas, sheet = canvas.cut_bottom(min(24 * len(scene.lines), canvas.height * 0.35), 3)
        draw_preview(sheet, scene.question)
    elif scene.formula:
        sheet, canvas = canvas.cut_top(canvas.height * (0.6 if scene.lines else 1))
        sheet.box(PAPER)
        sheet.inset(10, 6).formula(scene.formula, 36)
    canvas.text("\n".join(scene.lines), 20, PAPER, align="left")


@paint.register
def _wiring(scene: WiringScene, view: View, layout: Layout) -> None:
    head, rest = layout.facing(scene.about).cut_top(96)
    widgets.panel(head, scene.about)
    widgets.news(head, scene, 28)
    for row, button, pin in zip(rest.rows(len(scene.buttons)), scene.buttons, scene.pins, strict=True):
        _button(row, button, pin)


def _button(row: Canvas, button: ButtonHealth, pin: str) -> None:
    widgets.panel(row)
    level, row = row.inset(10, 6).cut_left(64, 10)
    level.square().box(COLOURS[button.seat] if button.down else RAISED, 32)
    level.text("down" if button.down else "up", 16, INK if button.down else MIST, "bold")
    facts, verdict = row.columns((2, 3)) if row.width > 500 else row.rows(2)
    name, figures = facts.rows((2, 3), 0)
    widgets.seat_name(name, button.seat, 20)
    figures.text(
        f"{pin}\nPresses: {button.presses}   Bounce: {button.bounce_ms:.1f} ms", 15, MIST, align="left"
    )
    if button.fault:
        verdict.text(f"{button.fault.capitalize()}. {button.remedy}", 17, BAD, align="left")
    else:
        verdict.text(
            "Working" if button.presses else "Waiting", 18, GOOD if button.presses else MIST, align="left"
        )
