"""The assembly steps, drawn in three dimensions from the very panels that are cut."""

import textwrap
from collections.abc import Callable

from appliance.rules.seats import SEATS, Seat
from wiring.drawing.panels import FACES, PI_HOLES, Panel, circle, panels, ports, rectangle
from wiring.drawing.sizes import MARGIN, Sizes
from wiring.drawing.svg import GREY, INK, PALE, Point, Shape, Sheet, seat_colour

WOOD, SHADE, EDGE = "#ecd3a5", "#d9b97f", "#8a6a35"
GLASS, DARK, GREEN = "#bfe3f566", "#0d1b24", "#3f9b5c"
CELL = (560, 470)
_SIDES = ("north", "west", "east", "south")  # back to front


class Scene:
    """Seen from the south-east and above. z is measured down from the top of the lid."""

    def __init__(self, sheet: Sheet, sizes: Sizes, centre: Point, width: float) -> None:
        self.sheet, self.sizes, self.parts = sheet, sizes, panels(sizes)
        self._centre, self._scale = centre, width / (0.88 * sizes.width + 0.48 * sizes.depth)
        self.middle = sizes.width / 2, sizes.depth / 2

    def at(self, x: float, y: float, z: float) -> Point:
        x, y, z = x - self.middle[0], y - self.middle[1], z - self.sizes.height / 2
        across, down = 0.88 * x - 0.48 * y, 0.25 * x + 0.46 * y + 0.85 * z
        return self._centre[0] + self._scale * across, self._centre[1] + self._scale * down

    def flat(self, shapes: list[Shape], z: float, fill: str, edge: str = "none") -> None:
        self.sheet.shape([tuple(self.at(x, y, z) for x, y in shape) for shape in shapes], fill, edge)

    def slab(self, shapes: list[Shape], z: float, thick: float, fill: str, edge: str = INK) -> None:
        for layer in range(int(thick), 0, -2):
            self.flat(shapes, z + layer, edge)
        self.flat(shapes, z, fill, edge)

    def face(self, name: str, apart: float = 0) -> None:
        """One of the box's six, moved outwards by `apart`."""
        sizes, part, (axis, far) = self.sizes, self.parts[name], FACES[name]
        length = (sizes.width, sizes.depth, sizes.height)[axis]
        least = length - sizes.sheet + apart if far else -apart
        layers = (
            [(least + sizes.sheet, EDGE), (least, WOOD)]
            if axis == 2
            else [(least, EDGE), (least + sizes.sheet, SHADE)]
        )
        for level, fill in layers:
            shapes = [
                tuple(self.at(*(*point[:axis], level, *point[axis:])) for point in shape)
                for shape in _shapes(part)
            ]
            self.sheet.shape(shapes, fill, EDGE)

    def centred(self, name: str) -> list[Shape]:
        part = self.parts[name]
        left, top = (middle - side / 2 for middle, side in zip(self.middle, part.size, strict=True))
        return [tuple((left + x, top + y) for x, y in shape) for shape in _shapes(part)]

    def label(self, words: str, x: float, y: float, z: float, shift: Point) -> None:
        start = self.at(x, y, z)
        end = start[0] + shift[0], start[1] + shift[1]
        self.sheet.wire(INK, start, end, width=1)
        self.sheet.disc(*start, 2.5, INK)
        right = shift[0] >= 0
        self.sheet.text(
            end[0] + (4 if right else -4), end[1], words, 15, "start" if right else "end", bold=True
        )

    def tray(self, apart: float = 0, sides: tuple[str, ...] = _SIDES) -> None:
        self.face("base")
        for name in sides:
            self.face(name, apart)

    def screen(self, z: float, *, on: bool = False) -> None:
        self.slab([rectangle(self.middle, self.sizes.screen)], z, 0 if on else 5, "#4b5563")
        self.flat([rectangle(self.middle, self.sizes.picture)], z, DARK)
        for seat in SEATS if on else ():
            width, depth = self.sizes.picture
            (x, y), (mid_x, mid_y) = self.sizes.button_at(seat), self.middle
            towards = (x > mid_x) - (x < mid_x), (y > mid_y) - (y < mid_y)
            size = (0.46 * width, 0.42 * depth) if seat % 2 else (0.2 * width, 0.88 * depth)
            place = mid_x + 0.37 * width * towards[0], mid_y + 0.23 * depth * towards[1]
            self.flat([rectangle(place, size)], z, seat_colour(seat))

    def button(self, seat: Seat, z: float) -> None:
        place, across = self.sizes.button_at(seat), self.sizes.button
        self.slab([circle(place, across)], z - 8, 8, "#374151")
        self.slab([circle(place, 0.84 * across)], z - 15, 6, seat_colour(seat))
        self.sheet.emblem(*self.at(*place, z - 15), self._scale * across / 9, seat, "white")

    def top(self, apart: float, *, on: bool = False) -> None:
        """The lid with its screen and cover."""
        self.screen(self.sizes.sheet - apart, on=on)
        self.face("lid", apart)
        self.flat(self.centred("cover"), -apart - self.sizes.sheet, "#bfe3f522" if on else GLASS, GREY)


