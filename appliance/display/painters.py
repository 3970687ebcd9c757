"""Finds the painter for a scene. Each module that paints one registers it here."""

from functools import singledispatch

from appliance.display.layout import Layout
from appliance.display.prompts import draw_news
from appliance.table.view import Scene, View


@singledispatch
def paint(scene: Scene, view: View, layout: Layout) -> None:
    """A scene with no painter of its own is its headline, on every desk."""
    for desk in layout.desks():
        draw_news(desk, view, layout)
