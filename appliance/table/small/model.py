"""A small game's round with nobody at the table, for `simulate`."""

from collections.abc import Sequence
from typing import TypeVar

from appliance.rules.seats import Seat
from appliance.rules.small import State
from appliance.table.computer.skill import Mind
from appliance.table.prompts.race import SUSPENSE
from appliance.table.small.round import Round, choice_of, pressing_after

T = TypeVar("T")


class ModelRound(Round):
    def __init__(self, state: State, mind: Mind) -> None:
        super().__init__(state)
        self._mind = mind
        self.seconds = 0.0

    async def race(self, shown: str, button: str, *, right: bool = True, seconds: float = 5) -> Seat | None:
        plans = ((pressing_after(self._mind, seconds, right=right), seat) for seat in self.scores)
        presses = [(after, seat) for after, seat in plans if after is not None and after < seconds]
        after, winner = min(presses, default=(seconds, None))
        self.seconds += sum(SUSPENSE) / 2 + after
        return winner

    async def ask(
        self, shown: str, choices: Sequence[T], *, right: T, seconds: float = 10
    ) -> dict[Seat, T | None]:
        self.seconds += max(self._mind.thinking(seconds) for _ in self.scores)
        return {seat: choice_of(self._mind, choices, right) for seat in self.scores}
