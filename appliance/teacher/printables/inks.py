"""Colours for paper. Text is always dark, fills are pale, and nothing depends on colour alone."""

from appliance.questions.question import Difficulty
from appliance.rules.seats import COLOURS, Seat

WHITE = "#ffffff"
INK = "#161b22"
FAINT = "#56606a"
RULE = "#b4bcc4"
CREAM = "#faf4e2"
GOLD = "#ffdd85"
SKY = "#d9ecf9"
MINT = "#d3efda"
PEACH = "#ffd2c6"
BLUE = "#005a9c"
RED = "#a82e1b"
GREEN = "#17694a"
BROWN = "#8a5a00"

ROWS: dict[Difficulty, str] = {"easy": MINT, "medium": GOLD, "hard": PEACH}
SEAT_INKS: dict[Seat, str] = {seat: f"#{bytes(colour).hex()}" for seat, colour in COLOURS.items()}
