"""Everything that can happen in a game."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from appliance.maths.answers import Card
from appliance.questions.question import Difficulty, Question
from appliance.rules.mats import CardSet
from appliance.rules.seats import Seat

Pile: TypeAlias = Literal["deck", "discards"]


@dataclass(frozen=True)
class Draw:
    pile: Pile = "deck"


@dataclass(frozen=True)
class Ask:
    question: Question


@dataclass(frozen=True)
class Answer:
    card: Card


@dataclass(frozen=True)
class TimeUp:
    """Nothing was entered, or nobody stole."""


@dataclass(frozen=True)
class Steal:
    seat: Seat


@dataclass(frozen=True)
class Placed:
    """The player has put a printed card on their mat."""


@dataclass(frozen=True)
class NoCard:
    """The player was right, but places nothing and plays no wildcard."""


@dataclass(frozen=True)
class Lasso:
    rival: Seat
    row: Difficulty


@dataclass(frozen=True)
class Heist:
    rival: Seat
    card_set: CardSet


@dataclass(frozen=True)
class Discard:
    seat: Seat
    card: Card


@dataclass(frozen=True)
class MoveOn:
    """The solution has been seen."""


@dataclass(frozen=True)
class Bell:
    """This round is the last."""


@dataclass(frozen=True)
class Overrule:
    """An answer judged by the teacher in place of the key."""

    card: Card | None
    right: bool


@dataclass(frozen=True)
class CorrectMat:
    seat: Seat
    row: Difficulty
    change: Literal[1, -1]


@dataclass(frozen=True)
class EndGame:
    """The teacher stops the game where it stands."""


TeachersMove: TypeAlias = Overrule | CorrectMat | EndGame
Move: TypeAlias = (
    Draw | Ask | Answer | TimeUp | Steal | Placed | NoCard | Lasso | Heist | Discard | MoveOn | Bell
) | TeachersMove
