"""Players who share a seat: the level at which they are asked, and what each takes away."""

from collections.abc import Sequence
from dataclasses import replace

from appliance.questions.dealing.ratings import LATEST, Learner


def together(members: Sequence[Learner]) -> Learner:
    """Their mean rating, and every family that one of them has missed."""
    answers = min(member.answers for member in members)
    comebacks = {
        each.family: replace(each, missed_at=each.missed_at - member.answers + answers)
        for member in members
        for each in member.comebacks
    }
    rating = round(sum(member.rating for member in members) / len(members), 4)
    return Learner(members[0].course, rating, answers, tuple(comebacks.values()))


def moved_with(member: Learner, before: Learner, after: Learner) -> Learner:
    """One member, once their seat has gone from `before` to `after`, by an answer or by an undo."""
    answers = max(0, member.answers + after.answers - before.answers)
    changed = set(before.comebacks) ^ set(after.comebacks)
    families = {each.family for each in changed}
    kept = [each for each in member.comebacks if each.family not in families]
    new = [
        replace(each, missed_at=each.missed_at - after.answers + answers)
        for each in after.comebacks
        if each in changed
    ]
    rating = round(member.rating + after.rating - before.rating, 4)
    return Learner(member.course, rating, answers, tuple([*kept, *new][-2 * LATEST :]))
