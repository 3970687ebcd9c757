"""The drawings, by name. Any module in this folder may add one with `@draws`."""

import importlib
import pkgutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TypeAlias

from appliance.art.geometry import Box
from appliance.art.pen import Pen
from appliance.questions.blocks import Drawing

Shape: TypeAlias = tuple[float, float]  # a width and a height, as multiples of a label's size
Draw: TypeAlias = Callable[[Pen, Drawing], None]
Needs: TypeAlias = Callable[[Drawing], Sequence[Shape]]


@dataclass(frozen=True)
class Artist:
    draw: Draw
    needs: Needs


_ARTISTS: dict[str, Artist] = {}


def draws(name: str, needs: Shape | Needs) -> Callable[[Draw], Draw]:
    """`needs` is the least room in which it reads well, or a function that gives each shape that would do.

    The drawing fills `pen.box`, which is at least that large and may be of any proportions.
    """

    def register(draw: Draw) -> Draw:
        if name in _ARTISTS:
            raise ValueError(f"There is already a drawing called {name!r}.")
        _ARTISTS[name] = Artist(draw, needs if callable(needs) else lambda _: [needs])
        return draw

    return register


@cache
def artists() -> dict[str, Artist]:
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}")
    return _ARTISTS


def fitted(box: Box, shapes: Sequence[Shape]) -> tuple[Shape, Box]:
    """The shape that can be drawn largest in the box, and its place there."""
    shape = max(shapes, key=lambda each: min(box.width / each[0], box.height / each[1]))
    return shape, box.shaped(*shape)
