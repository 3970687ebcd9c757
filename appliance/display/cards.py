"""The face of a card."""

import pygame
from pygame import Surface

from appliance.display import icons
from appliance.display.drawing import lettering, sprites
from appliance.display.drawing.canvas import Canvas
from appliance.display.drawing.marks import Box
from appliance.display.drawing.theme import BLUE_INK, GOLD, INK, PAPER, Colour
from appliance.maths.answers import CONTINUOUS, DISCONTINUOUS, SKULL, Card, spoken
from appliance.rules.steal.cards import HEIST, LASSO, UNSEEN, WILDCARDS

_ICONS = {SKULL: icons.SKULL, LASSO: icons.LASSO, HEIST: icons.HEIST, UNSEEN: icons.CARD_BACK}
_SHORT = {CONTINUOUS: "cont", DISCONTINUOUS: "disc"}


def draw_card(canvas: Canvas, card: Card, colour: Colour | None = None) -> None:
    """Fill the canvas with a card. `UNSEEN` is a card's back."""
    canvas.put(_face(card, canvas.pixels(canvas.width), canvas.pixels(canvas.height), colour))


def card_shaped(canvas: Canvas) -> Canvas:
    return canvas.within(0.74 * canvas.height, canvas.width / 0.6)


@sprites.sprite
def _face(card: Card, width: int, height: int, colour: Colour | None) -> Surface:
    face = Surface((width, height), pygame.SRCALPHA)
    rect, side = face.get_rect(), min(width, height)
    Box((0, 0, width, height), colour or (GOLD if card in WILDCARDS else PAPER), side // 7).draw(face)
    if card == UNSEEN:
        rim = max(1, side // 14)
        Box((rim, rim, width - 2 * rim, height - 2 * rim), BLUE_INK, side // 9).draw(face)
    if card in WILDCARDS and height > 1.1 * width >= 33:
        name = _lettered(card.title(), side // 3, width, height // 3)
        face.blit(name, name.get_rect(center=(rect.centerx, height * 0.8)))
        rect.height = round(height * 0.75)
    if card in _ICONS:
        size = round(side * 0.68)
        picture = sprites.drawing(_ICONS[card], size, size, PAPER if card == UNSEEN else INK)
    else:
        picture = _lettered(_SHORT.get(card, spoken(card)), round(side * 0.68), width, height)
    face.blit(picture, picture.get_rect(center=rect.center))
    return face


def _lettered(text: str, pixels: int, width: int, height: int) -> Surface:
    setting = lettering.fit(text, "bold", pixels, 5, round(width * 0.9), height, False)
    return lettering.lettered(setting, INK, "centre")
