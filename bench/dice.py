"""The Pirates solver's slowest search, over every roll and card."""

from itertools import combinations_with_replacement
from time import process_time

from appliance.rules.pirates.cards import CARDS
from appliance.rules.pirates.expressions.algebra import FACES
from appliance.rules.pirates.expressions.solver import solve

worst = 0.0
for roll in combinations_with_replacement(FACES, 8):
    for card in CARDS.values():
        start = process_time()
        solve(roll, card)
        worst = max(worst, process_time() - start)
print(f"{worst * 1000:.1f} ms")
