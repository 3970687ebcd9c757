"""What came of trying to solve a problem."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from appliance.maths.answers import Card

Status: TypeAlias = Literal["verified", "unverified", "refused"]


@dataclass(frozen=True)
class Result:
    """Only a verified result has a card and a value. The others have a reason.

    `value` is the exact number in function notation, or else the card's own name. `approx` is None
    unless the answer is a number that fits a float.
    """

    problem: str
    status: Status
    card: Card | None = None
    value: str | None = None
    latex: str | None = None
    approx: float | None = None
    reason: str | None = None
