"""Pirates' test before and after, compared item by item for the seats that took both."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from appliance.records.history import Answer
from appliance.rules.pirates.quiz import SKILLS
from appliance.rules.seats import Seat

PRE, POST = TESTS = ("pre-test", "post-test")
CHANCE = 0.05  # a split that luck gives more often than this is not called a change


class _Pair(NamedTuple):
    skill: str
    before: bool
    after: bool


@dataclass(frozen=True)
class Gain:
    skill: str
    items: int
    right_before: int
    right_after: int

    @property
    def before(self) -> float:
        return self.right_before / self.items

    @property
    def after(self) -> float:
        return self.right_after / self.items

    @property
    def points(self) -> int:
        """The difference of the two percentages as they are shown."""
        return round(100 * self.after) - round(100 * self.before)


@dataclass(frozen=True)
class Gains:
    overall: Gain | None  # None if no seat took both tests
    skills: tuple[Gain, ...]
    better: int
    same: int
    worse: int
    unpaired: int  # seats that took only one

    @property
    def seats(self) -> int:
        return self.better + self.same + self.worse

    @property
    def beyond_chance(self) -> bool:
        """A two-sided sign test on the seats whose score changed."""
        changed = self.better + self.worse
        ways = sum(math.comb(changed, count) for count in range(min(self.better, self.worse) + 1))
        return 2 * ways / (1 << changed) < CHANCE


def gains(answers: Iterable[Answer]) -> Gains:
    by_seat: dict[tuple[str, Seat], list[Answer]] = defaultdict(list)
    for answer in answers:
        if answer.kind in TESTS:
            by_seat[answer.game, answer.seat].append(answer)
    papers = [(_marks(own, PRE), _marks(own, POST)) for own in by_seat.values()]
    seats = [
        [_Pair(skill, before[skill], after[skill]) for skill in before if skill in after]
        for before, after in papers
        if before or after
    ]
    pairs = [pair for seat in seats for pair in seat]
    changes = [sum(pair.after - pair.before for pair in seat) for seat in seats if seat]
    tested = {pair.skill for pair in pairs}
    skills = [skill for skill in SKILLS if skill in tested] + sorted(tested.difference(SKILLS))
    return Gains(
        overall=_gain("All skills", pairs) if pairs else None,
        skills=tuple(_gain(skill, [pair for pair in pairs if pair.skill == skill]) for skill in skills),
        better=sum(change > 0 for change in changes),
        same=changes.count(0),
        worse=sum(change < 0 for change in changes),
        unpaired=len(seats) - len(changes),
    )


def _marks(answers: Sequence[Answer], test: str) -> dict[str, bool]:
    """One paper's marks by skill. A paper left wholly blank was not taken: the pupil had gone."""
    paper = [answer for answer in answers if answer.kind == test]
    if all(answer.given is None for answer in paper):
        return {}
    return {answer.asked.topic: answer.correct for answer in paper}


def _gain(skill: str, pairs: Sequence[_Pair]) -> Gain:
    return Gain(skill, len(pairs), sum(pair.before for pair in pairs), sum(pair.after for pair in pairs))
