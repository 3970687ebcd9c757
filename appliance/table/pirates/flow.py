"""A game of Polynomial Pirates, phase by phase."""

from collections.abc import Sequence
from functools import partial

from appliance.records.entries import Answered
from appliance.rules.pirates import moves, words
from appliance.rules.pirates.cards import CARDS
from appliance.rules.pirates.computer import strategy
from appliance.rules.pirates.events import Rolled
from appliance.rules.pirates.expressions import judge
from appliance.rules.pirates.moves import Move
from appliance.rules.pirates.state import Phase, State
from appliance.rules.seats import NAMES, Seat
from appliance.table.ahead.loading import loaded
from appliance.table.computer.skill import Mind
from appliance.table.pirates import builder, choices, quiz
from appliance.table.pirates.clock import TurnClock
from appliance.table.pirates.story import Story, Voyage
from appliance.table.prompts.pick import Pick
from appliance.table.prompts.race import AnyPress
from appliance.table.view import Scene

BRIEFING = 15.0  # seconds

# Each phase's headline, and the title of its pick.
_ASKING = {
    Phase.PARLEY: ("Parley", "Give or trade"),
    Phase.RALLY: ("A call to arms!", "Will you join?"),
    Phase.LOOT: ("Time to pay", "Choose the mix"),
    Phase.DEBT: ("In debt", "Give up a step"),
    Phase.SHOP: ("Ashore!", "Choose one"),
}


class PiratesFlow:
    def __init__(self, match: Voyage) -> None:
        self.match, self.stage = match, match.stage
        self._story, self._clock = Story(match), TurnClock(match)

    @property
    def state(self) -> State:
        return self.match.state

    async def play(self) -> None:
        self.stage.show(Scene(name="hoisting", headline="Hoisting the sails…"))
        self.stage.loader.want(judge.warm_up)  # a resumed game may not be the one that was loaded ahead
        await loaded(self.stage)
        if self.state.quiz_due == "pre":
            await quiz.sit(self.match, "pre")
        if not self.state.outcome:
            await self._set_out()
        phases = {
            Phase.COURSE: self._course,
            Phase.PARLEY: self._parley,
            Phase.BUILD: self._build,
            Phase.REVIEW: self._review,
        }
        while not self.state.outcome:
            if self.match.bell_due and not self.state.bell:
                self.match.play(moves.Bell())
                self.stage.cues.append("bell")
            await phases.get(self.state.phase, self._decide)()
        if self.state.quiz_due == "post":
            await quiz.sit(self.match, "post")
        await quiz.show_gains(self.match)

    async def _set_out(self) -> None:
        state, needed = self.state, self.state.preset.cannons_to_attack
        if state.turns or state.attempts or state.phase is not Phase.COURSE:
            return
        arm = f"Buy cannons until they total {needed}, then" if needed else "Then"
        detail = (
            f"Join your dice to equal an island, and sail there. {arm} beat the monster for its treasure."
        )
        await self._story.show(state, "briefing", f"{NAMES[state.turn]} starts", detail, "deal")
        self.stage.typesetter.prepare(*(CARDS[name].latex for name in state.pile))
        await AnyPress(self.match.setup.people, "Sail!", BRIEFING, guard=1, timed=False, plan=lambda _: 4)
        await self._story.roll(Rolled(state.turn, state.dice, again=False))

    async def _play(self, move: Move, by: Seat | None, answers: Sequence[Answered] = ()) -> None:
        before = self.state
        self.match.play(move, by, answers)
        await self._story.tell(before)

    def _plan(self, mind: Mind) -> Move:
        return strategy.choose_move(self.state, mind.accuracy, mind.rng)

    async def _course(self) -> None:
        state = self.state
        detail = f"{words.prompt(state)}, free." if state.stuck else choices.goal(state)
        await self._story.show(state, "course", f"{NAMES[state.turn]}’s turn", detail)
        move: Move = await self._clock.pick(
            "Where to?",
            choices.options(state),
            moves.TimeUp(),
            read=partial(choices.read_course, state),
            plan=self._plan,
            ponder=self._clock.ponder(),
        )
        await self._play(move, self._clock.chooser)

    async def _parley(self) -> None:
        title = await self._ask()
        move: Move = await self._clock.pick(title, choices.options(self.state), moves.TimeUp())
        await self._play(move, self._clock.chooser)

    async def _build(self) -> None:
        move = await builder.Builder(self.match, self._story, self._clock).build()
        answers = []
        if isinstance(move, moves.Submit | moves.TimeUp):
            row = move.tokens if isinstance(move, moves.Submit) else None
            answers.append(builder.answered(self.state, row, self._clock.lap()))
        await self._play(move, self._clock.chooser, answers)

    async def _review(self) -> None:
        await self._story.solution()
        await self._play(moves.Done(self.state.turn), None)

    async def _decide(self) -> None:
        state, title = self.state, await self._ask()
        pick = Pick(
            state.actor,
            title,
            choices.options(state),
            default=moves.TimeUp(),
            seconds=self.match.seconds(state.actor, state.preset.pick_seconds),
            plan=self._plan,
        )
        await self._play(await pick, None if pick.lapsed else state.actor)

    async def _ask(self) -> str:
        """Show what the acting captain has to decide, and return the title for their pick."""
        state = self.state
        headline, title = _ASKING[state.phase]
        await self._story.show(
            state, state.phase.value, headline, choices.situation(state), about=state.actor
        )
        return title
