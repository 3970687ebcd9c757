"""The lobby: press to join, choose the game, Begin. The first to join works the menu."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from appliance.records.entries import SavedGame, Setup
from appliance.rules.seats import NAMES, SEATS, Seat
from appliance.table.game import Game, SetupError
from appliance.table.games import BLURBS, GAMES, TITLES, load_game
from appliance.table.menu import Entry, Menu, setting
        choices = [
            *class_entries(stage),
            Entry(Face("Game", game.title), self._choose_game),
            setting(stage, "play", "preset", "Length", presets, preset, game=game.name, lengths=play.lengths),
            *game.lobby_entries(stage),
            setting(stage, "play", "computers", "Computers", COMPUTERS, play.computers),
        ]
        if stage.settings.kiosk.pin and not self._unlocked:
            choices = [Entry(Face("Change the game", "With the PIN"), self._ask_for_pin)]
        return [
            *entries,
            *choices,
            Entry(Face("Teacher’s menu"), self._teachers_menu),
            Entry(Face("Clear the seats"), self._clear),
        ]

    async def _begin(self, _: Menu) -> bool:
        try:
            self._chosen = setup_for(self._stage, self._joined)
        except SetupError as error:
            self._refusal = str(error)
            self._stage.cues.append("wrong")
        return self._chosen is not None

    async def _resume(self, _: Menu) -> bool:
        self._chosen = self._saved
        return True

    async def _choose_game(self, menu: Menu) -> None:
        games = [option(game.name, game.title, game.blurb) for game in map(load_game, GAMES)]
        current = self._stage.settings.play.game
        if (name := await menu.choose("Game", games, current)) and name != current:
            self._stage.file.change("play", **self._stage.settings.play.switched_to(name))

    async def _ask_for_pin(self, _: Menu) -> bool:
        self._asking_for_pin = True
        return True

    async def _teachers_menu(self, menu: Menu) -> None:
        self._stage.menu_wanted = menu.facing

    async def _clear(self, _: Menu) -> bool:
        self._joined.clear()
        self._unlocked = False
        return True
