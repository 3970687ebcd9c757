"""Desks for people alone. A computer or an empty seat keeps a strip, and people share the rest."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from appliance.display.drawing.canvas import Canvas
from appliance.display.drawing.layout import Layout, lengthways, seats_round
from appliance.rules.seats import SEATS, Seat

STRIP = 44.0
BAR = 24.0
_LARGER = 1.3
_END_DESK = 0.245  # of the table's length, which leaves all four desks about the same area


@dataclass(frozen=True)
class Seating:
    desks: dict[Seat, Canvas]
    strips: dict[Seat, Canvas]
    bar: Canvas  # for the round, the bell and the pause button


def seating(layout: Layout, people: Collection[Seat], large_print: Collection[Seat] = ()) -> Seating:
    """Where there is room to spare, somebody who wants `large_print` gets more of it."""
    shares = {seat: _LARGER if seat in large_print else 1.0 for seat in people}
    return _round_the_table(layout.canvas, shares) if layout.table else _on_the_wall(layout.canvas, shares)


def _on_the_wall(space: Canvas, people: Mapping[Seat, float]) -> Seating:
    bar, space = space.cut_top(BAR)
    wide = space.width > space.height
    others = [seat for seat in SEATS if seat not in people]
    if wide and len(people) > 2:
        # Two by two, they lie as the default keys do.
        cells = dict(zip((4, 3, 1, 2), space.grid(len(SEATS), 2), strict=True))
        strips = {seat: cells.pop(seat).within(space.width, 1.4 * STRIP) for seat in others}
        return Seating(cells, strips, bar)
    strips = {}
    if others:
        foot, space = space.cut_bottom(STRIP if wide else (STRIP + 5) * len(others) - 5)
        strips = dict(zip(others, foot.columns(len(others)) if wide else foot.rows(len(others)), strict=True))
    seats = sorted(people, key=(4, 1, 3, 2).index) if wide else sorted(people)
    shares = [people[seat] for seat in seats]
    desks = space.columns(shares) if wide else space.rows(shares)
    return Seating(dict(zip(seats, desks, strict=True)), strips, bar)


def _round_the_table(canvas: Canvas, people: Mapping[Seat, float]) -> Seating:
    space = lengthways(canvas)
    near, right, far, left = seats_round(space)
    length, places = space.width, {}

    def cut(seat: Seat, depth: float) -> None:
        nonlocal space
        places[seat], space = space.facing(seat).cut_bottom(depth)

    ends = [seat for seat in (left, right) if seat in people]
    sides = [seat for seat in (near, far) if seat in people]
    for seat in (left, right):
        if seat not in people:
            cut(seat, STRIP)
        elif sides:
            cut(
                seat,
                length
                * (_END_DESK if len(people) == len(SEATS) else 0.86 * people[seat] / sum(people.values())),
            )
    for seat in (near, far):
        if seat not in people:
            cut(seat, STRIP)
    first, *second = sides or ends
    if second:
        places[second[0]], bar, places[first] = _either_side_of_a_bar(
            space.facing(first), people[second[0]], people[first]
        )
    else:
        bar, places[first] = space.facing(first).cut_top(BAR)
    turned = {seat: place.facing(seat) for seat, place in places.items()}
    desks = {seat: turned.pop(seat) for seat in people}
    return Seating(desks, turned, bar)


def _either_side_of_a_bar(space: Canvas, above: float, below: float) -> list[Canvas]:
    unit = (space.height - BAR - 6) / (above + below)
    return space.rows((above * unit, BAR, below * unit), 3)
