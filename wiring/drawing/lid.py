"""Full-size templates for the lid. All lengths are in millimetres."""

import math

from appliance.rules.seats import NAMES, SEATS, SIDES
from wiring.drawing.svg import GREY, INK, RED, Point, Sheet, seat_colour

RADIUS = 1000 / math.tau  # so that a metre of LED strip goes exactly round the box
WINDOW = (155, 87)  # the picture of a 7-inch 800 × 480 screen
BUTTON_HOLE = 25
BUTTON_RIM = 61
BUTTON_REACH = 122  # from the centre
TOWARDS = {1: (0, 1), 2: (1, 0), 3: (0, -1), 4: (-1, 0)}


def whole() -> Sheet:
    """For a laser cutter or a large printer."""
    sheet = Sheet("The lid, full size", 340, 340, unit="mm")
    _lid(sheet, (170, 170))
    for seat in SEATS:
        x, y = _button((170, 170), seat)
        sheet.emblem(x, y - 21, 4, seat, seat_colour(seat))
        sheet.text(x, y + 20, f"{NAMES[seat]}, {SIDES[seat]}", size=4.5, anchor="middle")
    sheet.text(170, 150, f"Screen window, {WINDOW[0]} × {WINDOW[1]} mm", size=6, anchor="middle")
    sheet.text(170, 190, "Measure your own screen and buttons before you cut.", size=5, anchor="middle")
    sheet.text(8, 10, "Cut the red lines.", size=5, colour=RED)
    sheet.text(8, 18, f"Lid: {2 * RADIUS:.0f} mm across\nHoles: {BUTTON_HOLE} mm", size=5)
    _ruler(sheet, 8, 334)
    return sheet


def quarter() -> Sheet:
    """The lid is symmetrical, so a quarter of it is enough, and that fits A4 or Letter."""
    sheet = Sheet("A quarter of the lid, full size", 190, 250, unit="mm")
    centre = (16, 68)
    _lid(sheet, centre)
    sheet.box(0, 0, 190, 52, "white", corner=0)
    sheet.text(4, 8, "A quarter of the lid, full size", size=7, bold=True)
    steps = (
        "1. Print at 100%, and check the ruler at the foot of the page.\n"
        "2. Draw a cross through the centre of the lid. Lay the grey lines on it.\n"
        "3. Prick through the red lines and the centres of the two holes.\n"
        "4. Flip the sheet over a grey line for each of the other three quarters.\n"
        f"Window: {WINDOW[0]} × {WINDOW[1]} mm. Holes: {BUTTON_HOLE} mm. Measure your own parts first."
    )
    sheet.text(4, 19, steps, size=4.6)
    sheet.text(centre[0] + 3, centre[1] + 5, "centre of the lid", size=4)
    sheet.text(centre[0] + 40, centre[1] + 26, "screen window", size=5, anchor="middle")
    _ruler(sheet, 70, 244)
    return sheet


def _button(centre: Point, seat: int) -> Point:
    across, down = TOWARDS[seat]
    return centre[0] + across * BUTTON_REACH, centre[1] + down * BUTTON_REACH


def _lid(sheet: Sheet, centre: Point) -> None:
    x, y = centre
    sheet.wire(GREY, (x - RADIUS, y), (x + RADIUS, y), width=0.2)
    sheet.wire(GREY, (x, y - RADIUS), (x, y + RADIUS), width=0.2)
    cut: dict[str, float | str] = {"fill": "none", "stroke": RED, "stroke_width": 0.4}
    sheet.add("circle", "", cx=x, cy=y, r=RADIUS, **cut)
    width, height = WINDOW
    sheet.add("rect", "", x=x - width / 2, y=y - height / 2, width=width, height=height, **cut)
    for seat in SEATS:
        x, y = _button(centre, seat)
        sheet.add("circle", "", cx=x, cy=y, r=BUTTON_HOLE / 2, **cut)
        sheet.add(
            "circle",
            cx=x,
            cy=y,
            r=BUTTON_RIM / 2,
            fill="none",
            stroke=GREY,
            stroke_width=0.2,
            stroke_dasharray=2,
        )
        sheet.disc(x, y, 0.7, INK)


def _ruler(sheet: Sheet, x: float, y: float) -> None:
    sheet.wire(INK, (x, y), (x + 100, y), width=0.3)
    for mark in range(0, 101, 10):
        sheet.wire(INK, (x + mark, y), (x + mark, y - 3), width=0.3)
    sheet.text(x, y - 7, "This ruler must measure 100 mm.", size=4)
