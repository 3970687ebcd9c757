"""One timer for a whole roll, however many picks it takes."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from appliance.rules.seats import Seat
from appliance.table.computer.skill import Mind
from appliance.table.pirates.story import Voyage
from appliance.table.prompts.pick import Option, Pick

T = TypeVar("T")

COMPUTER_THINKS = 1.0  # seconds; people should not be kept waiting


class TurnClock:
    """It runs only while the captain has a pick open, so reading feedback costs nothing."""

    def __init__(self, match: Voyage) -> None:
        self._match = match
        self._roll: tuple[int, int] | None = None
        self.chooser: Seat | None = None  # who made the last pick; nobody did if time ran out
        self._spent = self._allowed = self._last_try = 0.0

    async def pick(self, title: str, options: Sequence[Option[T]], default: T, **more: Any) -> T:
        """`more` is passed on to the pick."""
        self._keep_up()
        left = max(0, self._allowed - self._spent)
        pick = Pick(
            self._match.state.turn,
            title,
            options,
            default=default,
            seconds=left,
            longest=left,
            spent=self._spent,
            **more,
        )
        try:
            return await pick
        finally:
            self.chooser = None if pick.lapsed else pick.facing
            self._spent += max(0, self._match.stage.now - pick.opened - pick.waits)

    def ponder(self) -> Callable[[Mind], float]:
        """A stand-in for a person thinks for about a third of the time to choose a card."""
        match = self._match
        if match.state.turn in match.setup.computers:
            return lambda _: COMPUTER_THINKS
        return lambda mind: mind.thinking(match.state.preset.think_seconds / 2)

    def lap(self) -> float:
        """The seconds that this try took. The next one is left at least the time of an ordinary pick."""
        seconds, self._last_try = self._spent - self._last_try, self._spent
        self._allow(self._match.state.preset.pick_seconds, after=self._spent)
        return seconds

    def _keep_up(self) -> None:
        state = self._match.state
        if self._roll != (roll := (state.turns, state.seed)):
            self._roll, self._spent, self._allowed, self._last_try = roll, 0, 0, 0
        named = state.target is not None or bool(state.attempts)
        self._allow(state.preset.think_seconds + (state.preset.entry_seconds if named else 0))

    def _allow(self, timer: float, after: float = 0) -> None:
        self._allowed = max(self._allowed, after + self._match.seconds(self._match.state.turn, timer))
