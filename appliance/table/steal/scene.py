"""What the screen is told about a game of Solve or Steal!"""

from dataclasses import dataclass
from typing import Literal

from appliance.maths.answers import Card
from appliance.questions.question import Difficulty
from appliance.rules.steal.state import State
from appliance.table.view import Scene


@dataclass(frozen=True, kw_only=True)
class StealScene(Scene):
    state: State
    moved_at: float  # when the state's transfers set off
    showing: Literal["news", "question", "solution"] = "news"
    card: Card | None = None  # the one that the news is about
    difficulty: Difficulty | None = None  # None while it is secret
