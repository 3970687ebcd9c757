"""A small game's round, played on the real buttons."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from appliance.rules.seats import Seat
from appliance.rules.small import Move, State, furthest_behind_first
from appliance.table.match import Match
from appliance.table.prompts.pick import Pick, option
from appliance.table.prompts.prompt import together
from appliance.table.prompts.race import Race
from appliance.table.small.round import Round, choice_of, pressing_after
from appliance.table.view import Cue, Scene

T = TypeVar("T")
SmallMatch: TypeAlias = Match[State, Move]


@dataclass(frozen=True, kw_only=True)
class SmallScene(Scene):
    scores: tuple[tuple[Seat, int], ...]
    points_to_win: int
    shown: str = ""  # in large; it is kept back until a race opens


def show(match: SmallMatch, name: str, cue: Cue | None = None, **more: Any) -> None:
    scores, target = tuple(match.state.scores.items()), match.state.preset.points_to_win
    match.stage.show(SmallScene(name=name, scores=scores, points_to_win=target, **more), cue)


class RoundAtTheTable(Round):
    def __init__(self, match: SmallMatch, rule: str) -> None:
        super().__init__(match.state)
        self._match, self._rule = match, rule
        self.acted: Seat | None = None  # a person who did something, so that Undo can take the round back

    async def race(self, shown: str, button: str, *, right: bool = True, seconds: float = 5) -> Seat | None:
        match, stage = self._match, self._match.stage
        show(match, "race", shown=str(shown), headline=self._rule)
        order = furthest_behind_first(match.state)
        race = Race(
            order,
            order[0],
            max(match.seconds(seat, seconds) for seat in order),
            stage.lines,
            stage.rng,
            label=button,
            plan=lambda mind: pressing_after(mind, seconds, right=right),
            favoured=order,
        )
        winner = (await race).winner
        self._note(winner)
        return winner

    async def ask(
        self, shown: str, choices: Sequence[T], *, right: T, seconds: float = 10
    ) -> dict[Seat, T | None]:
        async def choice_at(seat: Seat) -> tuple[Seat, T | None]:
            pick = Pick[T | None](
                seat,
                "",
                [option(each, str(each)) for each in choices],
                default=None,
                seconds=self._match.seconds(seat, seconds),
                plan=lambda mind: choice_of(mind, choices, right),
                ponder=lambda mind: mind.thinking(seconds),
            )
            chosen = await pick
            self._note(None if pick.lapsed else seat)
            return seat, chosen

        if right not in choices:
            raise ValueError(f"the right answer, {right!r}, is not among the choices")
        show(self._match, "question", "ask", shown=str(shown))
        return dict(await together(*map(choice_at, self.scores)))

    def _note(self, seat: Seat | None) -> None:
        if seat in self._match.setup.people:
            self.acted = seat
