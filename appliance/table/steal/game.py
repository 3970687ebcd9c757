"""Joins Solve or Steal! to the table."""

from collections.abc import Sequence
from dataclasses import replace

from appliance.records.entries import Setup
from appliance.rules.game import PlayOut
from appliance.rules.seats import Seat
from appliance.rules.steal import moves, play, simulation
from appliance.rules.steal.cards import enough_printed
from appliance.rules.steal.moves import Move
from appliance.rules.steal.presets import DEFAULT_PRESET, PRESETS, Preset
from appliance.rules.steal.state import State
from appliance.table.game import Game, SetupError
from appliance.table.games import BLURBS, TITLES
from appliance.table.match import Match, Step
from appliance.table.menu import Entry, setting
from appliance.table.menus.topics import own_alone, topics_entry, topics_on
from appliance.table.prompts.pick import option
from appliance.table.stage import Stage
from appliance.table.steal import disputes, words
from appliance.table.steal.flow import StealFlow
from appliance.table.steal.questions import chooser_for, load_questions

_CARDS = (option("screen", "On screen", "Hands lie open"), option("printed", "Printed", "Hands stay secret"))


class SolveOrSteal(Game[State, Move]):
    name = "steal"
    title = TITLES[name]
    blurb = BLURBS[name]
    presets = PRESETS
    default_preset = DEFAULT_PRESET
    state_type = State
    end_move = moves.EndGame()
    course_for = "table"
    needs_cards = True

    def describe(self, preset: Preset) -> str:
        bell = f"up to {preset.bell_minutes:g} min" if preset.bell_minutes else "no bell"
        return f"{3 * preset.threes + 2 * preset.pair} cards, {bell}"

    def new_game(self, setup: Setup, stage: Stage) -> State:
        preset, answers = self.preset(setup.preset, stage.settings), chooser_for(setup, stage).answers
        # A brisk game can be over in three rounds, so a lone visitor does not wait for their first.
        dealer = setup.people[0] if preset.brisk and len(setup.people) == 1 else None
        return play.new_game(
            preset, setup.seats, setup.seed, printed=setup.printed, answers=answers, dealer=dealer
        )

    def apply(self, state: State, move: Move) -> State:
        return play.apply(state, move)

    async def play(self, match: Match[State, Move]) -> None:
        await StealFlow(match).play()

    def standing(self, state: State, seat: Seat) -> str:
        return words.standing(state, seat)

    def play_out(self, preset: Preset, seed: int, *, printed: bool) -> PlayOut:
        return simulation.play_out(preset, seed, printed=printed)

    def play_out_knowing(
        self, preset: Preset, seed: int, knows: Sequence[float], *, printed: bool, own_levels: bool
    ) -> PlayOut:
        return simulation.play_out(preset, seed, printed=printed, knows=knows)

    def load_questions(self, topics: tuple[str, ...]) -> None:
        load_questions(topics)

    def load_ahead(self, stage: Stage) -> None:
        chosen = stage.settings.play
        stage.loader.want(load_questions, topics_on(chosen))
        stage.loader.want(stage.own_questions, chosen.packs)

    def lobby_entries(self, stage: Stage) -> Sequence[Entry]:
        cards = setting(stage, "play", "cards", "Cards", _CARDS, stage.settings.play.cards)
        return [cards, topics_entry(stage)]

    def arranged(self, setup: Setup, stage: Stage) -> Setup:
        chosen = stage.settings.play
        topics = () if own_alone(stage) else topics_on(chosen)
        setup = replace(setup, printed=chosen.cards == "printed", topics=topics, packs=chosen.packs)
        own = stage.own_questions(setup.packs) if setup.packs else ()
        if not topics and not any(question.card for question in own):
            raise SetupError(
                "None of these questions has a card for its answer. Add topics, or choose All Play."
            )
        if not setup.printed:
            return setup
        if len(setup.people) < 2:
            raise SetupError("Printed cards need two people or more: computer players cannot hold them.")
        if not enough_printed(chooser_for(setup, stage).answers):
            raise SetupError("These topics leave too few printed cards. Add topics, or play on screen.")
        return replace(setup, computers=())

    def menu_entries(self, match: Match[State, Move]) -> Sequence[Entry]:
        return disputes.entries(match)

    def before_the_question(self, history: Sequence[Step[State]]) -> int | None:
        return disputes.before_asking(history, len(history) - 1) if history[-1].state.question else None

    def describe_undo(self, state: State) -> str:
        return words.going_back(state)

    def undo_target(self, history: Sequence[Step[State]], index: int) -> int:
        return disputes.undo_target(history, index)


GAME = SolveOrSteal()
