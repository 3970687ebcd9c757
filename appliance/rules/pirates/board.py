"""The 5 × 5 sea. Squares are numbered row by row, from 0 in the north-west to 24 in the south-east."""

from functools import cache
from typing import TypeAlias

from appliance.rules.seats import Seat

Square: TypeAlias = int

SIZE = 5
SQUARES = range(SIZE * SIZE)
MIDDLE: Square = 12
# Each captain's home is the near corner on their left.
CORNERS: dict[Seat, Square] = {1: 20, 2: 24, 3: 4, 4: 0}


def row_and_column(square: Square) -> tuple[int, int]:
    return divmod(square, SIZE)


def distance(start: Square, end: Square) -> int:
    (row, column), (end_row, end_column) = row_and_column(start), row_and_column(end)
    return abs(row - end_row) + abs(column - end_column)


@cache
def neighbours(square: Square) -> tuple[Square, ...]:
    """Where a ship may sail next."""
    return tuple(near for near in SQUARES if near != MIDDLE and distance(square, near) == 1)


def beside_monster(square: Square) -> bool:
    return distance(square, MIDDLE) == 1
