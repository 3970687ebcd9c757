"""Finds the painter for a scene. Each module that paints one registers it here."""

import importlib
from collections.abc import Callable
from functools import cache, singledispatch
from importlib.util import find_spec
from types import ModuleType

from appliance.display.drawing.canvas import Canvas
from appliance.display.drawing.layout import Layout
from appliance.display.prompts import draw_news
from appliance.table.games import CLASS_GAME, GAMES
from appliance.table.view import Scene, View


@singledispatch
def paint(scene: Scene, view: View, layout: Layout) -> None:
    """A scene with no painter of its own is its headline, on every desk."""
    for desk in layout.desks():
        draw_news(desk, view, layout)


# So that looking it up never searches the registry, to which the loader's thread may be adding.
paint.register(Scene, paint.dispatch(object))


def load_painter(scene: Scene) -> None:
    """A game's painters register as they load, which is put off until a scene is met that has none."""
    for game in (*GAMES, CLASS_GAME):
        if type(scene) in paint.registry:
            return
        game_painter(game)


@cache
def game_painter(game: str) -> ModuleType:
    """Load a game's painters."""
    return importlib.import_module(f"appliance.display.{game}.painter")


@cache
def emblem_of(game: str) -> Callable[[Canvas], None]:
    """Draws a game's picture in the lobby. In its own module, it spares the lobby the painters."""
    own = f"appliance.display.{game}.emblem"
    module = importlib.import_module(own) if find_spec(own) else game_painter(game)
    emblem: Callable[[Canvas], None] = module.emblem
    return emblem
