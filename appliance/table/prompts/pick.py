"""A pick: one seat chooses among options, by button, keyboard or touch."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import accumulate, count
from typing import Generic, TypeVar

from appliance.errors import MathtableError
from appliance.rules.buzzer.presses import SECOND, Press, Release
from appliance.rules.seats import Seat
from appliance.table.computer.skill import Mind
from appliance.table.input.events import Choose, Event, Key, Typed
from appliance.table.lights import Countdown
from appliance.table.prompts.prompt import Prompt
from appliance.table.view import HOLD, Face, PickView

T = TypeVar("T")

LONGEST_FLAT = 9  # longer lists go by row, then cell
EXTENSION = 3.0  # seconds that a press adds
RETYPE = 10.0  # seconds given back after a slip of the fingers
MOST_RETYPES = 3  # so that mistyping is no way to stop the clock
LONGEST_TYPED = 60

_keys = count(1)


class MistypedError(MathtableError):
    """The typed text is no option. Its message is shown, and the player tries again."""


@dataclass(frozen=True)
class Option(Generic[T]):
    value: T
    face: Face


def option(value: T, label: str, detail: str = "") -> Option[T]:
    return Option(value, Face(label, detail))


class Pick(Prompt[T]):
    """A tap steps to the next option and a hold chooses it.

    `seats` share the one cursor. It starts on option `start`, and `shape` gives the lengths of the
    rows. Each press extends `seconds`, up to `longest`. `read` turns typed text into a value or raises
    `MistypedError`. `plan` gives a computer player's choice, which is otherwise the default, and `ponder`
    the seconds that it takes over it. Picks that share one timer say how much of it is already `spent`.
    With nothing typed, Backspace chooses option `eraser`. Mistyped text is cleared, unless `mendable`.
    """

    def __init__(
        self,
        seats: Seat | Collection[Seat],
        title: str,
        options: Sequence[Option[T]],
        *,
        default: T,
        seconds: float,
        longest: float | None = None,
        start: int | None = None,
        shape: Sequence[int] = (),
        facing: Seat | None = None,
        timed: bool = True,
        read: Callable[[str], T] | None = None,
        typed: str = "",
        plan: Callable[[Mind], T] | None = None,
        ponder: Callable[[Mind], float] = Mind.choosing,
        spent: float = 0,
        eraser: int | None = None,
        mendable: bool = False,
    ) -> None:
        super().__init__(seconds, default)
        self.key = next(_keys)
        self.seats = frozenset([seats] if isinstance(seats, int) else seats)
        self.facing = facing or min(self.seats)
        self.options = tuple(options)
        self.plan = plan or (lambda _: default)
        self.ponder = ponder
        self._spent, self._eraser, self._mendable = spent, eraser, mendable
        self.rows = _rows(self.options, shape)
        self.row = self.row_of(start or 0)
        self.index = 0 if start is None and len(self.rows) == 1 else start
        self.on_back = False
        self._title, self._timed, self._read, self._typed = title, timed, read, typed
        self._faces = tuple(each.face for each in self.options)
        self._longest = 2.5 * seconds if longest is None else longest
        self._held: Press | None = None
        self._error = ""
        self._retypes = 0

    @property
    def countdown(self) -> Countdown | None:
        return Countdown(self.opened - self._spent, self.deadline) if self._timed else None

    def row_of(self, index: int) -> int:
        return next(number for number, row in enumerate(self.rows) if index in row)

    def view(self) -> PickView:
        holding_since = self._held.time_ns / SECOND if self._held else None
        return PickView(
            *(self.key, self.facing, self._title, self._faces, self.rows, self.row, self.index, self.on_back),
            *(holding_since, self._typed if self._read else None, self._error, self.countdown),
        )

    def hear(self, event: Event, now: float) -> None:
        match event:
            # A press from before the pick opened was meant for something else.
            case Press(time_ns, seat) if seat in self.seats and time_ns / SECOND >= self.opened:
                self._held, self.facing, self._typed, self._error = event, seat, "", ""
            case Release(time_ns, seat, source) if self._held and (seat, source) == _line(self._held):
                held_for, self._held = (time_ns - self._held.time_ns) / SECOND, None
                self._hold() if held_for >= HOLD else self._tap()
                return
            case Choose(key, index) if key == self.key:
                self._choose(index)
            case Typed(text) if self._read:
                self._typed, self._error = (self._typed + text).lstrip()[:LONGEST_TYPED], ""
            case Key("backspace") if self._eraser is not None and not self._typed:
                self._choose(self._eraser)
            case Key("backspace"):
                self._typed, self._error = self._typed[:-1], ""
            case Key("enter") if self._typed:
                self._submit(now)
            case Key("enter"):
                self._hold()
            case Key(name) if name != "escape":
                self._arrow(name)
            case _:
                return
        self.seconds = max(self.seconds, min(self.seconds + EXTENSION, self._longest))

    def tick(self, now: float) -> None:
        if self._held and now - self._held.time_ns / SECOND >= HOLD:
            self._held = None
            self._hold()
        # A hold that began in time may finish.
        late_hold = self._held is not None and now < self.deadline + HOLD
        if not self.done and not late_hold and now >= self.deadline:
            if self._typed and not self._error:
                self._submit(now)  # only the Enter was missing
            if not self.done:
                super().tick(now)

    def resume(self, now: float, paused_for: float) -> None:
        super().resume(now, paused_for)
        self._held = None

    def _tap(self) -> None:
        row = self.rows[self.row]
        if self.index is None:
            self.row = (self.row + 1) % len(self.rows)
        elif self.index + 1 in row:
            self.index += 1
        elif self.on_back or len(self.rows) == 1:
            self.index, self.on_back = row[0], False
        else:
            self.on_back = True

    def _hold(self) -> None:
        row = self.rows[self.row]
        if self.on_back:
            self.index, self.on_back = None, False
        elif self.index is None and len(row) > 1:
            self.index = row[0]
        else:
            self._choose(row[0] if self.index is None else self.index)

    def _choose(self, index: int) -> None:
        self.index = index
        self.finish(self.options[index].value)

    def _arrow(self, name: str) -> None:
        row = self.rows[self.row]
        step = 1 if name in ("down", "right") else -1
        if self.index is None:
            index = row[0]
        elif name in ("left", "right") or len(self.rows) == 1:
            index = (self.index + step) % len(self.options)
        else:
            other = self.rows[(self.row + step) % len(self.rows)]
            index = other[min(self.index - row[0], len(other) - 1)]
        self.index, self.row, self.on_back, self._typed = index, self.row_of(index), False, ""

    def _submit(self, now: float) -> None:
        assert self._read
        try:
            self.finish(self._read(self._typed))
        except MistypedError as error:
            self._typed, self._error = self._typed if self._mendable else "", str(error)
            self._retypes += 1
            if self._retypes <= MOST_RETYPES:
                self.seconds = max(self.seconds, now + RETYPE - self.opened)


def _line(press: Press) -> tuple[Seat, str]:
    return press.seat, press.source


def _rows(options: Sequence[Option[T]], shape: Sequence[int]) -> tuple[range, ...]:
    total = len(options)
    if not shape:
        width = total if total <= LONGEST_FLAT else 5 if options[0].face.card else 3
        shape = [min(width, total - first) for first in range(0, total, width)]
    return tuple(range(end - length, end) for length, end in zip(shape, accumulate(shape), strict=True))
