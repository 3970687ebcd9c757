"""Turns the raw edges of bouncing switches into presses and releases."""

from dataclasses import dataclass

from appliance.rules.seats import Seat

MS = 1_000_000
SECOND = 1_000 * MS

QUIET_NS = 5 * MS  # edges closer than this are one burst
LATE_NS = 20 * MS  # how long an edge may take to reach us
STUCK_NS = 30 * SECOND


@dataclass(frozen=True)
class Edge:
    """A change on a line, stamped on the monotonic clock."""

    time_ns: int
    seat: Seat
    down: bool
    source: str = "pin"  # a seat's pin, key and touch button are separate lines


@dataclass(frozen=True)
class Press:
    time_ns: int
    seat: Seat
    source: str = "pin"


@dataclass(frozen=True)
class Release:
    time_ns: int
    seat: Seat
    source: str = "pin"


@dataclass
class _Burst:
    first_ns: int
    last: Edge


class Debouncer:
    """Feed it edges as they arrive; `settle` hands back what has become certain.

    A press is stamped at the first edge of its burst, so a worn switch costs its player nothing.
    """

    def __init__(self) -> None:
        self._bursts: dict[tuple[Seat, str], _Burst] = {}
        self._down_since: dict[tuple[Seat, str], int] = {}
        self._settled: list[Press | Release] = []

    def feed(self, edge: Edge) -> None:
        line = (edge.seat, edge.source)
        burst = self._bursts.get(line)
        if burst and edge.time_ns - burst.last.time_ns < QUIET_NS:
            burst.last = edge
            return
        if burst:
            self._close(line)
        self._bursts[line] = _Burst(edge.time_ns, edge)

    def settle(self, now_ns: int | None = None) -> list[Press | Release]:
        """What is certain by `now_ns`, oldest first. With no time, no more edges are to come."""
        for line, burst in list(self._bursts.items()):
            if now_ns is None or now_ns - burst.last.time_ns >= QUIET_NS + LATE_NS:
                self._close(line)
        settled, self._settled = self._settled, []
        return sorted(settled, key=lambda event: event.time_ns)

    def unsettled(self) -> list[Press]:
        """The bursts under way that may yet turn out to be presses."""
        return [
            Press(burst.first_ns, *line)
            for line, burst in self._bursts.items()
            if line not in self._down_since
        ]

    def held(self) -> frozenset[Seat]:
        return frozenset(seat for seat, _ in self._down_since)

    def stuck(self, now_ns: int) -> frozenset[Seat]:
        return frozenset(seat for (seat, _), since in self._down_since.items() if now_ns - since >= STUCK_NS)

    def _close(self, line: tuple[Seat, str]) -> None:
        burst = self._bursts.pop(line)
        if burst.last.down and line not in self._down_since:
            self._down_since[line] = burst.first_ns
            self._settled.append(Press(burst.first_ns, *line))
        elif not burst.last.down and line in self._down_since:
            del self._down_since[line]
            self._settled.append(Release(burst.first_ns, *line))
