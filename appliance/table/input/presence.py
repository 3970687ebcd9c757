"""Notices who is at the table: seats that have gone quiet, a deserted game, and the menu's chord."""

from collections import Counter
from collections.abc import Collection

from appliance.rules.buzzer.presses import SECOND, Press, Release
from appliance.rules.seats import Seat, opposite

CHORD = 3.0  # seconds that two opposite buttons are held to open the menu
GONE_AFTER = 2  # one alone may be somebody who is content with the default
AWAY_AFTER = 5  # picks left to their defaults: about two whole turns


class Attention:
    def __init__(self, now: float) -> None:
        self.last_input = now
        self.ignored = 0  # picks that have lapsed since anybody did anything
        self.unused: dict[Seat, float] = {}  # when each seat last made a press that did nothing
        self._lapses: Counter[Seat] = Counter()
        self._held_since: dict[Seat, float] = {}

    @property
    def away(self) -> frozenset[Seat]:
        return frozenset(seat for seat, lapses in self._lapses.items() if lapses >= AWAY_AFTER)

    def heard(self, seats: Collection[Seat], now: float) -> None:
        self.last_input, self.ignored = now, 0
        for seat in seats:
            del self._lapses[seat]

    def lapsed(self, seats: Collection[Seat], weight: int = 1) -> None:
        self.ignored += 1
        self._lapses.update(dict.fromkeys(seats, weight))

    def button(self, event: Press | Release, acting: Collection[Seat]) -> None:
        if isinstance(event, Press) and event.seat not in acting:
            self._held_since[event.seat] = event.time_ns / SECOND
        else:
            self._held_since.pop(event.seat, None)

    def chord(self, now: float, barred: Collection[Seat]) -> Seat | None:
        """The first seat of an opposite pair that has now been held long enough, once for each hold."""
        held = [
            seat for seat, since in self._held_since.items() if now - since >= CHORD and seat not in barred
        ]
        seat = next((seat for seat in held if opposite(seat) in held), None)
        if seat:
            self._held_since.clear()
        return seat
