"""What the screen is told about a game of All Play."""

from dataclasses import dataclass
from typing import Literal

from appliance.rules.allplay.state import Desk, State
from appliance.rules.seats import Seat
from appliance.table.view import Scene


@dataclass(frozen=True, kw_only=True)
class AllPlayScene(Scene):
    state: State
    moved_at: float  # when the state's transfers set off
    people: tuple[Seat, ...]  # who has a desk
    showing: Literal["news", "goal", "questions", "race", "solutions"] = "news"
    desks: tuple[Desk, ...] = ()  # the questions on show
    notes: tuple[tuple[Seat, str], ...] = ()  # a few words for one seat alone

    def desk(self, seat: Seat) -> Desk | None:
        return next((desk for desk in self.desks if desk.seat == seat), None)

    def note(self, seat: Seat) -> str:
        return dict(self.notes).get(seat, "")


@dataclass(frozen=True, kw_only=True)
class ReviewScene(Scene):
    """One question with its key and its working, for the teacher."""

    desk: Desk
