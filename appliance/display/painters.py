"""Finds the painter for a scene. Each module that paints one registers it here."""

import importlib
from functools import cache, singledispatch
from types import ModuleType

from appliance.display.drawing.layout import Layout
from appliance.display.prompts import draw_news
from appliance.table.games import GAMES
from appliance.table.view import Scene, View


@singledispatch
def paint(scene: Scene, view: View, layout: Layout) -> None:
    """A scene with no painter of its own is its headline, on every desk."""
    for desk in layout.desks():
        draw_news(desk, view, layout)


def load_painter(scene: Scene) -> None:
    """A game's painters register as they load, which is put off until a scene is met that has none."""
    for game in GAMES:
        if type(scene) is Scene or type(scene) in paint.registry:
            return
        game_painter(game)


@cache
def game_painter(game: str) -> ModuleType:
    """Load a game's painters. The module also has `emblem(canvas)`, the game's picture in the lobby."""
    return importlib.import_module(f"appliance.display.{game}.painter")
