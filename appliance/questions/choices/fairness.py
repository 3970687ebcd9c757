"""Picking the wrong choices so that the key looks like any one of them.

A guesser goes by how a choice stands among the rest: its rank, its length, its likeness to them. So a
stand-in is drawn at random from a likely set of choices, and the wrong ones are then swapped about until
the key stands as the stand-in did. Among sets that do this equally well, slips win.
"""

import math
import random
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

_DIGITS = re.compile(r"\d+")
_RANK_WEIGHT = 2.0  # for each place out of rank, against 1 for any other feature
_PASSES = 2


@dataclass(frozen=True)
class Candidate:
    text: str
    size: float  # NaN if it has none
    worth: float = 0.0  # how much unfairness it is worth to have this one in


class _Looks:
    """How candidates compare, worked out once for each pair."""

    def __init__(self, candidates: Sequence[Candidate]) -> None:
        self.sizes = [candidate.size for candidate in candidates]
        self.lengths = [len(candidate.text) for candidate in candidates]
        shapes = [_DIGITS.sub("#", candidate.text) for candidate in candidates]
        pieces = [_pieces(candidate.text) for candidate in candidates]
        self.alike = [[len(a & b) / (len(a) + len(b) or 1) * (a is not b) for b in pieces] for a in pieces]
        self.same_shape = [[a == b for b in shapes] for a in shapes]
        self.gaps = [[_gap(a, b) for b in self.sizes] for a in self.sizes]

    def standing(self, one: int, others: Sequence[int]) -> list[float]:
        """The rank of one among the others, then the chance that each simple guesser picks it."""
        group, size = (one, *others), self.sizes[one]
        sized = [self.sizes[other] for other in others if self.sizes[other] == self.sizes[other]]
        below = sum(other < size for other in sized) / len(sized) if sized and size == size else 0.5
        found = [_RANK_WEIGHT * below * len(others)]
        features: tuple[list[float], ...] = (
            [self.lengths[a] for a in group],
            [round(sum([self.alike[a][b] for b in group]), 6) for a in group],
            [sum([self.same_shape[a][b] for b in group]) for a in group],
            [min([self.gaps[a][b] for b in group if b != a]) for a in group],
        )
        for scores in features:
            own = scores[0]
            share = 1 / scores.count(own)
            found += (share if own == max(scores) else 0, share if own == min(scores) else 0)
        return found


def _pieces(text: str) -> set[object]:
    """Its characters, and its pairs of neighbours, each repeat counted apart."""
    found: set[object] = set()
    for piece in (*text, *pairwise(text)):
        repeat = 0
        while (piece, repeat) in found:
            repeat += 1
        found.add((piece, repeat))
    return found


def _gap(one: float, other: float) -> float:
    return round(abs(one - other), 9) if math.isfinite(one - other) else math.inf


def pick(candidates: Sequence[Candidate], count: int, chance: random.Random, turn: int) -> list[int]:
    """The places of `count` wrong choices. The key is the first candidate.

    Questions whose `turn` counts up take each rank in turn, so that even a small family is even.
    """
    wrong = list(range(1, len(candidates)))
    if len(wrong) <= count:
        return wrong
    looks = _Looks(candidates)
    chosen = sorted(wrong, key=lambda place: chance.random() - candidates[place].worth)[:count]
    likely = sorted([0, *chosen], key=lambda place: (_or_any(looks.sizes[place], chance), chance.random()))
    stand_in = likely.pop(turn % len(likely))
    wanted = looks.standing(stand_in, likely)

    def cost(group: list[int]) -> float:
        unlike = sum([abs(a - b) for a, b in zip(looks.standing(0, group), wanted, strict=True)])
        return unlike - sum([candidates[place].worth for place in group])

    if stand_in == 0:
        return chosen
    lowest = cost(chosen)
    for _ in range(_PASSES):
        before = chosen
        for slot in reversed(range(count)):
            for place in wrong:
                if place not in chosen:
                    group = [*chosen[:slot], place, *chosen[slot + 1 :]]
                    if (tried := cost(group)) < lowest:
                        lowest, chosen = tried, group
        if chosen is before:
            break
    return chosen


def _or_any(size: float, chance: random.Random) -> float:
    return chance.choice((-math.inf, math.inf)) if math.isnan(size) else size
