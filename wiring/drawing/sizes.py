"""The few measurements that the enclosure follows from. All lengths are in millimetres."""

import math
from dataclasses import dataclass

from appliance.rules.seats import Seat
from wiring.drawing.svg import Point

MARGIN = 10  # of the cover and the mount, beyond the screen, for their bolts
ROOM = 95  # between base and lid: a button, its switch and its wires
LEDS_A_METRE = 60
_TOWARDS = {1: (0, 1), 2: (1, 0), 3: (0, -1), 4: (-1, 0)}


@dataclass(frozen=True)
class Sizes:
    """For a usual 7-inch screen, 3 mm plywood and 60 mm buttons. Impossible ones raise `ValueError`."""

    screen: Point = (165, 100)  # the whole of it
    picture: Point = (155, 87)  # taken to be in its middle
    sheet: float = 3
    button: float = 61  # across its rim
    hole: float = 25

    def __post_init__(self) -> None:
        if not all(60 <= side <= 600 for side in self.screen):
            raise ValueError("Each side of the screen must be from 60 to 600 mm.")
        if not all(40 <= inner <= outer - 4 for inner, outer in zip(self.picture, self.screen, strict=True)):
            raise ValueError("The picture must be at least 40 mm, and 4 mm less than the screen, each way.")
        if not 2 <= self.sheet <= 9:
            raise ValueError("The sheet must be from 2 to 9 mm thick.")
        if not (24 <= self.button <= 110 and 12 <= self.hole <= self.button - 2):
            raise ValueError(
                "A button must be from 24 to 110 mm, and its hole from 12 mm to 2 mm less than it."
            )

    @property
    def cover(self) -> Point:
        return self.screen[0] + 2 * MARGIN, self.screen[1] + 2 * MARGIN

    @property
    def width(self) -> float:
        return self._across(self.cover[0])

    @property
    def depth(self) -> float:
        return self._across(self.cover[1])

    @property
    def height(self) -> float:
        return ROOM + 2 * self.sheet

    @property
    def leds(self) -> int:
        """That fit round it."""
        return int(2 * (self.width + self.depth) * LEDS_A_METRE / 1000)

    def button_at(self, seat: Seat) -> Point:
        """From the lid's far left corner."""
        (across, down), inset = _TOWARDS[seat], self._edge + self.button / 2
        return self.width / 2 + across * (self.width / 2 - inset), self.depth / 2 + down * (
            self.depth / 2 - inset
        )

    @property
    def _edge(self) -> float:
        return self.sheet + 6

    def _across(self, cover: float) -> float:
        least = 230  # for the Pi with its plugs in, and the ports
        return max(least, math.ceil(cover + 2 * (4 + self.button + self._edge)))
