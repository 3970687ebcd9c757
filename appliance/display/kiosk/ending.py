"""The end of a visit: how each player did, the day's best runs, and the way to play again."""

from itertools import zip_longest

from appliance.display import icons, widgets
from appliance.display.drawing import motion
from appliance.display.drawing.canvas import Canvas
from appliance.display.drawing.layout import Layout
from appliance.display.drawing.seating import seating
from appliance.display.drawing.theme import GOLD, INK, MIST, PANEL, PAPER, RAISED, TABLE
from appliance.display.kiosk.attract import draw_invitation
from appliance.display.painters import paint
from appliance.rules.seats import COLOURS, Seat
from appliance.table.kiosk.scenes import BEST_RUNS, EndScene, Runs
from appliance.table.view import View


@paint.register
def _end(scene: EndScene, view: View, layout: Layout) -> None:
    seats = seating(layout, scene.people, view.large_print)
    standings = scene.standings
    widgets.shaped_text(seats.bar, standings.about, standings.headline, 18, PAPER)
    for seat, strip in seats.strips.items():
        draw_invitation(strip, seat, view, layout)
    for seat, desk in seats.desks.items():
        _desk(desk, seat, scene, view, layout)
    motion.confetti(layout.canvas, [GOLD, *COLOURS.values()], view.since)


def _desk(canvas: Canvas, seat: Seat, scene: EndScene, view: View, layout: Layout) -> None:
    widgets.panel(canvas, seat)
    canvas = canvas.inset(8, 6)
    zoom = max(1, min(canvas.width / 300, canvas.height / 190, 1.8))
    again, canvas = canvas.cut_bottom(48 * min(zoom, 1.6))
    draw_invitation(again, seat, view, layout)
    if runs := next((each for each in scene.runs if each.seat == seat and each.best), None):
        wide = canvas.width > 1.5 * canvas.height
        board, canvas = (
            canvas.cut_right(0.38 * canvas.width) if wide else canvas.cut_bottom(0.42 * canvas.height)
        )
        _best_runs(board, runs, seat, zoom)
    placing = next(each for each in scene.standings.placings if each.seat == seat)
    head, words = canvas.rows((1.15, 1), 2)
    won = seat in scene.winners
    picture, head = head.within(4.2 * head.height, head.height).cut_left(min(head.height, head.width / 4))
    picture.inset(3).square().drawing(icons.TROPHY if won else icons.NAMED["star"], GOLD)
    head.text("You win!" if won else "Well played!", 32 * zoom, GOLD, "title", wrap=False)
    words.text(placing.advice or placing.summary, 17 * zoom, PAPER, "bold")


def _best_runs(canvas: Canvas, runs: Runs, seat: Seat, zoom: float) -> None:
    canvas.box(TABLE, 8)
    title, rows = canvas.within(canvas.width, 150 * zoom).inset(6, 3).rows((1.3, 3), 2)
    title.text(f"Today’s best runs\n{runs.course}", 14 * zoom, MIST, "bold")
    own = runs.best.index(runs.own) if runs.own in runs.best else None
    for place, (row, run) in enumerate(zip_longest(rows.rows(BEST_RUNS, 3), runs.best)):
        row.box(COLOURS[seat] if place == own else RAISED if run else PANEL, 6)
        words = f"{run} in a row" + (" · You!" if place == own else "") if run else ""
        row.inset(6, 0).text(words, 18 * zoom, INK if place == own else PAPER, "title", wrap=False)
