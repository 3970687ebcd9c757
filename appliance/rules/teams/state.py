"""A class's game at one moment. Its players are the teams, and each pupil has a record of their own."""

from dataclasses import dataclass, field
from fractions import Fraction

from appliance.questions.question import Question
from appliance.rules.allplay.state import Desk, Player, State
from appliance.rules.seats import Seat


@dataclass(frozen=True)
class Paper:
    """One pupil's question. An `extra` one counts for their rating and report, but not for the team."""

    pupil: str
    question: int  # its place among the round's questions
    extra: bool = False
    chosen: int | None = None
    seconds: float = 0
    right: bool | None = None  # None until it is marked, and for one that is void


@dataclass(frozen=True)
class TeamsState(State):
    pupils: dict[str, Player] = field(default_factory=dict)  # by id; a pupil's seat is their team
    questions: tuple[Question, ...] = ()  # the round's few, which pupils share
    papers: tuple[Paper, ...] = ()
    meters: dict[Seat, tuple[int, int]] = field(default_factory=dict)  # as fractions, so that thirds add up
    missed: dict[str, int] = field(default_factory=dict)  # by `kind_of` question, since the last steal
    captains: dict[Seat, str] = field(default_factory=dict)  # for the latest steal
    captained: tuple[str, ...] = ()  # everybody who has been one, the most recent last

    def meter(self, seat: Seat) -> Fraction:
        """How full the team's next card is."""
        return Fraction(*self.meters.get(seat, (0, 1)))

    def papers_of(self, pupil: str) -> list[Paper]:
        """Their question, and then any extra one."""
        return [paper for paper in self.papers if paper.pupil == pupil]

    def desk_for(self, paper: Paper) -> Desk:
        seat, question = self.pupils[paper.pupil].seat, self.questions[paper.question]
        return Desk(seat, question, paper.chosen, paper.seconds, right=paper.right)

    def furthest_behind_first(self) -> list[Seat]:
        return sorted(self.order, key=lambda seat: (-self.short(seat), self.meter(seat)))


def kind_of(question: Question) -> str:
    """Its family. A teacher's own question is a kind by itself."""
    return question.family if question.course else question.problem
