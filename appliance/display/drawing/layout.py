"""Where things go. On a table each seat has its own desk; on a wall all share one."""

from collections.abc import Mapping
from dataclasses import dataclass

from appliance.display.drawing.canvas import GAP, Canvas
from appliance.rules.seats import SEATS, Seat, order_after

STRIP = 62.0
HUB = 76.0


@dataclass(frozen=True)
class Desk:
    """Where these seats read and choose."""

    canvas: Canvas
    seats: tuple[Seat, ...]

    @property
    def shared(self) -> bool:
        return len(self.seats) > 1


@dataclass(frozen=True)
class Layout:
    canvas: Canvas
    table: bool
    keys: Mapping[Seat, str]  # the key for each seat, where the keyboard is in use

    def facing(self, seat: Seat | None, canvas: Canvas | None = None) -> Canvas:
        canvas = canvas or self.canvas
        return canvas.facing(seat) if self.table and seat else canvas

    def strips(self, depth: float = STRIP) -> tuple[dict[Seat, Canvas], Canvas]:
        """A strip for each seat's belongings, and the space that is left."""
        if self.table:
            return _round_the_edge(self.canvas, depth)
        across = 2 if self.canvas.width > self.canvas.height else 1
        down = len(SEATS) // across
        foot, rest = self.canvas.cut_bottom(down * (depth + GAP) - GAP)
        # Two by two, they lie as the default keys do, and play goes round anticlockwise.
        order = (4, 3, 1, 2) if across == 2 else SEATS
        return dict(zip(order, foot.grid(len(SEATS), across), strict=True)), rest

    def desks_and_hub(self, space: Canvas, focus: Seat | None = None) -> tuple[list[Desk], Canvas | None]:
        """The desk of the seat in `focus` is deeper. That may push the hub from the middle to a corner."""
        if not self.table:
            hub, rest = space.cut_right(HUB + 24) if space.width > 1.3 * space.height else space.cut_top(HUB)
            return [Desk(rest, SEATS)], hub
        space = lengthways(space)
        near, right, far, left = seats_round(space)
        end, deep_end = 0.2 * space.width, 0.33 * space.width
        places = {}
        places[left], space = space.cut_left(deep_end if focus == left else end)
        places[right], space = space.cut_right(deep_end if focus == right else end)
        side = min((space.height - HUB) / 2 - GAP, 0.38 * space.height)
        if focus in (near, far):
            other = far if focus == near else near
            beyond, places[focus] = space.facing(focus).cut_top(side - 10)
            hub, places[other] = beyond.cut_right(HUB + 12)
            return _desks(places), hub
        places[far], space = space.cut_top(side)
        places[near], hub = space.cut_bottom(side)
        return _desks(places), hub

    def desks(self, space: Canvas | None = None) -> list[Desk]:
        """Desks that fill the space, or the whole screen."""
        space = space or self.canvas
        if not self.table:
            return [Desk(space, SEATS)]
        space = lengthways(space)
        near, right, far, left = seats_round(space)
        places = {}
        places[left], middle, places[right] = space.columns((0.25, 0.5, 0.25))
        places[far], places[near] = middle.rows(2)
        return _desks(places)


def lengthways(space: Canvas) -> Canvas:
    """The space as seen from one of its long sides."""
    space = space.facing(1)
    return space if space.width >= space.height else space.facing(2)


def seats_round(space: Canvas) -> tuple[Seat, ...]:
    """The seats at its bottom, right, top and left."""
    *others, near = order_after(1 + space.angle // 90)
    return near, *others


def _desks(places: dict[Seat, Canvas]) -> list[Desk]:
    return [Desk(places[seat].facing(seat), (seat,)) for seat in SEATS]


def _round_the_edge(canvas: Canvas, depth: float) -> tuple[dict[Seat, Canvas], Canvas]:
    space = lengthways(canvas)
    near, right, far, left = seats_round(space)
    places = {}
    places[left], space = space.cut_left(depth)
    places[right], space = space.cut_right(depth)
    places[far], space = space.cut_top(depth)
    places[near], space = space.cut_bottom(depth)
    return {seat: places[seat].facing(seat) for seat in SEATS}, space
