"""What the rules of every game have in common."""

import random
from collections.abc import Mapping
from dataclasses import dataclass

from appliance.errors import MathtableError
from appliance.rules.seats import Seat


class IllegalMoveError(MathtableError):
    """The move is not allowed in this state."""


@dataclass(frozen=True)
class Outcome:
    winners: tuple[Seat, ...]
    ranking: tuple[tuple[Seat, ...], ...]  # best first; seats that tie share a place
    ended_by: str  # "bell", "teacher", or the game's own word for a win


@dataclass(frozen=True)
class PlayOut:
    """One simulated game."""

    order: tuple[Seat, ...]  # from whoever played first
    turns: int
    minutes: float
    outcome: Outcome | None  # None if it stalled
    questions: float | None = None  # that one player met, on average
    idle: float | None = None  # the share of the time in which a player had nothing to do


def rank(scores: Mapping[Seat, tuple[int, ...]]) -> tuple[tuple[Seat, ...], ...]:
    """Group the seats into places, highest score first."""
    places = sorted(set(scores.values()), reverse=True)
    return tuple(tuple(seat for seat in scores if scores[seat] == place) for place in places)


def chance(seed: int) -> tuple[random.Random, int]:
    """A generator for one move, and the seed to keep for the next, so that undo cannot re-roll."""
    rng = random.Random(seed)
    return rng, rng.getrandbits(52)
