"""The lobby and the final standings."""

from appliance.display import widgets
from appliance.display.drawing import motion
from appliance.display.drawing.canvas import Canvas
from appliance.display.drawing.layout import Layout
from appliance.display.drawing.theme import BAD, GOLD, MIST, PAPER, RAISED, TABLE
from appliance.display.painters import emblem_of, paint
from appliance.display.picker import draw_pick
from appliance.display.prompts import draw_buttons, draw_prompts
from appliance.rules.seats import COLOURS, Seat
from appliance.table.menus.lobby import LobbyScene
from appliance.table.standings import Placing, StandingsScene
from appliance.table.view import View

_PLACES = {1: "1st", 2: "2nd", 3: "3rd", 4: "4th"}


@paint.register
def _lobby(scene: LobbyScene, view: View, layout: Layout) -> None:
    strips, space = layout.strips(54)
    for seat, strip in strips.items():
        _seat(strip, seat, scene, view, layout)
    if not view.picks:
        _title(layout.facing(1, space), scene)
        return
    pick = view.picks[0]
    head, rest = layout.facing(pick.seat, space).cut_top(72)
    headline, detail = head.rows((3, 2), 0)
    headline.text(scene.headline, 36, GOLD, "title")
    line = scene.refusal or scene.caution or ". ".join(filter(None, (scene.blurb, scene.detail)))
    detail.text(line, 17, BAD if scene.refusal else GOLD if scene.caution else MIST)
    draw_pick(rest, pick, layout.keys.get(pick.seat, ""))


def _title(space: Canvas, scene: LobbyScene) -> None:
    name, title, blurb, fan, detail = space.within(640, 350).inset(10).rows((0.5, 1.5, 0.6, 2, 1))
    blurb.text(scene.blurb, 19, MIST)
    name.text("M A T H T A B L E", 16, MIST, "bold", wrap=False)
    title.text(scene.headline, 62, GOLD, "title", wrap=False)
    emblem_of(scene.game)(fan.within(500, 120))
    detail.text(scene.detail, 26, PAPER, "title")


def _seat(strip: Canvas, seat: Seat, scene: LobbyScene, view: View, layout: Layout) -> None:
    joined = seat in scene.joined
    widgets.panel(strip, seat if joined else None)
    name, note, button = strip.within(480, strip.height).inset(10, 7).columns((1.15, 1, 1))
    widgets.seat_name(name, seat, 21)
    if joined:
        key = layout.keys.get(seat)
        button.text(f"Playing ({key})" if key else "Playing", 19, COLOURS[seat], "title", wrap=False)
    else:
        draw_buttons(button, [each for each in view.buttons if each.seat == seat], layout)
    empty = "A computer will play" if scene.joined and scene.computers else ""
    note.text(widgets.seat_note(view, seat) or ("" if joined else empty), 13, MIST)


@paint.register
def _standings(scene: StandingsScene, view: View, layout: Layout) -> None:
    for desk in layout.desks():
        if rest := draw_prompts(desk, view, layout):
            widgets.panel(rest, scene.about)
            head, rows = rest.within(680, 460).inset(10, 8).rows((1, 2.6 if desk.shared else 3.6))
            widgets.news(head, scene, min(head.height * (0.42 if scene.detail else 0.7), 52))
            own = next((each.advice for each in scene.placings if (each.seat,) == desk.seats), "")
            if own:
                advice, rows = rows.cut_bottom(rows.height * 0.28)
                advice.text(own, 16, GOLD, "bold")
            for row, placing in zip(rows.rows(4, 4 if desk.shared else 2), scene.placings, strict=False):
                _placing(row, placing, advised=desk.shared)
    motion.confetti(
        layout.canvas, [GOLD, *COLOURS.values(), *(COLOURS[seat] for seat in scene.winners)], view.since
    )


def _placing(row: Canvas, placing: Placing, *, advised: bool) -> None:
    first, size = placing.place == 1, min(26, row.height * 0.62)
    row.box(TABLE, 8, GOLD if first else RAISED, 2)
    if advised and placing.advice:
        advice, row = row.inset(0, 3).cut_bottom(row.height * 0.42, 0)
        advice.inset(8, 0).text(placing.advice, 17, GOLD, "bold", "left")
    place, name, summary = row.inset(8, 2).columns((1, 3, 4))
    place.text(_PLACES[placing.place], size, GOLD if first else MIST, "title", "left", wrap=False)
    widgets.seat_name(name, placing.seat, size)
    summary.text(
        f"Computer · {placing.summary}" if placing.computer else placing.summary,
        size * 0.75,
        PAPER,
        align="right",
    )
