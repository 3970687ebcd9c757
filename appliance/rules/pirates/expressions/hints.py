"""Hints in stages: the idea, then the dice, then the shape. The signs are left to the captain."""

from dataclasses import dataclass

from appliance.rules.pirates.expressions.algebra import OPERATORS, Expression, Join, faces_in, is_sum
from appliance.rules.pirates.expressions.notation import Formula
from appliance.rules.pirates.expressions.solver import DEPTH_IN_PLAY, solve
from appliance.rules.pirates.expressions.tokens import show, tokens_of
from appliance.rules.pirates.state import State
from appliance.rules.pirates.turns import solutions


@dataclass(frozen=True)
class Hint:
    text: str
    dice: tuple[int, ...] = ()  # positions in the roll, to be lit up
    shape: Formula | None = None


def hints_so_far(state: State) -> tuple[Hint, ...]:
    """The hints that the captain has asked for about the named card."""
    return hints(state)[: state.hints_given] if state.hints_given else ()


def hints(state: State) -> tuple[Hint, ...]:
    """Every hint that the preset allows for the named card."""
    solution = solve(state.dice, state.card)
    if solution is None:
        return (_look_elsewhere(state),)[: state.preset.hints]
    tokens = tokens_of(solution, state.dice)
    used = tuple(sorted(token for token in tokens if isinstance(token, int)))
    *faces, last = (state.dice[position] for position in used)
    blanked = [" ? " if token in OPERATORS else token for token in tokens]
    stages = (
        Hint(f"{len(used)} dice are enough. {_idea(solution)}"),
        Hint(f"Use {', '.join(faces)} and {last}.", used),
        Hint("Choose a sign for each question mark.", used, _spaced(show(blanked, state.dice))),
    )
    return stages[: state.preset.hints]


def _spaced(shape: Formula) -> Formula:
    return Formula(shape.text, shape.latex.replace("?", r"\;?\;"))


def _idea(solution: Expression) -> str:
    if len(faces_in(solution)) == 2:
        opening = "Think what happens when you"
    else:
        opening = "Make the pieces first, and then"
    if is_sum(solution):
        return f"{opening} add or subtract: like terms combine, unlike terms stay apart."
    if isinstance(solution, Join) and solution.operator == "*":
        return f"{opening} multiply: numbers with numbers, letters with letters."
    return f"{opening} divide: a letter above cancels the same letter below."


def _look_elsewhere(state: State) -> Hint:
    text = f"{state.card.text} cannot be built from {DEPTH_IN_PLAY} of these dice or fewer."
    if easier := solutions(state):
        return Hint(f"{text} Try {state.card_at(next(iter(easier))).text}.")
    return Hint(f"{text} Take the free re-roll.")
