"""A report's figures, which every format and the box's own screen share."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from appliance.records.history import History, Played
from appliance.teacher.reports.gains import TESTS, Gains, gains
from appliance.teacher.reports.tally import PIRATES, TITLES, WEAK, Tally, tallies, weakest_first

ENOUGH = 5  # answers, before anything is put forward for reteaching
MOST_LESSONS = 5


@dataclass(frozen=True)
class Lesson:
    """Something to reteach: a method, or a whole topic."""

    method: str  # empty for a topic
    tally: Tally

    @property
    def title(self) -> str:
        return self.method or self.tally.topic

    @property
    def clear(self) -> bool:
        """Whether it is weak even at the top of its likely range."""
        return not self.tally.few and self.tally.likely[1] < WEAK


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

    @property
    def answers(self) -> int:
        return self.overall.count if self.overall else 0


def summarise(history: History) -> Report:
    answers = [answer for answer in history.answers if answer.kind not in TESTS]
    topics = tallies(answers, lambda answer: answer.asked.topic)
    methods = tallies(answers, lambda answer: (answer.asked.topic, answer.asked.method))
    families = tallies(answers, lambda answer: (answer.asked.topic, answer.asked.family))
    missed = [tally for tally in tallies(answers, lambda answer: answer.asked).values() if tally.missed]
    slipped = (answer for answer in answers if answer.slip and not answer.correct)
    slips = tallies(slipped, lambda answer: answer.slip)
    named_methods = weakest_first(tally for tally in methods.values() if tally.asked.method)
    order = [name for name in TITLES if name in topics] + sorted(topics.keys() - TITLES.keys())
    return Report(
        games=len(history.games),
        finished=sum(game.finished for game in history.games),
        minutes=sum(game.seconds for game in history.games) / 60,
        overall=Tally(answers) if answers else None,
        topics=tuple(topics[name] for name in order),
        reteach=_reteach(named_methods, list(topics.values())),
        methods=tuple(named_methods),
        # A teacher's questions have a family but no method: they are not of one kind.
        families=tuple(weakest_first(tally for tally in families.values() if tally.asked.method)),
        missed=_most_missed([tally for tally in missed if not _is_a_card(tally)], methods),
        cards=tuple(weakest_first(filter(_is_a_card, missed))),
        slips=tuple(slips[slip] for slip in sorted(slips, key=lambda slip: (-slips[slip].count, slip))),
        gains=gains(history.answers),
        days=_days(history.games),
    )


def _reteach(methods: Sequence[Tally], topics: Sequence[Tally]) -> tuple[Lesson, ...]:
    """Weak methods, and weak topics in which no one method stands out."""
    lessons = [Lesson(tally.asked.method, tally) for tally in methods if _needs_reteaching(tally)]
    # After one lesson a method has few answers, and its topic may be the surer finding.
    for topic in filter(_needs_reteaching, topics):
        within = [lesson.tally for lesson in lessons if lesson.tally.asked.topic == topic.asked.topic]
        if all(topic.likely[1] < method.likely[1] for method in within):
            lessons.append(Lesson("", topic))
    lessons.sort(key=lambda lesson: (not lesson.clear, lesson.tally.likely[1], lesson.title))
    return tuple(lessons[:MOST_LESSONS])


def _needs_reteaching(tally: Tally) -> bool:
    return tally.count >= ENOUGH and tally.weak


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
