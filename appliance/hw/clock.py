"""The one source of time. It is monotonic, as the kernel's stamps on button edges are."""

import sys
import time
from typing import Protocol


class Clock(Protocol):
    def now_ns(self) -> int: ...

    def sleep(self, seconds: float) -> None: ...


class MonotonicClock:
    def now_ns(self) -> int:
        # Before Python 3.13, the monotonic clock of Windows ticks only every 16 ms.
        return time.perf_counter_ns() if sys.platform == "win32" else time.monotonic_ns()

    def sleep(self, seconds: float) -> None:
        time.sleep(seconds)


class SimulatedClock:
    """Moves only when it is told to sleep, so a whole game can run in a moment."""

    def __init__(self, start_ns: int = 1_000_000_000) -> None:
        self._now_ns = start_ns

    def now_ns(self) -> int:
        return self._now_ns

    def sleep(self, seconds: float) -> None:
        self._now_ns += round(seconds * 1e9)
