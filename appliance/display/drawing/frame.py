"""One view as marks, and putting on the screen only what differs from the frame before."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from pygame import Rect, Surface

from appliance.display.drawing.marks import Area, Mark
from appliance.display.drawing.theme import TABLE, Colour, stark
from appliance.rules.seats import Seat
from appliance.table.ahead.typesetter import Typesetter
from appliance.table.input.events import Choose, Pause

Action: TypeAlias = Choose | Pause | Seat  # a seat stands for its button

MOST_PATCHES = 60  # with more changes than this, drawing everything is quicker


@dataclass
class Motion:
    """Marks that depend on the time. They are made again only when `phase` gives something new."""

    phase: Callable[[float], Hashable]
    make: Callable[[Hashable], list[Mark]]
    current: Hashable = None
    marks: list[Mark] = field(default_factory=list)


@dataclass
class Frame:
    scale: float  # pixels to a unit; the smallest screen is 800 by 480 units
    typesetter: Typesetter
    marks: list[Mark] = field(default_factory=list)
    motions: list[Motion] = field(default_factory=list)
    targets: list[tuple[Area, Action]] = field(default_factory=list)
    # For the tests that check every scene at every size.
    writing: list[tuple[Area, str]] = field(default_factory=list)
    cramped: list[str] = field(default_factory=list)
    smallest: float = math.inf  # pixels: the least size of a question's words and maths
    smallest_label: float = math.inf  # and of the labels on its figures
    stark: bool = False  # high contrast
    calm: bool = False  # reduced motion

    def shown(self, colour: Colour) -> Colour:
        return stark(colour) if self.stark else colour

    def move(self, now: float) -> bool:
        """Bring the motions up to date, and say whether any changed."""
        changed = False
        for motion in self.motions:
            if (phase := motion.phase(now)) != motion.current:
                motion.current, motion.marks = phase, [] if phase is None else motion.make(phase)
                changed = True
        return changed

    def all_marks(self) -> list[Mark]:
        return [*self.marks, *(mark for motion in self.motions for mark in motion.marks)]

    def action_at(self, point: tuple[float, float]) -> Action | None:
        return next(
            (action for area, action in reversed(self.targets) if Rect(area).collidepoint(point)), None
        )


def repaint(screen: Surface, marks: Sequence[Mark], before: Sequence[Mark] | None) -> list[Rect]:
    """Turn a screen that shows `before` into one that shows `marks`. Returns the parts that changed."""
    whole = screen.get_rect()
    patches = [whole] if before is None else _patches(set(marks).symmetric_difference(before), whole)
    areas = [Rect(mark.area) for mark in marks] if patches else []
    for patch in patches:
        screen.set_clip(patch)
        screen.fill(TABLE)
        for index in patch.collidelistall(areas):
            marks[index].draw(screen)
    screen.set_clip(None)
    return patches


def _patches(changed: set[Mark], whole: Rect) -> list[Rect]:
    patches: list[Rect] = []
    for mark in changed:
        patch = whole.clip(mark.area)
        while (index := patch.collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(index))
        if patch:
            patches.append(patch)
    return [whole] if len(patches) > MOST_PATCHES else patches
