"""A practice round, in which each newcomer finds out how their button chooses."""

from collections.abc import Sequence
from dataclasses import dataclass

from appliance.rules.seats import Seat
from appliance.table.prompts.pick import Option, Pick, option
from appliance.table.prompts.prompt import beat, first_of, together
from appliance.table.stage import Stage
from appliance.table.view import Face, Scene

LONGEST = 18.0  # seconds
_STAR, _SKIP = "star", "skip"
# The star is third, so that reaching it takes taps as well as a choice.
_OPTIONS = (
    *(Option(name, Face(name.title(), icon=name)) for name in ("moon", "heart", _STAR)),
    option(_SKIP, "Skip"),
)


@dataclass(frozen=True, kw_only=True)
class PracticeScene(Scene):
    people: tuple[Seat, ...]
    ready: frozenset[Seat]
    again: frozenset[Seat]  # who have just chosen something else


async def practise(stage: Stage, people: Sequence[Seat]) -> None:
    """It ends when all have chosen the star, when anybody skips it, or in any case soon."""
    newcomers = [seat for seat in people if seat in stage.newcomers]
    stage.newcomers.clear()
    if not newcomers or not stage.settings.play.practice:
        return
    stage.explained.clear()
    ready, again = set(people) - set(newcomers), set[Seat]()

    def show() -> None:
        scene = PracticeScene(
            name="practice",
            headline="Choose the star",
            people=tuple(people),
            ready=frozenset(ready),
            again=frozenset(again),
        )
        stage.show(scene)

    async def attempt(seat: Seat) -> None:
        while seat not in ready:
            chosen = await Pick(
                seat, "", _OPTIONS, default="", seconds=LONGEST, timed=False, plan=lambda _: _STAR
            )
            if chosen == _SKIP:
                raise _SkippedError
            (ready if chosen == _STAR else again).add(seat)
            stage.cues.append("right" if chosen == _STAR else "locked")
            show()

    async def everybody() -> None:
        await together(*map(attempt, newcomers))
        await beat(0.8)

    show()
    try:
        await first_of(everybody(), beat(LONGEST))
    except _SkippedError:
        return


class _SkippedError(Exception):
    pass
