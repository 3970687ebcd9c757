"""Lays out a game of Solve or Steal!"""

from dataclasses import replace
from functools import partial

from appliance.display import widgets
from appliance.display.cards import card_shaped, draw_card
from appliance.display.drawing import motion
from appliance.display.drawing.canvas import Canvas
from appliance.display.drawing.layout import Desk, Layout
from appliance.display.drawing.theme import BAD, BLUE_INK, GOOD, MIST, PANEL, PAPER, RAISED, TABLE, mix
from appliance.display.painters import paint
from appliance.display.prompts import draw_buttons, draw_prompts, focus_of
from appliance.display.steal.belongings import draw_strip
from appliance.display.steal.sheets import draw_question, draw_solution
from appliance.rules.seats import COLOURS
from appliance.rules.steal.cards import UNSEEN
from appliance.rules.steal.piles import DECK, DISCARDS
from appliance.rules.steal.state import Place, State
from appliance.table.steal.scene import StealScene
from appliance.table.view import View

_LONGEST_PROCESSION = 1.6  # seconds over which a run of cards sets off


@paint.register
def _game(scene: StealScene, view: View, layout: Layout) -> None:
    if scene.showing == "solution":
        _solution(scene, view, layout)
        return
    strips, space = layout.strips()
    places = {DECK: space, DISCARDS: space}
    for seat, strip in strips.items():
        places |= draw_strip(strip, seat, scene.state, view)
    desks, hub = layout.desks_and_hub(space, focus_of(view))
    if hub:
        places |= _hub(hub, scene, view, layout)
    for desk in desks:
        _desk(desk, scene, view, layout)
    transfers = scene.state.transfers
    for number, transfer in enumerate(transfers):
        sets_off = scene.moved_at + number * min(0.12, _LONGEST_PROCESSION / len(transfers))
        card = UNSEEN if transfer.source == DECK else transfer.card
        target = places[transfer.target].centred(34, 46)
        motion.fly(places[transfer.source], target, sets_off, partial(draw_card, card=card))


def _desk(desk: Desk, scene: StealScene, view: View, layout: Layout) -> None:
    just_missed = scene.name == "steal" and desk.seats == (scene.about,)
    if scene.showing == "news" or just_missed:
        if rest := draw_prompts(desk, view, layout):
            _news(rest, scene)
    elif rest := draw_prompts(desk, view, layout):
        caption = scene.headline
        if desk.shared and scene.name == "steal":
            head, rest = rest.cut_top(40)
            widgets.news(head, replace(scene, detail=""), 26)
            caption = "Press now!" if view.lights.may_steal else "Wait for Steal!, then press"
        draw_question(rest, scene, caption, mine=scene.turn in desk.seats and scene.name != "steal")


def _news(canvas: Canvas, scene: StealScene) -> None:
    if scene.stole:
        canvas.box(mix(PANEL, COLOURS[scene.stole], 0.22), edge=COLOURS[scene.stole], thickness=4)
    elif scene.tone != "plain":
        colour = GOOD if scene.tone == "good" else BAD
        canvas.box(mix(PANEL, colour, 0.08), edge=mix(PANEL, colour, 0.6))
    else:
        widgets.panel(canvas)
    if scene.card:
        canvas = canvas.within(600, canvas.height)
        place, canvas = canvas.cut_left(min(canvas.width / 4, canvas.height * 0.75), 0)
        draw_card(
            card_shaped(place.inset(12, 14).part(6, 0, place.width - 20, place.height - 28)), scene.card
        )
    widgets.news(canvas, scene)


def _hub(hub: Canvas, scene: StealScene, view: View, layout: Layout) -> dict[Place, Canvas]:
    """The piles, the timer and the bell's clock. Returns where the piles are."""
    shares = (3, 0, 2) if view.picks else (1, 1, 1)  # a pick shows its own timer
    piles, clock, bell = hub.columns(shares) if hub.width > hub.height else hub.rows(shares)
    if view.countdown and not view.picks:
        ring = layout.facing(scene.turn, clock.inset(3).within(120, 120).square())
        widgets.timer(ring, view.countdown, widgets.colour_of(None if scene.name == "steal" else scene.turn))
    widgets.bell_and_pause(bell, view.bell)
    deck, discards = piles.within(96, 72).columns(2)
    if not scene.state.printed:
        _piles(deck, discards, scene.state)
    return {DECK: deck, DISCARDS: discards}


def _piles(deck: Canvas, discards: Canvas, state: State) -> None:
    for canvas, cards, label in (
        (deck, (UNSEEN,) * len(state.deck), "Deck"),
        (discards, state.discards, "Discards"),
    ):
        caption, place = canvas.cut_bottom(13, 1)
        caption.text(label, 11, MIST, wrap=False)
        if cards:
            draw_card(card_shaped(place), cards[-1])
        else:
            card_shaped(place).box(TABLE, 6, RAISED, 2)


def _solution(scene: StealScene, view: View, layout: Layout) -> None:
    people = tuple(seat for seat in scene.state.seats if seat not in view.computers)
    for desk in [Desk(layout.facing(people[0]), people)] if len(people) == 1 else layout.desks():
        desk.canvas.box(PAPER)
        sheet = desk.canvas.inset(8, 6)
        buttons = [button for button in view.buttons if button.seat in desk.seats]
        roomy = sheet.height > 300
        foot, sheet = sheet.cut_bottom(38 if roomy else 20, 3)
        if view.countdown:
            pause, foot = foot.cut_left(foot.height)
            widgets.pause_button(pause)
        if buttons:
            place, foot = foot.cut_right(min(foot.width - 40, (130 if roomy else 90) * len(buttons)), 10)
            draw_buttons(place, buttons, layout)
        asked = scene.state.asked
        method = asked.method if asked.for_readers else ""
        # A small sheet has no room for the method's name beside the answer.
        if not roomy:
            name, foot = foot.cut_top(foot.height - 4, 0)
            name.text(method, 12, BLUE_INK, "bold", "left", wrap=False)
        if view.countdown:
            widgets.time_bar(foot.within(foot.width, 3), view.countdown, BLUE_INK)
        draw_solution(sheet, scene, desk.seats, method if roomy else "")
