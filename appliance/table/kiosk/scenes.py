"""What the screen is told about a kiosk, outside its games."""

from dataclasses import dataclass
from pathlib import Path

from appliance.questions.question import Question
from appliance.rules.seats import Seat
from appliance.table.standings import StandingsScene
from appliance.table.view import Scene

BEST_RUNS = 3


@dataclass(frozen=True, kw_only=True)
class AttractScene(Scene):
    """The keeper's title and welcome."""

    game: str = "allplay"
    logo: tuple[Path, int] | None = None  # and when it last changed


@dataclass(frozen=True, kw_only=True)
class TeaserScene(Scene):
    """A question whose choices light up in turn, so that one press can answer it."""

    question: Question
    lit: int
    answered: bool = False


class AsleepScene(Scene):
    pass


class WelcomeScene(Scene):
    """Visitors are choosing."""


@dataclass(frozen=True)
class Runs:
    """A visitor's most right answers in a row, beside the day's best on their course."""

    seat: Seat
    course: str  # its title
    own: int
    best: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class EndScene(Scene):
    standings: StandingsScene
    people: tuple[Seat, ...]
    runs: tuple[Runs, ...] = ()
