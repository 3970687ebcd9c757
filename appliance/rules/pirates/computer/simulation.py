"""Whole games between computer captains, on the rules alone."""

import random
from collections.abc import Collection

from appliance.rules.game import PlayOut
from appliance.rules.pirates.computer.strategy import choose_move
from appliance.rules.pirates.moves import Bell
from appliance.rules.pirates.presets import Preset
from appliance.rules.pirates.reducer import apply, new_game
from appliance.rules.seats import SEATS, Seat

MINUTES_A_TURN = 0.75
ACCURACY = 0.75
MOST_TURNS = 1000


def play_out(preset: Preset, seed: int, shield_lovers: Collection[Seat] = ()) -> PlayOut:
    """One game for four. The seats in `shield_lovers` put shields before cannons."""
    rng = random.Random(f"captains {seed}")
    state = new_game(preset, SEATS, seed)
    while state.outcome is None and state.turns < MOST_TURNS:
        if not state.bell and 0 < preset.bell_minutes <= state.turns * MINUTES_A_TURN:
            state = apply(state, Bell())
        move = choose_move(state, ACCURACY, rng, "shield" if state.actor in shield_lovers else "cannon")
        state = apply(state, move)
    return PlayOut(state.seats, state.turns, state.turns * MINUTES_A_TURN, state.outcome)
