"""The games on the table. Each has a folder of this name in rules/, table/ and display/."""

import importlib
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from appliance.table.game import Game

# The titles and what each is for are here so that the lobby can open before any game has been loaded.
TITLES = {"steal": "Solve or Steal!", "allplay": "All Play", "pirates": "Polynomial Pirates"}
GAMES = tuple(TITLES)
CLASS_GAME = "teams"  # All Play on devices, which has a lobby of its own
KIOSK_GAME = "allplay"  # where the settings name none
BLURBS = {
    "steal": "Take turns to solve, and pounce on a miss",
    "allplay": "Everybody solves at once, each at their own level",
    "pirates": "Build algebra from dice, and sail for the treasure",
}


def presets_of(name: str) -> Mapping[str, Any]:
    """A game's presets, without the cost of loading the game."""
    presets: Mapping[str, Any] = importlib.import_module(f"appliance.rules.{name}.presets").PRESETS
    return presets


def load_game(name: str) -> "Game[Any, Any]":
    game: Game[Any, Any] = importlib.import_module(f"appliance.table.{name}.game").GAME
    return game
