"""Joins Polynomial Pirates to the table."""

from collections.abc import Sequence
from dataclasses import replace

from appliance.records.entries import Setup
from appliance.rules.game import PlayOut
from appliance.rules.pirates import moves, reducer
from appliance.rules.pirates.computer import simulation
from appliance.rules.pirates.expressions import judge
from appliance.rules.pirates.moves import Move
from appliance.rules.pirates.presets import DEFAULT_PRESET, PRESETS, Preset
from appliance.rules.pirates.state import Phase, State
from appliance.rules.seats import NAMES, Seat
from appliance.table.game import Game
from appliance.table.games import BLURBS, TITLES
from appliance.table.match import Step
from appliance.table.menu import Entry, Menu, setting
from appliance.table.pirates.flow import PiratesFlow
from appliance.table.pirates.story import Voyage
from appliance.table.prompts.pick import option
from appliance.table.stage import Stage
from appliance.table.view import Face

_QUIZ = (option(False, "Off"), option(True, "On", "Six questions before, and six after"))


class PolynomialPirates(Game[State, Move]):
    name = "pirates"
    title = TITLES[name]
    blurb = BLURBS[name]
    presets = PRESETS
    default_preset = DEFAULT_PRESET
    state_type = State
    end_move = moves.EndGame()

    def describe(self, preset: Preset) -> str:
        arming = f"Cannons to {preset.cannons_to_attack}" if preset.cannons_to_attack else "Attack at once"
        return f"{arming}, up to {preset.bell_minutes} min" if preset.bell_minutes else f"{arming}, no bell"

    def new_game(self, setup: Setup, stage: Stage) -> State:
        preset = self.preset(setup.preset, stage.settings)
        return reducer.new_game(preset, setup.seats, setup.seed, setup.people if setup.quiz else ())

    def apply(self, state: State, move: Move) -> State:
        return reducer.apply(state, move)

    async def play(self, match: Voyage) -> None:
        await PiratesFlow(match).play()

    def standing(self, state: State, seat: Seat) -> str:
        if state.outcome and state.outcome.ended_by == "treasure" and seat in state.outcome.winners:
            return "Took the treasure"
        captain = state.captain(seat)
        return f"Cannons {sum(captain.cannons)}, shields {sum(captain.shields)}, loot {captain.loot}"

    def play_out(self, preset: Preset, seed: int, *, printed: bool) -> PlayOut:
        return simulation.play_out(preset, seed)

    def load_ahead(self, stage: Stage) -> None:
        stage.loader.want(judge.warm_up)

    def lobby_entries(self, stage: Stage) -> Sequence[Entry]:
        return [setting(stage, "play", "quiz", "Quiz", _QUIZ, stage.settings.play.quiz)]

    def arranged(self, setup: Setup, stage: Stage) -> Setup:
        return replace(setup, quiz=stage.settings.play.quiz)

    def menu_entries(self, match: Voyage) -> Sequence[Entry]:
        async def skip(menu: Menu) -> bool:
            if sure := await menu.confirm("Skip the quiz? No gains will be shown.", "Yes, skip it"):
                match.edit(moves.SkipQuiz())
            return sure

        return [Entry(Face("Skip the quiz"), skip)] if match.state.quiz_due else []

    def is_over(self, state: State) -> bool:
        return state.outcome is not None and not state.quiz_due

    def describe_undo(self, state: State) -> str:
        return "The last quiz answer" if state.quiz_due else f"Back to {NAMES[state.actor]}’s choice"

    def undo_target(self, history: Sequence[Step[State]], index: int) -> int:
        """A turn's miss stands, because its solution has been shown and the same dice would come back."""
        turn = history[index].state.turns
        later = ((place, history[place].state) for place in range(index + 1, len(history)))
        misses = (place for place, state in later if state.turns == turn and state.phase is Phase.REVIEW)
        return next(misses, index)


GAME = PolynomialPirates()
