"""The four places at the table, numbered in the order of play: south, east, north, west."""

from collections.abc import Collection, Sequence
from typing import TypeAlias

Seat: TypeAlias = int

SEATS: tuple[Seat, ...] = (1, 2, 3, 4)
NAMES: dict[Seat, str] = {1: "Circle", 2: "Triangle", 3: "Square", 4: "Diamond"}
SIDES: dict[Seat, str] = {1: "south", 2: "east", 3: "north", 4: "west"}
# From Okabe and Ito's palette, which colour-blind players can tell apart.
COLOURS: dict[Seat, tuple[int, int, int]] = {
    1: (86, 180, 233),
    2: (230, 159, 0),
    3: (204, 121, 167),
    4: (41, 190, 145),
}


def order_after(seat: Seat, among: Collection[Seat] = SEATS) -> tuple[Seat, ...]:
    """The seats of `among` in playing order, from the one on `seat`'s right round to `seat`."""
    return tuple(sorted(among, key=lambda other: (other - seat - 1) % len(SEATS)))


def next_seat(seat: Seat, among: Collection[Seat] = SEATS) -> Seat:
    return order_after(seat, among)[0]


def opposite(seat: Seat) -> Seat:
    return order_after(seat)[1]


def names(seats: Sequence[Seat]) -> str:
    """Such as "Circle, Square and Diamond"."""
    *others, last = (NAMES[seat] for seat in seats)
    return f"{', '.join(others)} and {last}" if others else last
