"""A report's figures, which every format and the box's own screen share."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from operator import attrgetter

from appliance.records.history import EVERYTHING, Answer, Asked, History, Played, Scope
from appliance.teacher.reports.gains import TESTS, Gains, gains
from appliance.teacher.reports.pupils import ClassReport, PupilReport, class_reports
from appliance.teacher.reports.reteaching import MOST_LESSONS, Lesson, lessons_in
from appliance.teacher.reports.tally import (
    ENOUGH,
    PIRATES,
    Tally,
    by_topic,
    first_tries,
    slips_in,
    tallies,
    weakest_first,
)
from appliance.teacher.reports.visits import Visits

__all__ = ["ENOUGH", "MOST_LESSONS", "Day", "Lesson", "Report", "summarise"]


@dataclass(frozen=True)
class Day:
    day: date | None  # None for the games whose date is unknown
    games: int
    finished: int
    minutes: float


@dataclass(frozen=True)
class Report:
    games: int
    finished: int
    minutes: float
    overall: Tally | None  # None if nobody has answered; the tests are apart from this
    topics: tuple[Tally, ...]  # in teaching order
    reteach: tuple[Lesson, ...]
    methods: tuple[Tally, ...]  # weakest first
    families: tuple[Tally, ...]  # likewise
    missed: tuple[Tally, ...]  # single questions, the most missed first
    cards: tuple[Tally, ...]  # Pirates' missed cards, weakest first; apart, as they repeat far more often
    slips: tuple[Tally, ...]  # commonest first
    gains: Gains
    days: tuple[Day, ...]
    classes: tuple[ClassReport, ...] = ()  # with the games that had none last
    scope: Scope = EVERYTHING
    undated: int = 0  # games that the period left out because their date is unknown
    visits: Visits = field(default_factory=Visits)

    @property
    def pupils(self) -> tuple[PupilReport, ...]:
        return tuple(pupil for group in self.classes for pupil in group.pupils)

    @property
    def answers(self) -> int:
        return self.overall.count if self.overall else 0


def summarise(history: History) -> Report:
    answers = [answer for answer in history.answers if answer.kind not in TESTS]
    methods = tallies(answers, attrgetter("asked.topic", "asked.method"))
    families = tallies(answers, attrgetter("asked.topic", "asked.family"))
    missed = _missed_questions(answers)
    named_methods = weakest_first(tally for tally in methods.values() if tally.asked.method)
    return Report(
        games=len(history.games),
        finished=sum(game.finished for game in history.games),
        minutes=sum(game.seconds for game in history.games) / 60,
        overall=Tally(answers) if answers else None,
        topics=tuple(by_topic(answers).values()),
        reteach=lessons_in(first_tries(answers)),
        methods=tuple(named_methods),
        # A teacher's questions have a family but no method: they are not of one kind.
        families=tuple(weakest_first(tally for tally in families.values() if tally.asked.method)),
        missed=_most_missed([tally for tally in missed if not _is_a_card(tally)], methods),
        cards=tuple(weakest_first(filter(_is_a_card, missed))),
        slips=tuple(slips_in(answers)),
        gains=gains(history.answers),
        days=_days(history.games),
        classes=class_reports(history),
        scope=history.scope,
        undated=history.undated,
    )


def _missed_questions(answers: Sequence[Answer]) -> list[Tally]:
    missed: set[Asked] = {answer.asked for answer in answers if not answer.correct}
    return list(tallies((each for each in answers if each.asked in missed), lambda each: each.asked).values())


def _is_a_card(tally: Tally) -> bool:
    return tally.asked.topic == PIRATES and not (tally.asked.stored or tally.asked.kept_in)


def _most_missed(questions: Sequence[Tally], methods: dict[tuple[str, str], Tally]) -> tuple[Tally, ...]:
    def rank(tally: Tally) -> tuple[int, float, float, str]:
        """Most questions are missed only once, so ties go to the weaker method."""
        method = methods[tally.asked.topic, tally.asked.method]
        return -tally.missed, tally.share, method.likely[1], tally.asked.problem

    return tuple(sorted(questions, key=rank))


def _days(games: Sequence[Played]) -> tuple[Day, ...]:
    by_day: dict[date | None, list[Played]] = defaultdict(list)
    for game in games:
        by_day[game.day].append(game)
    return tuple(
        Day(day, len(own), sum(game.finished for game in own), sum(game.seconds for game in own) / 60)
        for day, own in sorted(by_day.items(), key=lambda pair: pair[0] or date.max)
    )
