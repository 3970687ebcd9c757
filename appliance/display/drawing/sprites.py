"""Pictures are made once and kept, so that nothing is drawn from scratch or scaled per frame."""

import io
from collections import OrderedDict
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

import pygame
from pygame import Surface

from appliance.art.svg import svg
from appliance.display.drawing.theme import Colour

P = ParamSpec("P")

BUDGET = 12_000_000  # bytes of pixels


class _Shelf:
    """Drops the pictures that have gone longest unused when it is over budget."""

    def __init__(self) -> None:
        self._pictures: OrderedDict[tuple[object, ...], Surface] = OrderedDict()
        self._bytes = 0

    def get(self, key: tuple[object, ...], make: Callable[[], Surface]) -> Surface:
        if key in self._pictures:
            self._pictures.move_to_end(key)
            return self._pictures[key]
        picture = self._pictures[key] = make()
        self._bytes += _weight(key, picture)
        while self._bytes > BUDGET and len(self._pictures) > 1:
            self._bytes -= _weight(*self._pictures.popitem(last=False))
        return picture


def _weight(key: tuple[object, ...], picture: Surface) -> int:
    """An entry also keeps alive any picture or SVG that it was made from."""
    pixels = sum(
        part.get_width() * part.get_height() for part in (*key, picture) if isinstance(part, Surface)
    )
    return 4 * pixels + sum(len(part) for part in key if isinstance(part, str)) + 1000


_shelf = _Shelf()


def sprite(draw: Callable[P, Surface]) -> Callable[P, Surface]:
    """Keep what `draw` returns. Its arguments must be hashable, and nobody may draw on the result."""

    @wraps(draw)
    def kept(*args: P.args, **kwargs: P.kwargs) -> Surface:
        return _shelf.get((draw, *args, *kwargs.items()), lambda: draw(*args, **kwargs))

    return kept


@sprite
def turned(picture: Surface, angle: int) -> Surface:
    return pygame.transform.rotate(picture, angle)


@sprite
def drawing(svg: str, width: int, height: int, tint: Colour | None = None) -> Surface:
    """An SVG as large as fits, smoothly edged. A black one can be given a `tint`."""
    picture = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (max(width, 1), max(height, 1)))
    picture = picture.convert_alpha()
    if tint:
        picture.fill(tint, special_flags=pygame.BLEND_RGB_ADD)
    return picture


def disc(diameter: int, colour: Colour) -> Surface:
    return drawing(svg('<circle cx="50" cy="50" r="50"/>'), diameter, diameter, colour)
