"""Checks that a view is drawn whole at every size: nothing cut short, off the screen or overlapping."""

from itertools import combinations

import pygame
from pygame import Rect

from appliance.display.compose import compose
from appliance.display.devices.window import open_window
from appliance.records.settings import ScreenSettings, Settings
from appliance.table.ahead.typesetter import Typesetter

SIZES = [(800, 480), (1920, 1080), (1024, 768), (480, 800)]
LAYOUTS = ["table", "wall"]

_typesetter = Typesetter(ahead=False)


def frame_of(view, size, layout):
    if not pygame.display.get_surface():
        open_window((800, 480), fill_screen=False, headless=True)
    return compose(view, size, Settings(screen=ScreenSettings(layout=layout)), _typesetter, gpio=False)


def flaws(view, sizes=SIZES, layouts=LAYOUTS):
    found = []
    for size in sizes:
        for layout in layouts:
            frame, where = frame_of(view, size, layout), f"{view.scene.name} at {size}, {layout}"
            found += [f"{where}: no room for {text!r}" for text in frame.cramped]
            screen = Rect((0, 0), size)
            found += [
                f"{where}: {mark} is off the screen" for mark in frame.marks if not screen.contains(mark.area)
            ]
            for (one, text), (other, other_text) in combinations(frame.writing, 2):
                if Rect(one).inflate(-2, -2).colliderect(Rect(other).inflate(-2, -2)):
                    found.append(f"{where}: {text!r} overlaps {other_text!r}")
    return found


def one_of_each(views):
    """The first view of each kind: by scene, by the picks that are open and by the buttons' looks."""
    kinds = {}
    for view in views:
        picks = tuple((pick.title, pick.seat % 2, bool(pick.error), bool(pick.typed)) for pick in view.picks)
        kinds.setdefault((view.scene.name, picks, frozenset(button.look for button in view.buttons)), view)
    return list(kinds.values())
