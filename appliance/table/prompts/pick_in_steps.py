"""Choosing a move in steps, such as which wildcard, then whose mat, then which row."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import TypeAlias, TypeVar

from appliance.rules.seats import Seat
from appliance.table.computer.skill import Mind
from appliance.table.prompts.pick import Option, Pick, option
from appliance.table.view import Face

M = TypeVar("M")

MOST_RETREATS = 5  # each starts a new timer, so going back must not go on for ever

Level: TypeAlias = tuple[str, Callable[[M], Face]]  # its title, and how a move looks in it


async def narrow(
    seat: Seat,
    moves: Sequence[M],
    levels: Sequence[Level[M]],
    *,
    default: M,
    seconds: float,
    plan: Callable[[Mind], M],
) -> M:
    """Moves with the same face share an option. A step with one option is skipped; the rest can go back."""
    intended = cache(plan)  # a computer player keeps to one idea through all the steps

    def toward(groups: Sequence[list[M]], mind: Mind) -> list[M]:
        return next((group for group in groups if intended(mind) in group), groups[0])

    trail: list[tuple[int, Sequence[M]]] = []
    depth = retreats = 0
    while depth < len(levels):
        title, face_of = levels[depth]
        groups: dict[Face, list[M]] = {}
        for move in moves:
            groups.setdefault(face_of(move), []).append(move)
        if len(groups) == 1 or len(moves) == 1:
            depth += 1
            continue
        options = [Option(group, face) for face, group in groups.items()]
        if trail and retreats < MOST_RETREATS:
            options.append(option([], "Back"))
        pick = Pick(
            seat,
            title,
            options,
            default=[default],
            seconds=seconds,
            plan=partial(toward, list(groups.values())),
        )
        chosen = await pick
        if len(chosen) == 1:
            return chosen[0]
        if chosen:
            trail.append((depth, moves))
            depth, moves = depth + 1, chosen
        else:
            depth, moves = trail.pop()
            retreats += 1
    return moves[0]
