"""Counting a group of answers, and how far the count can be trusted."""

import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cached_property
from typing import TypeVar

from appliance.maths.answers import spoken
from appliance.questions.topics import TOPICS
from appliance.records.history import Answer, Asked

Key = TypeVar("Key", bound=Hashable)

FEW = 10  # a share of fewer answers than this is marked as resting on few
WEAK = 0.6  # a share right below this needs reteaching
PIRATES = "pirates"  # the topic of every expression built in that game

TITLES = {topic.name: topic.title for topic in TOPICS} | {PIRATES: "Pirates: building expressions"}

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
    def out_of_time(self) -> int:
        return sum(answer.given is None for answer in self.wrong)

    @property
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
        return _commonest(answer.slip for answer in self.wrong if answer.slip)

    @cached_property
    def example(self) -> Asked:
        """The question that best shows the commonest slip, or else the one missed most."""
        commonest = [slip for slip, _ in self.slips[:1]]
        slipped = [answer for answer in self.wrong if answer.slip in commonest]
        misses = Counter(answer.asked for answer in slipped or self.wrong or self.answers)
        return min(misses, key=lambda asked: (-misses[asked], asked.problem))

    @property
    def example_slips(self) -> list[tuple[str, int]]:
        """Only those seen on the example, since a slip may quote its own question's numbers."""
        seen = {answer.slip for answer in self.wrong if answer.asked is self.example}
        return [(slip, count) for slip, count in self.slips if slip in seen]


def tallies(answers: Iterable[Answer], key: Callable[[Answer], Key]) -> dict[Key, Tally]:
    groups: dict[Key, list[Answer]] = defaultdict(list)
    for answer in answers:
        groups[key(answer)].append(answer)
    return {name: Tally(group) for name, group in groups.items()}


def weakest_first(groups: Iterable[Tally]) -> list[Tally]:
    """By the best that each could really be, so that 4 right of 20 comes before 0 of 1."""
    return sorted(groups, key=lambda tally: (tally.likely[1], tally.topic, tally.example.problem))


def _commonest(texts: Iterable[str]) -> list[tuple[str, int]]:
    return sorted(Counter(texts).items(), key=lambda pair: (-pair[1], pair[0]))


def _title(topic: str) -> str:
    """A teacher's own topic is its own title."""
    return TITLES.get(topic, topic) or "No topic"
