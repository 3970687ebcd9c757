"""What reports need to know about each answer."""

from typing import Literal

from appliance.records.entries import Answered
from appliance.rules.allplay.state import Desk, State


def of_the_round(state: State) -> list[Answered]:
    """Every seat's, from a state that has just been marked. A void answer is left out."""
    return [answered(desk, "turn", desk.seconds) for desk in state.desks if desk.right is not None]


def answered(desk: Desk, kind: Literal["turn", "steal"], seconds: float) -> Answered:
    question = desk.question
    given = None if desk.chosen is None else question.choices[desk.chosen]
    slip = given.slip if given and not desk.right else None
    return Answered(
        seat=desk.seat,
        kind=kind,
        topic=question.topic,
        problem=question.problem,
        latex=question.latex,
        expected=question.choices[question.answer].text,
        given=given.text if given else None,
        correct=bool(desk.right),
        seconds=seconds,
        slip=slip.reason if slip else "",
        slip_id=slip.id if slip else "",
        question=question,
    )
