"""The families of some topics. Only the courses that those topics belong to are loaded."""

import random
from collections.abc import Collection, Iterable, Iterator
from functools import cache

from appliance.questions import family_files
from appliance.questions.family import Family, Variant
from appliance.questions.question import Question
from appliance.questions.topics import TOPICS, all_topics, course_named, topic_named, whole_course
from appliance.questions.topics import TopicError as TopicError

_NAMES = tuple(topic.name for topic in TOPICS)


@cache
def _of_course(course: str) -> list[Family]:
    files = family_files.of_course(course_named(course).folder) + family_files.makers()
    return [family for family in family_files.made_in(files, Family) if family.course == course]


def families(topics: Collection[str] = _NAMES) -> tuple[Family, ...]:
    """The families of these topics, in teaching order."""
    wanted = set(map(topic_named, topics))
    return tuple(
        family
        for topic in all_topics()
        if topic in wanted
        for family in _of_course(topic.course)
        if family.topic == topic.name
    )


def course_families(course: str) -> tuple[Family, ...]:
    return families(whole_course(course))


def prepare(topics: Collection[str]) -> None:
    """Do now what each family would otherwise do when it is first dealt."""
    for family in families(topics):
        if family.kept:
            _ = family.usual_answers


def variants(family: Family) -> Iterator[Variant]:
    for same_card in family.variants.values():
        yield from same_card


def mixed(wanted: Iterable[Family], chance: random.Random) -> Iterator[Question]:
    """Every question of these families once, in rounds of one from each."""
    left = {family: chance.sample(range(len(family.kept)), len(family.kept)) for family in wanted}
    while in_play := [family for family, places in left.items() if places]:
        for family in chance.sample(in_play, len(in_play)):
            yield family.variant(left[family].pop()).question()
