"""How a turn, and the game, begins and ends."""

from dataclasses import replace
from typing import Literal

from appliance.rules.game import Outcome, chance, rank
from appliance.rules.pirates.board import Square
from appliance.rules.pirates.events import Missed, Rolled
from appliance.rules.pirates.expressions.algebra import FACES, Expression, faces_in
from appliance.rules.pirates.expressions.solver import solve
from appliance.rules.pirates.expressions.tokens import tokens_of
from appliance.rules.pirates.state import Phase, State
from appliance.rules.seats import Seat, next_seat


def roll(state: State, *, again: bool = False) -> State:
    rng, seed = chance(state.seed)
    dice = tuple(rng.choices(list(FACES), k=state.preset.dice))
    stuck = not any(solve(dice, state.card_at(square)) for square in state.reachable)
    state = replace(state, seed=seed, dice=dice, stuck=stuck, phase=Phase.COURSE, target=None, hinted=())
    return state.after(Rolled(state.turn, dice, again))


def solutions(state: State) -> dict[Square, Expression]:
    """A shortest expression for each neighbour that is within reach, easiest first."""
    found = [
        (square, solution)
        for square in state.reachable
        if (solution := solve(state.dice, state.card_at(square)))
    ]
    return dict(sorted(found, key=lambda pair: len(faces_in(pair[1]))))


def miss(state: State, why: Literal["wrong", "slow", "passed"]) -> State:
    """Leave the ship where it is, and show what could have been built."""
    named = None if state.target is None else state.card.name
    missed = Missed(state.turn, why, state.dice, named, solved=None, solution=())
    if found := solutions(state):
        square = state.target if state.target in found else next(iter(found))
        missed = replace(missed, solved=state.board[square], solution=tokens_of(found[square], state.dice))
    return replace(state, phase=Phase.REVIEW, missed=missed).after(missed)


def end_turn(state: State) -> State:
    following = next_seat(state.turn, state.seats)
    if state.bell and following == state.seats[0]:
        return finish(replace(state, turns=state.turns + 1), "bell")
    fresh = State(
        preset=state.preset,
        seed=state.seed,
        seats=state.seats,
        board=state.board,
        pile=state.pile,
        captains=state.captains,
        turn=following,
        turns=state.turns + 1,
        bell=state.bell,
        events=state.events,
        scripts=state.scripts,
    )
    return roll(fresh)


def finish(state: State, ended_by: str, victors: tuple[Seat, ...] = ()) -> State:
    """Those who beat the monster share first place. The rest rank by cannons, shields, then loot."""
    scores: dict[Seat, tuple[int, ...]] = {}
    for captain in state.captains:
        standing = (0, sum(captain.cannons), sum(captain.shields), captain.loot)
        scores[captain.seat] = (1,) if captain.seat in victors else standing
    ranking = rank(scores)
    return replace(state, phase=Phase.OVER, outcome=Outcome(ranking[0], ranking, ended_by))