def _shapes(part: Panel) -> list[Shape]:
    return [part.outline, *part.holes]


def _glue(scene: Scene) -> None:
    scene.tray(apart=36)
    scene.label("ports", ports(scene.sizes)["USB"], -36, 55, (70, -70))


def _pi(scene: Scene) -> None:
    sizes, floor = scene.sizes, scene.sizes.height - scene.sizes.sheet
    scene.tray(sides=("north", "west"))
    x, y = scene.middle
    scene.sheet.wire(
        INK,
        *(
            scene.at(*p)
            for p in (
                (ports(sizes)["power"], 0, floor - 24),
                (ports(sizes)["power"], 30, floor),
                (x - 25, y - 28, floor - 8),
            )
        ),
    )
    scene.sheet.wire(
        GREY,
        *(
            scene.at(*p)
            for p in ((ports(sizes)["USB"], 0, floor - 24), (x + 75, y, floor - 8), (x + 50, y, floor - 12))
        ),
    )
    scene.slab([rectangle((x + 10, y), (PI_HOLES[0] + 27, PI_HOLES[1] + 7))], floor - 8, 2, GREEN)
    scene.slab([rectangle((x + 44, y), (20, 50))], floor - 20, 12, PALE, GREY)
    scene.label("Pi", x - 10, y + 10, floor - 8, (-60, 75))
    scene.label("cable tie", ports(sizes)["power"], 30, floor, (-90, -80))


def _stack(scene: Scene) -> None:
    sizes, (x, y) = scene.sizes, scene.middle
    east, south = x + sizes.screen[0] / 2, y + sizes.screen[1] / 2
    scene.slab(scene.centred("mount"), 190, sizes.sheet, WOOD, EDGE)
    scene.screen(135)
    scene.face("lid", 0)
    scene.flat(scene.centred("cover"), -65, GLASS, GREY)
    for corner in rectangle(scene.middle, (sizes.screen[0] + MARGIN, sizes.screen[1] + MARGIN)):
        scene.sheet.wire(INK, scene.at(*corner, -90), scene.at(*corner, -65), width=2.5)
        scene.sheet.disc(*scene.at(*corner, -90), 3.5, INK)
    for words, z in (("cover", -65), ("screen", 135), ("mount", 190)):
        scene.label(words, east, south - 25, z, (110 if z < 0 else 70, -30 if z < 0 else 10))


def _buttons(scene: Scene) -> None:
    scene.top(-45)
    for seat in (3, 4, 2, 1):
        place = scene.sizes.button_at(seat)
        scene.sheet.wire(GREY, scene.at(*place, 45), scene.at(*place, 0), width=1)
        scene.slab([circle(place, scene.sizes.hole)], -15, 30, PALE, GREY)
        scene.button(seat, -15)


def _close(scene: Scene, apart: float = 60, *, on: bool = False) -> None:
    scene.tray()
    scene.top(apart, on=on)
    for seat in (3, 4, 2, 1):
        scene.button(seat, -apart)


def _finished(scene: Scene) -> None:
    _close(scene, 0, on=True)
    width, depth, z = scene.sizes.width, scene.sizes.depth, 30
    scene.sheet.wire(
        "white", scene.at(0, depth, z), scene.at(width, depth, z), scene.at(width, 0, z), width=10
    )
    for along in range(8, int(width), 17):
        scene.sheet.disc(*scene.at(along, depth, z), 3.5, seat_colour(1))
    for along in range(8, int(depth), 17):
        scene.sheet.disc(*scene.at(width, along, z), 3.5, seat_colour(2))


STEPS: dict[Callable[[Scene], None], str] = {
    _glue: "Glue the four sides to the base, with the ports at the back. Tape them until dry. Add the feet.",
    _pi: "Bolt the Pi on its stand-offs, and the USB socket behind its hole. Tie the power lead to the base.",
    _stack: "Bolt these together, with foam behind the screen. Its bottom edge goes towards Circle.",
    _buttons: "Put each button in the hole beside its shape, and tighten its nut. Clip in its switch.",
    _close: "Put the lid on with Square over the ports. Use no glue, but a cable tie at each corner.",
    _finished: "Stick any LED strip round the outside, above the vents. Switch on, and play.",
}


def steps(sizes: Sizes) -> Sheet:
    sheet = Sheet("Putting the box together", 2 * CELL[0], 3 * CELL[1] + 80)
    sheet.text(30, 40, "Putting the box together", size=28, bold=True)
    for index, (draw, words) in enumerate(STEPS.items()):
        left, top = index % 2 * CELL[0], 80 + index // 2 * CELL[1]
        sheet.disc(left + 46, top + 28, 19, INK)
        sheet.text(left + 46, top + 28, str(index + 1), 22, "middle", "white", bold=True)
        sheet.text(left + 78, top + 16, textwrap.fill(words, 56), size=17)
        draw(Scene(sheet, sizes, (left + CELL[0] / 2, top + 275), 390))
    return sheet
