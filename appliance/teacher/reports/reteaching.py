"""What a class should be taught again."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter

from appliance.records.history import Answer
from appliance.teacher.reports.tally import ENOUGH, Tally, by_topic, tallies

MOST_LESSONS = 5


@dataclass(frozen=True)
class Lesson:
    """Something to reteach: a method, or a whole topic."""

    method: str  # empty for a topic
    tally: Tally  # of first tries

    @property
    def title(self) -> str:
        return self.method or self.tally.topic

    @property
    def clear(self) -> bool:
        return self.tally.clearly_weak


def lessons_in(first_tries: Sequence[Answer]) -> tuple[Lesson, ...]:
    """Weak methods, and weak topics in which no one method stands out."""
    taught = (answer for answer in first_tries if answer.asked.method)
    methods = tallies(taught, attrgetter("asked.topic", "asked.method")).values()
    lessons = [Lesson(tally.asked.method, tally) for tally in methods if _needs_reteaching(tally)]
    # After one lesson a method has few answers, and its topic may be the surer finding.
    for topic in filter(_needs_reteaching, by_topic(first_tries).values()):
        within = [lesson.tally for lesson in lessons if lesson.tally.asked.topic == topic.asked.topic]
        if all(topic.likely[1] < method.likely[1] for method in within):
            lessons.append(Lesson("", topic))
    lessons.sort(key=lambda lesson: (not lesson.clear, lesson.tally.likely[1], lesson.title))
    return tuple(lessons[:MOST_LESSONS])


def _needs_reteaching(tally: Tally) -> bool:
    return tally.count >= ENOUGH and tally.weak
