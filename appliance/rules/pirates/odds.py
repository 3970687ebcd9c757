"""The chances in a fight."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from appliance.rules.pirates.fights import monster_dice, pooled
from appliance.rules.pirates.state import State
from appliance.rules.seats import Seat


def chance_of_treasure(state: State, party: Sequence[Seat]) -> float:
    return chance_to_beat(pooled(state, party, "cannon"), monster_dice(state.preset, len(party)))


@lru_cache(maxsize=1024)
def chance_to_beat(attack: tuple[int, ...], defence: tuple[int, ...]) -> float:
    """How often the first dice total more than the second."""
    throws = [range(1, level + 1) for level in attack] + [range(-level, 0) for level in defence]
    margins = {0: 1.0}
    for throw in throws:
        wider: dict[int, float] = defaultdict(float)
        for margin, share in margins.items():
            for shown in throw:
                wider[margin + shown] += share / len(throw)
        margins = wider
    return sum(share for margin, share in margins.items() if margin > 0)
