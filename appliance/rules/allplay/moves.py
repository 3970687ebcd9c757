"""Everything that can happen in a game."""

from dataclasses import dataclass
from typing import TypeAlias

from appliance.questions.question import Question
from appliance.rules.seats import Seat
from appliance.rules.steal.moves import Bell, CorrectMat, EndGame

__all__ = ["Answer", "Ask", "Bell", "Buzz", "Choose", "CorrectMat", "EndGame", "Lasso", "Mark", "Move"]
__all__ += ["MoveOn", "Offer", "Ruling", "SitDown", "TimeUp"]

Ruling: TypeAlias = tuple[Seat, bool | None]  # right, wrong, or None for void


@dataclass(frozen=True)
class Ask:
    questions: tuple[Question, ...]  # one for each seat in the game


@dataclass(frozen=True)
class Choose:
    """It can be changed until the round is marked."""

    seat: Seat
    choice: int | None
    seconds: float = 0


@dataclass(frozen=True)
class Mark:
    """The round ends. A ruling takes the key's place. Once the keys are `known`, nothing can be stolen."""

    rulings: tuple[Ruling, ...] = ()
    known: bool = False


@dataclass(frozen=True)
class Offer:
    """A missed question goes up, with others in its place for the seats that are on another course."""

    questions: tuple[Question, ...] = ()


@dataclass(frozen=True)
class Buzz:
    seat: Seat


@dataclass(frozen=True)
class Answer:
    """The stealer's choice. The teacher may say that it is `right`, or not, in place of the key."""

    choice: int | None
    right: bool | None = None


@dataclass(frozen=True)
class TimeUp:
    """Nobody stole."""


@dataclass(frozen=True)
class MoveOn:
    """The solutions, or the end of one game in a series, have been seen."""


@dataclass(frozen=True)
class Lasso:
    """The next lasso that is due is thrown."""


@dataclass(frozen=True)
class SitDown:
    """A person takes over a computer player's mat, or an empty seat, between rounds."""

    seat: Seat
    course: str


Move: TypeAlias = (
    Ask
    | Choose
    | Mark
    | Offer
    | Buzz
    | Answer
    | TimeUp
    | MoveOn
    | Lasso
    | SitDown
    | Bell
    | CorrectMat
    | EndGame
)
