"""QR codes."""

from functools import lru_cache

import pygame
import segno

from appliance.display.drawing.canvas import Canvas
from appliance.display.drawing.sprites import sprite

_MARGIN = 3  # modules of white, which a camera needs to find the code


def draw_qr(canvas: Canvas, text: str) -> None:
    canvas.put(_picture(text, canvas.pixels(canvas.square().width)))


@lru_cache(maxsize=4)
def _modules(text: str) -> list[bytes]:
    code = segno.make(text, error="l", micro=False)
    return [bytes(row) for row in code.matrix_iter(border=_MARGIN)]


@sprite
def _picture(text: str, most: int) -> pygame.Surface:
    """Each module is a whole number of pixels, so that its edges are sharp."""
    rows = _modules(text)
    small = pygame.image.frombytes(b"".join(rows), (len(rows), len(rows)), "P")
    small.set_palette([(255, 255, 255), (0, 0, 0)])
    return pygame.transform.scale_by(small, max(1, most // len(rows))).convert()
