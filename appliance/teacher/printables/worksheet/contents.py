"""Which questions go on a worksheet, and whether each shows its choices."""

import random
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, zip_longest
from pathlib import Path

from appliance.maths.answers import SKULL
from appliance.questions.bank import families, mixed
from appliance.questions.blocks import Words
from appliance.questions.chooser import Chooser
from appliance.questions.family import Family
from appliance.questions.question import DIFFICULTIES, NO_CARD, Question
from appliance.questions.topics import CALCULUS, TOPICS, all_topics, topic_named, topics_of, whole_course
from appliance.records.history import History, Scope, read_history
from appliance.teacher.printables import NothingMissedError, Order, PrintError
from appliance.teacher.reports.summary import summarise

_POINTS_TO_THEM = re.compile(
    r"\b(which|choose|pick|select|these|following|true|false|best|closest|could|odd one|about how)\b",
    re.IGNORECASE,
)


def contents(order: Order) -> list[Question]:
    check_topics(order)
    if order.missed is not None:
        return _missed(order.missed, order)
    if questions := list(islice(_fresh(order), order.count)):
        return easy_first(questions)
    raise PrintError("There are no questions in those topics.")


def easy_first(questions: Iterable[Question]) -> list[Question]:
    """Those with figures go together, since two in a row save paper."""
    return sorted(questions, key=lambda q: (DIFFICULTIES.index(q.difficulty), q.figure is None, q.level))


def check_topics(order: Order) -> None:
    for topic in map(topic_named, order.topics if order.course else ()):
        if topic.course != order.course:
            raise PrintError(f"The topic {topic.name} is in the course {topic.course}, not {order.course}.")


def family_named(topic: str, name: str) -> Family | None:
    """None for a teacher's own question, or for a family that has gone."""
    is_known = any(each.name == topic for each in all_topics())
    return next((family for family in families([topic] * is_known) if family.name == name), None)


def past_answers(journals: Sequence[Path], order: Order) -> History:
    """Those of the order's class, period and topics."""
    topics = order.topics or [topic.name for topic in (topics_of(order.course) if order.course else ())]
    history = read_history(journals, Scope(order.class_name, order.since))
    return replace(
        history, answers=tuple(a for a in history.answers if not topics or a.asked.topic in topics)
    )


def nothing_missed(order: Order) -> NothingMissedError:
    where = " in those topics" * bool(order.topics or order.course)
    whose = f" by {order.class_name}" if order.class_name else ""
    when = f"since {order.since}" if order.since else "yet"
    return NothingMissedError(f"No question{where} has been missed{whose} {when}.")


def shows_choices(question: Question, order: Order) -> bool:
    """Unless the order says, only the youngest are given them."""
    wanted = not question.for_readers if order.choices is None else order.choices
    return bool(question.choices) and (wanted or needs_its_choices(question))


def needs_its_choices(question: Question) -> bool:
    """Where it is in doubt they stay: a needless set does less harm than a question with no sense."""
    if (family := family_named(question.topic, question.family)) and family.needs_choices:
        return True
    if not question.choices or question.notation:
        return False
    key = question.choices[question.answer]
    if key.figure or (question.card in (NO_CARD, SKULL) and not any(map(str.isdigit, key.text))):
        return True
    said = " ".join(block.text for block in question.blocks if isinstance(block, Words))
    if not said:  # such as "? > 7", which has many answers
        return not question.figure or any(sign in block.text for block in question.blocks for sign in "<>")
    # A family says when it needs them, so only its plainest wording counts against that.
    return "Which " in said if family else bool(_POINTS_TO_THEM.search(said))


def _fresh(order: Order) -> Iterator[Question]:
    topics = order.topics or (whole_course(order.course) if order.course else () if order.own else CALCULUS)
    dealt = {topic.name for topic in TOPICS}
    if not order.course and dealt.issuperset(topics) and all(own.card != NO_CARD for own in order.own):
        return Chooser(topics, order.seed, extra=order.own).rest()
    chance = random.Random(order.seed)
    pairs = zip_longest(chance.sample(order.own, len(order.own)), mixed(families(topics), chance))
    return filter(None, chain.from_iterable(pairs))


def _missed(journals: Sequence[Path], order: Order) -> list[Question]:
    """The most missed first."""
    missed = (tally.asked.question() for tally in summarise(past_answers(journals, order)).missed)
    if questions := list(islice(filter(None, missed), order.count)):
        return questions
    raise nothing_missed(order)
