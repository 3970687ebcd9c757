"""What the lamps and the LED ring should show. Times are seconds on the monotonic clock."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from appliance.rules.seats import Seat

Mood: TypeAlias = Literal["", "inviting", "asleep"]  # of a kiosk with nobody at it


@dataclass(frozen=True)
class Countdown:
    starts: float
    ends: float

    def left(self, now: float) -> float:
        """The share of the time that remains, from 1 down to 0."""
        return min(1.0, max(0.0, (self.ends - now) / max(self.ends - self.starts, 1e-9)))


@dataclass(frozen=True)
class Lights:
    """With nothing set, the table is idle."""

    turn: Seat | None = None
    up_next: Seat | None = None
    countdown: Countdown | None = None
    acting: frozenset[Seat] = frozenset()  # seats whose button does something now
    may_steal: frozenset[Seat] = frozenset()
    stole: Seat | None = None  # has just won the press
    winners: frozenset[Seat] = frozenset()
    testing: bool = False  # the wiring test: each seat's lamp and stretch of ring light in turn
    mood: Mood = ""
