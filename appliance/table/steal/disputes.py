"""The teacher's say over a game: overruling or voiding a question, and correcting a mat."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from appliance.maths.answers import spoken
from appliance.rules.seats import NAMES, SEATS
from appliance.rules.steal import moves
from appliance.rules.steal.legal import is_legal
from appliance.rules.steal.moves import Move
from appliance.rules.steal.state import State
from appliance.table.ahead.formulas import typeset
from appliance.table.match import Match, Step
from appliance.table.menu import Entry, Menu
from appliance.table.menus.mats import correct_mat_entry
from appliance.table.menus.teachers import LONGEST_PAUSE
from appliance.table.prompts.pick import Option
from appliance.table.prompts.race import AnyPress
from appliance.table.steal import words
from appliance.table.steal.flow import answered, formulas_of
from appliance.table.steal.scene import StealScene
from appliance.table.view import Face, Page


def before_asking(history: Sequence[Step[State]], index: int) -> int:
    """The last step before the question of `history[index]` was put."""
    while index > 0 and history[index].state.question:
        index -= 1
    return index


def undo_target(history: Sequence[Step[State]], index: int) -> int:
    """Going back past a verdict or a solution would give the answer away, so the question is voided."""
    then, now = history[index].state, history[-1].state
    is_open = then.phase in ("answer", "steal")
    nothing_given_away = now.phase in ("answer", "steal") and (now.question, now.tries) == (
        then.question,
        then.tries,
    )
    return before_asking(history, index) if is_open and not nothing_given_away else index


def entries(match: Match[State, Move]) -> list[Entry]:
    history, found = match.history, []
    if tries := _last_tries(history):
        detail = "Ends the steal" if _is_open(match.state) else "For as long as you need"
        found.append(Entry(Face("Last solution", detail), partial(_solution, match)))
        found.append(Entry(Face("Overrule", "The last question’s verdict"), partial(_overrule, match, tries)))
    if _voidable(history):
        found.append(Entry(Face("Void", "Ask another question"), partial(_void, match)))
    mats = {player.seat: player.counts for player in match.state.players}
    return found + correct_mat_entry(match, mats, partial(is_legal, match.state))


def _last_tries(history: Sequence[Step[State]]) -> list[int]:
    """The steps that hold each verdict on the last question that had one."""
    judged = [
        i for i in range(1, len(history)) if len(history[i].state.tries) > len(history[i - 1].state.tries)
    ]
    return judged[-len(history[judged[-1]].state.tries) :] if judged else []


def _voidable(history: Sequence[Step[State]]) -> list[int]:
    """The question on the table, and the last that had a verdict, as steps in which each was open."""
    latest = [len(history) - 1] if history[-1].state.phase == "answer" and not history[-1].state.tries else []
    return latest + [index - 1 for index in _last_tries(history)[:1]]


def _is_open(state: State) -> bool:
    """Somebody has missed the question, and others may still try it."""
    return bool(state.tries) and state.phase in ("answer", "steal")


async def _revealed(match: Match[State, Move], menu: Menu) -> State | None:
    """The last question to have a verdict. Showing its key ends any steal, at no cost to a stealer."""
    index = _last_tries(match.history)[-1]
    if _is_open(match.state):
        if not await menu.confirm("Show the answer? Then nobody can steal it.", "Yes, show it"):
            return None
        match.edit(moves.TimeUp(), back_to=index if index < len(match.history) - 1 else None)
    state = match.history[index].state
    await typeset(menu.stage, *formulas_of(state.asked))
    return state


async def _solution(match: Match[State, Move], menu: Menu) -> None:
    if state := await _revealed(match, menu):
        headline = words.the_answer(state.asked)
        menu.stage.show(
            StealScene(name="solution", headline=headline, state=state, moved_at=0, showing="solution")
        )
        await AnyPress(SEATS, "Back", LONGEST_PAUSE, guard=0.5, timed=False)


async def _overrule(match: Match[State, Move], tries: list[int], menu: Menu) -> bool:
    if (state := await _revealed(match, menu)) is None:
        return False
    question = state.asked
    menu.stage.show(
        Page(
            name="overrule",
            headline=words.the_answer(question),
            question=replace(question, choices=()),
        )
    )

    def face(index: int) -> Face:
        attempt = match.history[index].state.tries[-1]
        said = "no answer" if attempt.card is None else spoken(attempt.card)
        verdict = "Count it wrong" if attempt.right else "Count it right"
        return Face(f"{NAMES[attempt.seat]}: {said}", verdict, seat=attempt.seat)

    index = await menu.choose("Overrule which? Play goes on from there.", [Option(i, face(i)) for i in tries])
    if index is None:
        return False
    before, step = match.history[index - 1], match.history[index]
    attempt = step.state.tries[-1]
    fact = answered(before.state, attempt.card, not attempt.right, step.elapsed - before.elapsed)
    match.edit(moves.Overrule(attempt.card, not attempt.right), back_to=index - 1, answers=[fact])
    await menu.tell(*words.overruled(match.state))
    return True


async def _void(match: Match[State, Move], menu: Menu) -> bool:
    def face(index: int) -> Face:
        state = match.history[index].state
        which = "This question" if index == len(match.history) - 1 else "The last one answered"
        return Face(which, f"{NAMES[state.turn]}’s turn", seat=state.turn)

    options = [Option(index, face(index)) for index in _voidable(match.history)]
    index = await menu.choose("Void which? Play goes on from there.", options)
    if index is not None:
        match.edit(None, back_to=before_asking(match.history, index))
    return index is not None
