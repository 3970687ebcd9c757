"""Colours."""

from typing import TypeAlias

from appliance.questions.question import Difficulty

Colour: TypeAlias = tuple[int, int, int]

TABLE: Colour = (13, 27, 36)
PANEL: Colour = (25, 44, 56)
RAISED: Colour = (44, 68, 84)
PAPER: Colour = (250, 246, 235)
INK: Colour = (22, 27, 34)
FAINT_INK: Colour = (92, 101, 110)
MIST: Colour = (163, 181, 192)
GOLD: Colour = (255, 221, 133)
GOOD: Colour = (150, 232, 170)
BAD: Colour = (255, 150, 130)
BAD_INK: Colour = (176, 50, 30)
BLUE_INK: Colour = (0, 100, 170)

ROWS: dict[Difficulty, Colour] = {"easy": (190, 232, 200), "medium": GOLD, "hard": (255, 178, 160)}


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """`colour` with a share of `other` in it."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


def css(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)
