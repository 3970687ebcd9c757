"""Loads a file from own_games/. One with a mistake in it stays in the lobby, to say where."""

import importlib
from typing import Any

from appliance.mistakes import mistake_in
from appliance.records.entries import Setup
from appliance.rules.game import PlayOut
from appliance.rules.small import Preset
from appliance.table.game import Game, SetupError
from appliance.table.small.game import SmallGame
from appliance.table.small.round import Result, Round
from appliance.table.stage import Stage


class _Broken(SmallGame):
    blurb = "It has a mistake"

    def __init__(self, mistake: str) -> None:
        self._mistake = mistake

    def caution(self, stage: Stage) -> str:
        return self._mistake

    def arranged(self, setup: Setup, stage: Stage) -> Setup:
        raise SetupError(self._mistake)

    def play_out(self, preset: Preset, seed: int, *, printed: bool) -> PlayOut:
        raise SetupError(self._mistake)

    async def play_round(self, round: Round) -> Result:
        raise SetupError(self._mistake)


def own_game(name: str, module: str) -> Game[Any, Any]:
    try:
        game = getattr(importlib.import_module(module), "GAME", None)
        if not isinstance(game, Game):
            raise TypeError("the file must end with a line like: GAME = MyGame()")
    except Exception as error:
        game = _Broken(mistake_in(module, error))
    game.name, game.title = name, getattr(game, "title", "") or name
    return game
