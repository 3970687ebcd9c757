"""A worksheet's title, which says what it is about."""

from collections.abc import Sequence

from appliance.questions.question import Question
from appliance.questions.topics import UNITS, Topic, all_topics, course_named, topic_named, whole_course
from appliance.teacher.printables import Order

_LONGEST = 55  # characters, beyond which the type would shrink far


def title_of(questions: Sequence[Question], order: Order) -> str:
    if order.topics:
        return _of_topics([topic for topic in all_topics() if topic in map(topic_named, order.topics)])
    if order.course or not order.own:
        return course_named(order.course or "calculus").title
    return topics_in(questions) or "Worksheet"


def topics_in(questions: Sequence[Question]) -> str:
    """Their topics, if there are few enough to list. A teacher's own topic is its own title."""
    titles = {topic.name: topic.title for topic in all_topics()}
    return _listed([titles.get(question.topic, question.topic) for question in questions])


def _of_topics(topics: Sequence[Topic]) -> str:
    course, unit, names = course_named(topics[0].course), topics[0].unit, [topic.name for topic in topics]
    taught = list(whole_course(course.name))
    if len(topics) == 1:
        return topics[0].title
    if names == taught:
        return course.title
    if unit and all(topic.unit == unit for topic in topics) and len(topics) > 2:
        return UNITS[unit]
    if listed := _listed([topic.title for topic in topics]):
        return listed
    if names == taught[: len(names)]:
        return f"{course.title}, up to {topics[-1].title}"
    return course.title if all(topic.course == course.name for topic in topics) else "Mixed topics"


def _listed(titles: Sequence[str]) -> str:
    different = list(dict.fromkeys(titles))
    listed = " · ".join(different)
    return listed if len(different) == 1 or len(listed) <= _LONGEST else ""
