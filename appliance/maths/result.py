"""What came of trying to solve a problem."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from appliance.maths.answers import Card

Status: TypeAlias = Literal["verified", "unverified", "refused"]


@dataclass(frozen=True)
class Result:
    """Only a verified result has a value. The others have a reason.

    `value` is the exact number in function notation, or else the card's own name. `approx` is None
    unless the answer is a number that fits a float. An answer such as "x > 3" has a value but no card.
    """

    problem: str
    status: Status
    card: Card | None = None
    value: str | None = None
    latex: str | None = None
    approx: float | None = None
    reason: str | None = None


@dataclass(frozen=True)
class Judgement:
    """`correct` is None if it cannot be told, as for a decimal that is the answer `rounded` and not exact."""

    correct: bool | None
    reason: str
    rounded: bool = False
