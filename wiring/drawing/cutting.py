"""Full-size sheets for a laser cutter, and a measured plan for cardboard. Only what is cut is red."""

from appliance.rules.seats import NAMES, SEATS
from wiring.drawing.panels import Panel, circle, panels, ports, rectangle
from wiring.drawing.sizes import ROOM, Sizes
from wiring.drawing.svg import GREY, INK, Point, Shape, Sheet

CUT = "#ff0000"  # the pure red that cutters look for
GAP = 5
FLAP = 30


def laser_sheets(sizes: Sizes) -> dict[str, Sheet]:
    parts = panels(sizes)
    lid = _sheet("The lid", parts["lid"])
    for seat in SEATS:
        x, y = sizes.button_at(seat)
        aside = sizes.button / 2 + 10
        lid.emblem(GAP + x + aside * (seat % 2), GAP + y + aside * (1 - seat % 2), 5, seat, INK)
    return {
        "lid": lid,
        "base": _sheet("The base", parts["base"]),
        "sides": _sheet("The sides", *(parts[name] for name in ("north", "south", "west", "east"))),
        "mount": _sheet("The screen's mount", parts["mount"]),
        "cover": _sheet("The screen's cover, in clear acrylic", parts["cover"]),
    }


def _sheet(title: str, *parts: Panel) -> Sheet:
    """With no background or caption, which a cutter would engrave."""
    width, height = max(part.size[0] for part in parts), sum(part.size[1] + GAP for part in parts)
    sheet, top = Sheet(title, width + 2 * GAP, height + GAP, unit="mm", paper=False), float(GAP)
    for part in parts:
        for shape in (*part.holes, part.outline):  # holes first, while the part is still held
            _cut(sheet, shape, (GAP, top), 0.2)
        top += part.size[1] + GAP
    return sheet


def _cut(sheet: Sheet, shape: Shape, at: Point, width: float) -> None:
    sheet.shape([tuple((at[0] + x, at[1] + y) for x, y in shape)], "none", CUT, width)


def cardboard(sizes: Sizes) -> Sheet:
    """Not at full size: it is copied with a ruler."""
    width, depth = sizes.width, sizes.depth
    lid = width + 8, depth + 8
    left, top = 50.0, 110.0
    sheet = Sheet("The cardboard box", 2 * (width + ROOM + FLAP) + 170, depth + 2 * ROOM + 290)
    sheet.text(left, 34, "The cardboard box", size=26, bold=True)
    note = "Measure these out with a ruler, in millimetres. Cut the red lines, and fold the dashed ones."
    sheet.text(left, 66, note, size=14, colour=GREY)

    x, y = _net(sheet, (left, top), (width, depth), ROOM, "Tray")
    for name, along in ports(sizes).items():
        _cut(sheet, circle((along, -28), 18), (x, y), 1.5)
        sheet.text(x + along, y - 50, name, size=10, anchor="middle")
    for side in (-28, width + 28):
        for slot in range(-3, 4):
            _cut(sheet, rectangle((side, depth / 2 + 16 * slot), (26, 5)), (x, y), 1.5)

    x, y = _net(sheet, (left + width + 2 * ROOM + 60, top + ROOM - FLAP), lid, FLAP, "")
    centre = lid[0] / 2, lid[1] / 2
    _cut(sheet, rectangle(centre, sizes.picture), (x, y), 1.5)
    window = f"Lid\nwindow {sizes.picture[0]:g} × {sizes.picture[1]:g}\nin the middle"
    sheet.text(x + centre[0], y + centre[1] - 18, window, size=13, anchor="middle")
    for seat in SEATS:
        across, down = (each + 4 for each in sizes.button_at(seat))
        _cut(sheet, circle((across, down), sizes.hole), (x, y), 1.5)
        sheet.text(x + across, y + down + sizes.hole / 2 + 10, NAMES[seat], size=11, anchor="middle")
    inset = sizes.button_at(3)[1] + 4
    steps = (
        "1. Use stiff corrugated card, and ask an adult to cut it. Score, fold, and tape the corners.\n"
        f"2. Each button's hole is {sizes.hole:g} across, with its centre {inset:g} in from a fold. "
        "The tray's holes need not be exact.\n"
        "3. Cut a second lid with no flaps, and glue it under the first, so that it can take a thump.\n"
        "4. Tape the screen under the window, with two straps of card behind it. Stick the Pi down.\n"
        "5. Fit the buttons as in the assembly steps, and push the lid over the tray."
    )
    sheet.text(left, top + depth + 2 * ROOM + 55, steps, size=15)
    return sheet


def _net(sheet: Sheet, at: Point, size: Point, flap: float, name: str) -> Point:
    """A rectangle with a flap on each side. Returns its top left corner."""
    (w, d), (x, y) = size, (at[0] + flap, at[1] + flap)
    outline = (
        *((0, -flap), (w, -flap), (w, 0), (w + flap, 0), (w + flap, d), (w, d)),
        *((w, d + flap), (0, d + flap), (0, d), (-flap, d), (-flap, 0), (0, 0)),
    )
    _cut(sheet, outline, (x, y), 1.5)
    sheet.add("rect", x=x, y=y, width=w, height=d, fill="none", stroke=GREY, stroke_dasharray="7 5")
    sheet.text(x + w / 2, y + d / 2, name, size=18, anchor="middle", bold=True)
    _measure(sheet, (x, y + d + flap + 12), (x + w, y + d + flap + 12), w)
    _measure(sheet, (x - flap - 12, y), (x - flap - 12, y + d), d)
    _measure(sheet, (x - 12, y - flap), (x - 12, y - 3), flap)
    return x, y


def _measure(sheet: Sheet, start: Point, end: Point, length: float) -> None:
    sheet.wire(INK, start, end, width=0.8)
    for x, y in (start, end):
        sheet.disc(x, y, 2, INK)
    x, y = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    upright = start[0] == end[0]
    sheet.text(
        x - 4 * upright, y + 11 * (not upright), f"{length:g}", 14, "end" if upright else "middle", bold=True
    )
