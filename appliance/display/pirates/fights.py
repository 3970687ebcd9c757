"""A fight in close-up: who fires on whom, and what each side threw."""

from functools import partial

from appliance.display.drawing.canvas import Canvas
from appliance.display.drawing.theme import GOLD, INK, MIST, PANEL, PAPER, RAISED
from appliance.display.pirates import art, effects
from appliance.rules.seats import COLOURS
from appliance.table.pirates.scene import Clash, Side

_MONSTER_DICE = (190, 160, 240)
_ROLLING = 1.6  # seconds


def draw_clash(canvas: Canvas, clash: Clash, began: float) -> None:
    water, throws = canvas.rows((1, 1))
    effects.draw_water(water)
    # The ships keep their side when the monster strikes back.
    sides = [clash.attack, clash.defence] if clash.attack.seats else [clash.defence, clash.attack]
    places = water.inset(8).columns(2, water.width / 8)
    winner = clash.attack if clash.attack.throw.total > clash.defence.throw.total else clash.defence
    for side, place, tray in zip(sides, places, throws.columns(2), strict=True):
        _fighters(place, side, westward=side is sides[1])
        tray.box(
            RAISED if clash.settled else PANEL, edge=GOLD if clash.settled and side is winner else RAISED
        )
        _throw(tray.inset(6, 4), side, None if clash.settled else began)
    if not clash.settled:
        gun, mark = places if clash.attack.seats else reversed(places)
        effects.broadside(gun, mark, began, balls=bool(clash.attack.seats))


def _fighters(canvas: Canvas, side: Side, *, westward: bool) -> None:
    if not side.seats:
        canvas.square().drawing(art.MONSTER)
        return
    for seat, place in zip(side.seats, canvas.grid(len(side.seats), min(2, len(side.seats)), 0), strict=True):
        effects.draw_ship(place, seat, westward=westward)


def _throw(canvas: Canvas, side: Side, rolling_since: float | None) -> None:
    foot, canvas = canvas.cut_bottom(36, 2)
    label, total = foot.columns((3, 2), 2)
    if side.item:
        icon, label = label.cut_left(22, 3)
        icon.square().drawing(art.ITEMS[side.item])
    label.text(f"{side.item.title()}s" if side.item else "Monster", 15, MIST, "bold", "left", wrap=False)
    total.text(str(side.throw.total) if rolling_since is None else "?", 30, PAPER, "title", wrap=False)
    count = len(side.throw.levels)
    if not count:
        canvas.text("None left", 15, MIST)
        return
    colour = COLOURS[side.seats[0]] if len(side.seats) == 1 else GOLD if side.seats else _MONSTER_DICE
    colour = canvas.frame.shown(colour)
    places = canvas.within(62 * count, 84).grid(count, count if count <= 4 else -(-count // 2), 1)
    for level, shown, place in zip(side.throw.levels, side.throw.shown, places, strict=True):
        if count <= 4:
            caption, place = place.within(place.width, place.width + 14).cut_bottom(14, 0)
            caption.text(f"d{level}", 12, MIST, wrap=False)
        if rolling_since is None:
            place.square().drawing(art.fighting_die(colour))
            place.square().text(str(shown), place.square().width * 0.52, INK, "title", wrap=False)
        else:
            effects.tumble(place.square(), rolling_since, _ROLLING + 0.1, partial(art.fighting_die, colour))
