"""What a small game's round can ask of the players, and what it gives back."""

import random
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from appliance.rules.seats import Seat
from appliance.rules.small import State
from appliance.table.computer.skill import Mind

T = TypeVar("T")


@dataclass(frozen=True)
class Result:
    """The points are stored, and then the words are shown."""

    headline: str
    detail: str = ""
    points: Mapping[Seat, int] = field(default_factory=dict)


class Round(ABC):
    """Take all chance from `random`, so that a round that is resumed is the same round."""

    def __init__(self, state: State) -> None:
        self.number = state.turns + 1
        self.scores = dict(state.scores)
        self.random = random.Random(state.seed)

    @abstractmethod
    async def race(self, shown: str, button: str, *, right: bool = True, seconds: float = 5) -> Seat | None:
        """Show something to all at one instant, and return who pressed first, or None if nobody did.

        `right` tells computer players whether pressing is the right thing to do.
        """

    @abstractmethod
    async def ask(
        self, shown: str, choices: Sequence[T], *, right: T, seconds: float = 10
    ) -> dict[Seat, T | None]:
        """Everybody chooses at once. Returns each seat's choice, or None where time ran out."""


def pressing_after(mind: Mind, seconds: float, *, right: bool) -> float | None:
    """When a computer player presses, if it does. It is fooled less often than it is unsure."""
    presses = mind.knows() if right else not (mind.knows() or mind.knows() or mind.knows())
    return 0.3 + mind.thinking(seconds) if presses else None


def choice_of(mind: Mind, choices: Sequence[T], right: T) -> T:
    return right if mind.knows() else mind.rng.choice(choices)
