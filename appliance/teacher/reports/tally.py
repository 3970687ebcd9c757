"""Counting a group of answers, and how far the count can be trusted."""

import math
import re
import statistics
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import TypeVar

from appliance.maths.answers import spoken
from appliance.questions.topics import BUILT_IN
from appliance.records.history import Answer, Asked

Key = TypeVar("Key", bound=Hashable)

FEW = 10  # a share of fewer answers than this is marked as resting on few
WEAK = 0.6  # a share right below this needs reteaching
ENOUGH = 5  # first tries, before anything is put forward
PIRATES = "pirates"  # the topic of every expression built in that game

TITLES = {topic.name: topic.title for topic in BUILT_IN} | {PIRATES: "Pirates: building expressions"}

_KIND = attrgetter("method", "family", "problem")
_Z = 1.645  # for a range that holds the true share nine times in ten


class Tally:
    """One answer or more."""

    def __init__(self, answers: Sequence[Answer]) -> None:
        self.answers = answers
        self.wrong = [answer for answer in answers if not answer.correct]
        self.count, self.missed = len(answers), len(self.wrong)
        self.right = self.count - self.missed
        self.share = self.right / self.count

    @property
    def asked(self) -> Asked:
        """The first answer's question, which has whatever the group has in common."""
        return self.answers[0].asked

    @property
    def topic(self) -> str:
        return _title(self.asked.topic)

    @property
    def commonest_topic(self) -> str:
        return _commonest(_title(answer.asked.topic) for answer in self.answers)[0][0]

    @property
    def few(self) -> bool:
        return self.count < FEW

    @property
    def weak(self) -> bool:
        """As it is shown, so that "60%" is never called under 60%."""
        return round(100 * self.share) < round(100 * WEAK)

    @property
    def clearly_weak(self) -> bool:
        """Even at the top of its likely range."""
        return not self.few and self.likely[1] < WEAK

    @property
    def level(self) -> float | None:
        """The built-in questions' mean level, from 1 to 5 within their course."""
        levels = [level for answer in self.answers if (level := answer.asked.level) is not None]
        return 3 + sum(levels) / len(levels) if levels else None

    @property
    def out_of_time(self) -> int:
        return sum(answer.given is None for answer in self.wrong)

    @cached_property
    def seconds(self) -> float | None:
        """The median time of the answers that were given."""
        times = [answer.seconds for answer in self.answers if answer.given is not None]
        return statistics.median(times) if times else None

    @cached_property
    def likely(self) -> tuple[float, float]:
        """Wilson's interval for the share that is right."""
        pull = _Z**2 / self.count
        middle = (self.share + pull / 2) / (1 + pull)
        reach = _Z * math.sqrt((self.share * (1 - self.share) + pull / 4) / self.count) / (1 + pull)
        return max(middle - reach, 0), min(middle + reach, 1)

    @property
    def wrong_answers(self) -> list[tuple[str, int]]:
        return _commonest(spoken(answer.given) for answer in self.wrong if answer.given is not None)

    @property
    def slips(self) -> list[tuple[str, int]]:
        """Each kind of slip in its commonest wording, commonest first."""
        return [(tally.wording, tally.count) for tally in self._slips]

    @cached_property
    def wording(self) -> str:
        """For answers that share a slip."""
        return _commonest(answer.slip for answer in self.answers)[0][0]

    @cached_property
    def example(self) -> Asked:
        """The question that best shows the commonest slip, or else the one missed most."""
        slips = self._slips
        misses = Counter(
            answer.asked for answer in (slips[0].answers if slips else self.wrong or self.answers)
        )
        return min(misses, key=lambda asked: (-misses[asked], asked.problem))

    @property
    def example_slips(self) -> list[tuple[str, int]]:
        """Those seen on the example and as worded there, since a slip may quote its question's numbers."""
        seen = {kind_of_slip(each): each.slip for each in self.wrong if each.asked is self.example}
        kinds = ((kind_of_slip(tally.answers[0]), tally.count) for tally in self._slips)
        return [(seen[kind], count) for kind, count in kinds if kind in seen]

    @cached_property
    def _slips(self) -> list["Tally"]:
        return slips_in(self.wrong)


def first_tries(answers: Iterable[Answer]) -> list[Answer]:
    """Without steals, and Pirates' later tries at a card. They follow a miss, so they prove little."""
    first, missed = [], None
    for answer in answers:
        if answer.kind != "turn":
            continue
        if answer.asked.topic != PIRATES:
            first.append(answer)
            continue
        if (card := (answer.game, answer.seat, answer.asked)) != missed:
            first.append(answer)
        missed = None if answer.correct else card
    return first


def kind_of_slip(answer: Answer) -> str:
    """Its id. A slip that was stored without one goes by its sentence, less the numbers."""
    return answer.slip_id or _without_numbers(answer.slip)


def slips_in(answers: Iterable[Answer], most: int | None = None) -> list[Tally]:
    """The answers that made each kind of slip, commonest first."""
    kinds = _grouped([answer for answer in answers if answer.slip and not answer.correct], kind_of_slip)
    return [Tally(kinds[kind]) for kind in sorted(kinds, key=lambda kind: (-len(kinds[kind]), kind))[:most]]


def by_topic(answers: Iterable[Answer]) -> dict[str, Tally]:
    """In teaching order, and then a teacher's own topics."""
    topics = tallies(answers, attrgetter("asked.topic"))
    order = [name for name in TITLES if name in topics] + sorted(topics.keys() - TITLES.keys())
    return {name: topics[name] for name in order}


def tallies(answers: Iterable[Answer], key: Callable[[Answer], Key]) -> dict[Key, Tally]:
    return {name: Tally(group) for name, group in _grouped(answers, key).items()}


def _grouped(answers: Iterable[Answer], key: Callable[[Answer], Key]) -> dict[Key, list[Answer]]:
    groups: dict[Key, list[Answer]] = defaultdict(list)
    for answer in answers:
        groups[key(answer)].append(answer)
    return groups


def weakest_first(groups: Iterable[Tally]) -> list[Tally]:
    """By the best that each could really be, so that 4 right of 20 comes before 0 of 1."""
    return sorted(groups, key=lambda tally: (tally.likely[1], tally.topic, *_KIND(tally.asked)))


@lru_cache(maxsize=4096)
def _without_numbers(sentence: str) -> str:
    return re.sub(r"[-−]?(\d+([./]\d+)?|∞)", "#", sentence)


def _commonest(texts: Iterable[str]) -> list[tuple[str, int]]:
    return sorted(Counter(texts).items(), key=lambda pair: (-pair[1], pair[0]))


def _title(topic: str) -> str:
    """A teacher's own topic is its own title."""
    return TITLES.get(topic, topic) or "No topic"
