"""Sensible choices: what computer players do, and what the box suggests to people."""

import random

from appliance.maths.answers import ANSWERS, CONTINUOUS, DISCONTINUOUS, Card
from appliance.rules.seats import Seat
from appliance.rules.steal import moves
from appliance.rules.steal.cards import WILDCARDS
from appliance.rules.steal.legal import discards, draws, raids
from appliance.rules.steal.play import apply
from appliance.rules.steal.state import State


def wanted_answers(state: State, rng: random.Random) -> tuple[Card, ...]:
    """The answers that the next question should be chosen from; none means any."""
    if rng.random() >= state.preset.matching:
        return ()
    return tuple(card for card in dict.fromkeys(state.player(state.turn).hand) if card not in WILDCARDS)


def best_draw(state: State) -> moves.Draw:
    """The top discard if it is an answer that the hand lacks."""
    options = draws(state)
    wanted = len(options) > 1 and state.discards[-1] not in state.player(state.turn).hand
    return options[-1] if wanted else options[0]


def spare(state: State, seat: Seat) -> moves.Discard:
    """The card that would be missed least: a double if there is one, and a wildcard last."""
    hand = state.player(seat).hand
    return min(discards(state, seat), key=lambda move: (move.card in WILDCARDS, -hand.count(move.card)))


def best_raid(state: State) -> moves.Lasso | moves.Heist | moves.NoCard:
    """The wildcard play that helps most, and then hurts the leader most."""

    def standing(play: moves.Lasso | moves.Heist) -> tuple[int, int]:
        after = apply(state, play)
        nearest_rival = min(after.short(seat) for seat in state.seats if seat != state.answering)
        return after.short(state.answering), -nearest_rival

    plays = raids(state)
    return min(plays, key=standing) if plays else moves.NoCard()


def guess(state: State, knows: bool, rng: random.Random) -> Card:
    """The right answer, or else a believable wrong one that nobody has tried."""
    question = state.asked
    if knows:
        return question.card
    either = (CONTINUOUS, DISCONTINUOUS)
    ruled_out = {question.card, *(attempt.card for attempt in state.tries)}
    slips = [slip.card for slip in question.slips if slip.card not in ruled_out]
    alike = [
        card for card in ANSWERS if card not in ruled_out and (card in either) == (question.card in either)
    ]
    return rng.choice(slips or alike or [question.card])
