from itertools import permutations

import pytest

from appliance.rules.mats import cards_short, made_sets
from appliance.rules.steal.presets import PRESETS


def spreads(cards):
    return [
        (easy, medium, cards - easy - medium)
        for easy in range(cards + 1)
        for medium in range(cards - easy + 1)
    ]


@pytest.mark.parametrize(
    ("preset", "cards", "winning", "losers"),
    [
        ("classic", 14, 99, [(13, 1, 0), (11, 2, 1), (8, 5, 1), (7, 7, 0)]),
        ("classic", 15, 136, []),
        ("lesson", 11, 57, [(10, 1, 0), (8, 2, 1), (7, 4, 0), (5, 5, 1)]),
        ("quick", 5, 12, [(4, 1, 0), (2, 2, 1)]),
        ("arcade", 3, 4, [(2, 1, 0)]),
    ],
)
def test_which_mats_win(preset, cards, winning, losers):
    losing = {counts for counts in spreads(cards) if cards_short(counts, PRESETS[preset])}
    assert losing == {counts for loser in losers for counts in permutations(loser)}
    assert len(spreads(cards)) - len(losing) == winning


def test_the_sets_of_a_win_are_named():
    def names(counts):
        return sorted(each.name for each in made_sets(counts, PRESETS["classic"]))

    assert names((9, 3, 2)) == [*["flush"] * 4, "pair"]
    assert names((10, 4, 0)) == ["pair", *["royal flush"] * 3]
    assert names((1, 1, 1)) == ["straight"]
    assert names((1, 0, 0)) == []
