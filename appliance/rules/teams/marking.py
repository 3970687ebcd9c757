"""The end of a round: each pupil's mark, and each team's meter."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction

from appliance.rules.allplay.cards import win_card, with_player
from appliance.rules.allplay.marking import noted
from appliance.rules.seats import Seat
from appliance.rules.teams.moves import Mark, Reply
from appliance.rules.teams.state import Paper, TeamsState, kind_of


def marked(state: TeamsState, mark: Mark) -> TeamsState:
    replies = {(reply.pupil, reply.extra): reply for reply in mark.replies}
    papers = tuple(_judged(state, each, replies.get((each.pupil, each.extra)), mark) for each in state.papers)
    pupils, shifts, missed = dict(state.pupils), state.shifts, Counter(state.missed)
    for paper in papers:
        if paper.right is not None:
            question = state.questions[paper.question]
            pupils[paper.pupil], shifts = noted(pupils[paper.pupil], shifts, question, state.row, paper.right)
            missed[kind_of(question)] += not paper.right
    state = replace(state, papers=papers, pupils=pupils, shifts=shifts, missed=dict(+missed))
    for seat in state.order:
        state = _filled(state, seat)
    return state


def share_right(state: TeamsState, seat: Seat) -> Fraction | None:
    """Of a team's members who were present in a marked round, if any were."""
    counted = (paper for paper in state.papers if not paper.extra and paper.right is not None)
    marks = [bool(paper.right) for paper in counted if state.pupils[paper.pupil].seat == seat]
    return Fraction(sum(marks), len(marks)) if marks else None


def _judged(state: TeamsState, paper: Paper, reply: Reply | None, mark: Mark) -> Paper:
    rulings = dict(mark.rulings)
    if reply is None:
        excused = paper.extra or paper.pupil in mark.absent or paper.question in rulings
        return replace(paper, right=None if excused else False)
    right = rulings.get(paper.question, reply.choice == state.questions[paper.question].answer)
    return replace(paper, chosen=reply.choice, seconds=reply.seconds, right=right)


def _filled(state: TeamsState, seat: Seat) -> TeamsState:
    if (share := share_right(state, seat)) is None:
        return state
    full, meter = divmod(state.meter(seat) + share, 1)
    team = state.player(seat)
    state = with_player(state, replace(team, run=team.run + 1 if full else 0))
    state = replace(state, meters={**state.meters, seat: meter.as_integer_ratio()})
    return win_card(state, seat) if full else state
