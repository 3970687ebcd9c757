"""Homework: new questions of the kinds that a class, or each of its pupils, has missed."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from appliance.questions.question import Question
from appliance.records.history import Answer, History
from appliance.teacher.printables import Order, PrintError
from appliance.teacher.printables.sheet import Sheet
from appliance.teacher.printables.worksheet import draw_papers, in_versions
from appliance.teacher.printables.worksheet.contents import (
    check_topics,
    easy_first,
    family_named,
    nothing_missed,
    past_answers,
)
from appliance.teacher.printables.worksheet.pages import Paper
from appliance.teacher.printables.worksheet.titles import topics_in

Kind: TypeAlias = tuple[str, str]  # a topic and a family

_MENDED = 0.5  # what is left of a pupil's misses after each right answer of that kind
_ON_A_PAGE = 8  # questions, at most


def draw(sheet: Sheet, order: Order) -> None:
    check_topics(order)
    history, name = past_answers(order.missed or (), order), f"Homework {order.seed}"
    chance = random.Random(order.seed)
    if order.each_pupil:
        papers = list(_for_each_pupil(history, name, order, chance))
        title = "Homework"
    else:
        questions = _practice(history.answers, history.answers, order.count, order, chance)
        papers = in_versions(name, easy_first(questions), order, {a.asked.problem for a in history.answers})
        title = ": ".join(filter(None, ["Homework", topics_in(questions)]))
    if not all(paper.questions for paper in papers):
        raise nothing_missed(order)
    draw_papers(sheet, order.title or title, name, papers, order)


def _for_each_pupil(history: History, name: str, order: Order, chance: random.Random) -> Iterator[Paper]:
    """A pupil who has missed nothing, or has not played, practises what the class missed."""
    if order.class_name is None or not history.classes:
        raise PrintError("A page for each pupil needs a class. Say which one.")
    count = min(order.count, _ON_A_PAGE)
    for pupil in history.classes[0].players:
        order.progress(0)
        own = [
            answer._replace(players=(pupil.name,))
            for answer in history.answers
            if pupil.name in answer.players
        ]
        questions = _practice(own, own, count, order, chance)
        yield Paper(
            name, questions or _practice(history.answers, own, count, order, chance), pupil=pupil.name
        )


def needs(answers: Iterable[Answer]) -> dict[Kind, float]:
    """Each kind's misses, counting for less where the pupil has since got that kind right."""
    owed: dict[tuple[object, Kind], float] = defaultdict(float)
    for answer in answers:
        for pupil in answer.players or [(answer.game, answer.seat)]:
            key = pupil, (answer.asked.topic, answer.asked.family)
            owed[key] = owed[key] * _MENDED if answer.correct else owed[key] + 1
    totals: dict[Kind, float] = defaultdict(float)
    for (_, kind), misses in owed.items():
        totals[kind] += misses
    return {kind: misses for kind, misses in totals.items() if misses}


def _practice(
    answers: Sequence[Answer], seen: Sequence[Answer], count: int, order: Order, chance: random.Random
) -> list[Question]:
    """Places go to the kinds in proportion to their need, and the greatest need comes first."""
    left, given = needs(answers), Counter[Kind]()
    problems = {answer.asked.problem for answer in seen}
    sources = {kind: _of_kind(kind, answers, problems, order.own, chance) for kind in left}
    questions: list[Question] = []
    while left and len(questions) < count:
        kind = max(left, key=lambda kind: left[kind] / (2 * given[kind] + 1))
        if question := next(sources[kind], None):
            questions.append(question)
            given[kind] += 1
        else:
            del left[kind]
    return questions


def _of_kind(
    kind: Kind, answers: Sequence[Answer], seen: set[str], own: Sequence[Question], chance: random.Random
) -> Iterator[Question]:
    """Questions not yet seen. Only if there are none do the missed ones come back."""
    new = _unseen(kind, seen, own, chance)
    if first := next(new, None):
        yield first
        yield from new
    else:
        missed = Counter(
            a.asked for a in answers if not a.correct and (a.asked.topic, a.asked.family) == kind
        )
        yield from filter(None, (asked.question() for asked, _ in missed.most_common()))


def _unseen(kind: Kind, seen: set[str], own: Sequence[Question], chance: random.Random) -> Iterator[Question]:
    if family := family_named(*kind):
        variants = map(family.variant, chance.sample(range(len(family.kept)), len(family.kept)))
        return (each.question(chance) for each in variants if each.name(each.worked()) not in seen)
    alike = [each for each in own if (each.topic, each.family) == kind and each.problem not in seen]
    return iter(chance.sample(alike, len(alike)))
