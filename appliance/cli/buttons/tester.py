"""Runs the wiring test and practice races on the box's buttons, with no game and no screen."""

import random
from collections.abc import Callable, Sequence

from appliance.hw.box import Box
from appliance.hw.clock import Clock
from appliance.rules.buzzer.arbiter import LOCK_OUT_NS, Verdict, Window, decide, judge
from appliance.rules.buzzer.button_health import WiringTest
from appliance.rules.buzzer.presses import MS, Debouncer, Edge, Press
from appliance.rules.seats import SEATS, Seat
from appliance.table.lights import Lights

TAP_NS = 80 * MS
WAIT_MS = (600, 1400)
RUNNER_UP_NS = 500 * MS  # a practice race waits this long, to give the margin as well


class ButtonTester:
    """Call `step` on every pass. `record` is given each edge and each race's window, for a trace."""

    def __init__(
        self, box: Box, clock: Clock, pins: Sequence[int], record: Callable[[Edge | Window], None]
    ) -> None:
        self.box = box
        self.test = WiringTest(pins)
        self.health = self.test.report(clock.now_ns())
        self.window: Window | None = None
        self._clock = clock
        self._record = record
        self._debouncer = Debouncer()
        self._presses: list[Press] = []
        self._opens_ns: int | None = None
        self._tapping: tuple[Seat, int] | None = None
        self._rests_until_ns = clock.now_ns() + 2 * TAP_NS

    @property
    def racing(self) -> bool:
        return self._opens_ns is not None

    @property
    def ready_for_a_key(self) -> bool:
        """Keys that arrive together are played one after another, as a finger would."""
        return self._tapping is None and self._clock.now_ns() >= self._rests_until_ns

    def tap(self, seat: Seat) -> None:
        if self.box.mock:
            self.box.mock.drive(seat, down=True)
            self._tapping = (seat, self._clock.now_ns() + TAP_NS)

    def start_race(self) -> None:
        if not self.racing:
            self._opens_ns = self._clock.now_ns() + random.randint(*WAIT_MS) * MS

    def step(self) -> list[Press | Verdict]:
        """One pass: returns the presses that have settled, and the verdict if a race has ended."""
        now_ns = self._clock.now_ns()
        if self.box.mock and self._tapping and now_ns >= self._tapping[1]:
            self.box.mock.drive(self._tapping[0], down=False)
            self._tapping, self._rests_until_ns = None, now_ns + TAP_NS
        for edge in self.box.edges():
            self._record(edge)
            self._debouncer.feed(edge)
            self.test.feed(edge)
        self.health = self.test.report(now_ns)
        presses = [event for event in self._debouncer.settle(now_ns) if isinstance(event, Press)]
        self._presses += presses
        verdict = self._run_race(now_ns)
        self.box.show(self._lights())
        return [*presses, verdict] if verdict else [*presses]

    def _run_race(self, now_ns: int) -> Verdict | None:
        if self.window is None:
            self._presses = [press for press in self._presses if press.time_ns > now_ns - 2 * LOCK_OUT_NS]
            if self._opens_ns is None or now_ns < self._opens_ns:
                return None
            self.window = Window(now_ns, missed=SEATS[-1], seats=frozenset(SEATS))
            self._record(self.window)
        if decide(self._presses, self._debouncer.unsettled(), self.window, now_ns - RUNNER_UP_NS) is None:
            return None
        verdict = judge(self._presses, self.window)
        self.window = self._opens_ns = None
        return verdict

    def _lights(self) -> Lights:
        if self.window:
            return Lights(may_steal=self.window.seats)
        return Lights() if self.racing else Lights(testing=True)
