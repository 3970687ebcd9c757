"""A player's strip: their name, their mat and their hand."""

from appliance.display import widgets
from appliance.display.cards import card_shaped, draw_card
from appliance.display.drawing.canvas import Canvas
from appliance.display.drawing.theme import MIST, PANEL, PAPER, ROWS, TABLE, mix
from appliance.maths.answers import Card
from appliance.questions.question import DIFFICULTIES
from appliance.rules.seats import COLOURS, Seat
from appliance.rules.mats import STRAIGHT, made_sets
from appliance.rules.steal.state import Place, State
from appliance.table.view import View

_PIP, _SET_GAP = 11.0, 4.0


def draw_strip(strip: Canvas, seat: Seat, state: State, view: View) -> dict[Place, Canvas]:
    """Returns where its cards are, for those that travel."""
    widgets.panel(strip, seat if seat == view.scene.turn else None)
    who, rest = strip.inset(7, 5).cut_left(min(104, strip.width * 0.22))
    name, short, note = who.rows((1.5, 1, 1), 0)
    widgets.seat_name(name, seat, 18)
    if seat not in state.seats:
        short.text("Empty seat", 12, MIST, align="left")
        return {}
    to_go = state.short(seat)
    short.text(f"{to_go} card{'s' * (to_go > 1)} to go" if to_go else "Complete!", 12, PAPER, align="left")
    note.text(widgets.seat_note(view, seat), 11, MIST, align="left")
    longest = max(6, *state.player(seat).counts)
    mat, hand = rest.cut_left(min(46 + longest * (_PIP + 3), rest.width * (1 if state.printed else 0.4)), 8)
    places = _mat(mat, seat, state)
    _hand(hand, state.player(seat).hand)
    return {**places, Place("hand", seat): hand.cut_right(min(hand.width, 120))[0]}


def _mat(canvas: Canvas, seat: Seat, state: State) -> dict[Place, Canvas]:
    """Three rows of cards. Those that make a set are bound together; the spare ones are paler."""
    counts = state.player(seat).counts
    made = made_sets(counts, state.preset)
    straights = made.count(STRAIGHT)
    labels, area = canvas.cut_left(40, 6)
    step = min(_PIP + 1.5, (area.width - _SET_GAP * len(made)) / max(*counts, 1))
    for line in area.rows(3, 2):
        line.inset(-2, 0).box(TABLE, 3)
    for number in range(straights):
        area.part(number * (step + _SET_GAP) - 1.5, -1, step + 1.5, area.height + 2).box(PAPER, 3)
    places = {}
    for row, count, label, line in zip(DIFFICULTIES, counts, labels.rows(3, 2), area.rows(3, 2), strict=True):
        label.text(row.title(), 11, ROWS[row], align="right", wrap=False)
        runs = [1] * straights + [each.size for each in made if each != STRAIGHT and each.rows[0] == row]
        left = 0.0
        for number, run in enumerate([*runs, count - sum(runs)]):
            spare = number == len(runs)
            if run > 1 and not spare:
                line.part(left - 1.5, -0.5, run * step + 1.5, line.height + 1).box(PAPER, 3)
            for _ in range(run):
                colour = mix(COLOURS[seat], PANEL, 0.15) if spare else COLOURS[seat]
                line.part(left, 1, step - 1.5, line.height - 2).box(colour, 2)
                left += step
            left += _SET_GAP
        places[Place("mat", seat, row)] = line.part(left - _SET_GAP - step, 0, step, line.height)
    return places


def _hand(canvas: Canvas, hand: tuple[Card, ...]) -> None:
    if not hand:
        return
    lines = 1 if canvas.width / len(hand) >= 20 else 2
    across = -(-len(hand) // lines)
    width = min(canvas.width, across * (38 if lines == 1 else 30))
    for card, place in zip(hand, canvas.cut_right(width)[0].grid(len(hand), across, 2), strict=True):
        draw_card(card_shaped(place) if lines == 1 else place, card)
