"""The solver against a search that shares nothing with it: every expression, in plain fractions."""

import random
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement

import pytest

from appliance.rules.pirates.cards import CARDS
from appliance.rules.pirates.expressions import judge
from appliance.rules.pirates.expressions.algebra import FACES, faces_in
from appliance.rules.pirates.expressions.solver import solve
from appliance.rules.pirates.expressions.tokens import tokens_of

# So far apart that no polynomial of five dice can vanish here by accident.
X, Y = 10**6, 10**48


def number(*terms):
    return Fraction(sum(term.number * X**term.x * Y**term.y for term in terms))


CARD_AT = {number(*card.value.top): name for name, card in CARDS.items()}


def everything(handful):
    if len(handful) == 1:
        return {number(FACES[handful[0]])}
    values = set()
    for left, right in shares(handful):
        for a in remembered(left):
            for b in remembered(right):
                values.update((a + b, a - b, a * b, a / b) if b else (a, b))
    return values


remembered = cache(everything)


def shares(handful):
    places = range(len(handful))
    return {
        (tuple(handful[i] for i in chosen), tuple(handful[i] for i in places if i not in chosen))
        for size in range(1, len(handful))
        for chosen in combinations(places, size)
    }


@cache
def cards_from(handful):
    return {CARD_AT[value] for value in everything(handful) if value in CARD_AT}


def check(dice, depth):
    fewest = {}
    for size in range(depth, 1, -1):
        for handful in combinations(sorted(dice), size):
            fewest.update(dict.fromkeys(cards_from(handful), size))
    for name, card in CARDS.items():
        solution = solve(dice, card, depth)
        assert (solution and len(faces_in(solution))) == fewest.get(name), (dice, name)
        if solution:
            assert judge.equals(solution, card)
            assert tokens_of(solution, dice)


def test_seeded_rolls():
    rng = random.Random(5)
    for _ in range(20):
        check(rng.choices(list(FACES), k=8), 4)


def test_every_handful_of_four():
    for dice in combinations_with_replacement(FACES, 4):
        check(dice, 4)


def test_a_handful_of_five():
    check(("x", "x", "x", "3y", "3y"), 5)


@pytest.mark.slow
def test_every_handful_of_five():
    for dice in combinations_with_replacement(FACES, 5):
        check(dice, 5)
