"""Small pictures, in black so that they can be tinted. Those that are also printed come from art/."""

from appliance.art.icons import HEIST, LASSO, SHAPES, SKULL
from appliance.art.svg import solid, stroke, svg

__all__ = ["BACK", "BELL", "CARD_BACK", "HEIST", "LASSO", "SHAPES", "SKULL", "TICK"]

BACK = svg(stroke("M38 18L14 40l24 22M16 40h44a22 22 0 0 1 0 44H42", 13))
TICK = svg(stroke("M14 54l24 24 48-54", 16))
BELL = svg(
    solid(
        "M50 6q7 0 7 8c16 4 22 16 22 32 0 16 4 22 13 30H8c9-8 13-14 13-30 0-16 6-28 22-32q0-8 7-8z"
        "M38 82h24a12 12 0 0 1-24 0z"
    )
)
CARD_BACK = svg(stroke("M72 16C66 2 53 6 52 28L48 72C47 94 34 98 28 84", 10))
