"""A report's figures for each class and each of its pupils. A pair's answer counts for both."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from operator import attrgetter

from appliance.records.classes.roll import NO_CLASS
from appliance.records.history import Answer, History
from appliance.teacher.reports.gains import TESTS, Gain, gains
from appliance.teacher.reports.reteaching import Lesson, lessons_in
from appliance.teacher.reports.tally import (
    ENOUGH,
    FEW,
    Tally,
    by_topic,
    first_tries,
    slips_in,
    tallies,
)

HINT_BELOW = 0.65  # the top of a likely range, for a weak topic to be worth a hint
HINTS_UP_TO = 3  # names in a class. With hundreds of pupils' topics to look at, most hints are luck.
MOST_SLIPS = 10  # of each pupil's
_Z = 2.576  # a change that luck gives once in a hundred


@dataclass(frozen=True)
class Progress:
    """The earlier half of a pupil's first tries against the later. It needs no dates."""

    earlier: Tally
    later: Tally

    @property
    def direction(self) -> int:
        """1 for a rise in the share right, −1 for a fall, and 0 if chance could explain the change."""
        count = self.earlier.count + self.later.count
        share = (self.earlier.right + self.later.right) / count
        noise = math.sqrt(share * (1 - share) * (1 / self.earlier.count + 1 / self.later.count))
        change = self.later.share - self.earlier.share
        return 0 if abs(change) <= _Z * noise else 1 if change > 0 else -1


class PupilReport:
    def __init__(
        self, name: str, class_name: str, given: Sequence[Answer], weeks: Mapping[str, date | None]
    ) -> None:
        """`weeks` has the Monday of each game."""
        self.name, self.class_name = name, class_name
        self._given, self._weeks = given, weeks
        self._played = [answer for answer in given if answer.kind not in TESTS]
        self._first = first_tries(self._played)
        self.answers = len(self._played)
        self.right = sum(map(attrgetter("correct"), self._played))
        self.topics = by_topic(self._first)  # first tries, by the topic's name

    @property
    def games(self) -> int:
        return len({answer.game for answer in self._given})

    @property
    def in_a_pair(self) -> int:
        return sum(len(answer.players) > 1 for answer in self._played)

    @cached_property
    def overall(self) -> Tally | None:
        return Tally(self._played) if self._played else None

    @cached_property
    def slips(self) -> list[Tally]:
        return slips_in(self._played, MOST_SLIPS)

    @cached_property
    def weeks(self) -> dict[date, Tally]:
        """First tries, by the week's Monday."""
        by_week = tallies(self._first, lambda answer: self._weeks[answer.game])
        return {monday: by_week[monday] for monday in sorted(filter(None, by_week))}

    @cached_property
    def progress(self) -> Progress | None:
        half = len(self._first) // 2
        return Progress(Tally(self._first[:half]), Tally(self._first[half:])) if half >= FEW else None

    @cached_property
    def gain(self) -> Gain | None:
        """In Pirates' tests."""
        return gains(self._given).overall


@dataclass(frozen=True)
class Need:
    """A pupil, and the topics that they need help with, weakest first."""

    pupil: PupilReport
    topics: tuple[Tally, ...]
    clear: bool  # otherwise it is only a hint


class ClassReport:
    def __init__(
        self, name: str, roll: Sequence[str], given: Sequence[Answer], weeks: Mapping[str, date | None]
    ) -> None:
        """`weeks` has the Monday of each of its games."""
        own: dict[str, list[Answer]] = defaultdict(list)
        for answer in given:
            for player in answer.players:
                own[player].append(answer)
        played = [answer for answer in given if answer.kind not in TESTS]
        self.name, self.games = name, len(weeks)
        self.overall = Tally(played) if played else None
        self.by_guests = sum(not answer.players for answer in played)
        self.pupils = tuple(PupilReport(player, name, own[player], weeks) for player in roll)
        self.weeks = sorted(set(filter(None, weeks.values())))
        self._first = first_tries(played)
        self.topics = by_topic(self._first)  # first tries, by the topic's name

    @cached_property
    def reteach(self) -> tuple[Lesson, ...]:
        return lessons_in(self._first)

    @cached_property
    def needs(self) -> list[Need]:
        """Everyone with strong evidence, and then the best hints while there are few names."""
        needs = sorted(
            filter(None, map(_need, self.pupils)),
            key=lambda need: (not need.clear, need.topics[0].likely[1], need.pupil.name),
        )
        return [need for place, need in enumerate(needs) if need.clear or place < HINTS_UP_TO]


def class_reports(history: History) -> tuple[ClassReport, ...]:
    weeks: dict[str, dict[str, date | None]] = defaultdict(dict)
    for game in history.games:
        weeks[game.class_name or NO_CLASS][game.id] = game.day and game.day - timedelta(game.day.weekday())
    class_of = {game: name for name, games in weeks.items() for game in games}
    given: dict[str, list[Answer]] = defaultdict(list)
    for answer in history.answers:
        given[class_of.get(answer.game, NO_CLASS)].append(answer)
    rolls = {group.name: [player.name for player in group.players] for group in history.classes}
    if NO_CLASS in weeks:
        rolls[NO_CLASS] = []
    return tuple(ClassReport(name, roll, given[name], weeks[name]) for name, roll in rolls.items())


def _need(pupil: PupilReport) -> Need | None:
    weak = [tally for tally in pupil.topics.values() if tally.count >= ENOUGH and tally.weak]
    weak.sort(key=lambda tally: tally.likely[1])
    if clear := tuple(tally for tally in weak if tally.clearly_weak):
        return Need(pupil, clear, True)
    return Need(pupil, (weak[0],), False) if weak and weak[0].likely[1] < HINT_BELOW else None
