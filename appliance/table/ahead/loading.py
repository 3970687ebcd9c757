"""What is loaded ahead of a game, and waiting for it."""

from functools import partial

from appliance.questions.question import Question
from appliance.records import plain
from appliance.records.entries import Setup
from appliance.table.games import GAMES, load_game
from appliance.table.prompts.prompt import Until
from appliance.table.stage import Stage

LOADING = 30.0  # seconds; after that the game goes on, and loads what it lacks as it goes


def load_ahead(stage: Stage) -> None:
    """Ask for all that the chosen game will need. Of the others, only what their line in the lobby needs."""
    stage.loader.add(partial(_load_chosen, stage, stage.settings.play.game))


def _load_chosen(stage: Stage, name: str) -> None:
    game, want = load_game(name), stage.loader.want
    want(stage.typesetter.prepare, "x")  # starts its process
    for other in GAMES:
        want(load_game, other)
    want(plain.prepare, Setup, Question, game.state_type)
    game.load_ahead(stage)


async def loaded(stage: Stage) -> None:
    """Wait for the loader, or the loop would stall on whatever it has yet to load."""
    await Until(lambda: not stage.loader.busy, LOADING)
