"""Shapes to name, and labelled solids."""

import math
from collections.abc import Sequence

from appliance.art.drawings import draws
from appliance.art.drawings.diagram import Tag, fit, write
from appliance.art.geometry import arc
from appliance.art.pen import Pen, width_of
from appliance.questions.blocks import Drawing, Point

_DEEP = (0.45, 0.35)  # where a unit of depth goes
_FLAT = 0.28  # a level circle's height to its width


def _regular(sides: int) -> list[Point]:
    turns = (math.tau * (n + 0.5) / sides for n in range(sides))
    return [(math.sin(turn), -math.cos(turn)) for turn in turns]


_OUTLINES: dict[str, Sequence[Point]] = {
    "circle": _regular(72),
    "oval": [(1.6 * x, y) for x, y in _regular(72)],
    "semicircle": arc((0, 0), 1, -1, 0, 180),
    "triangle": _regular(3),
    "right triangle": [(0, 0), (4, 0), (0, 3)],
    "thin triangle": [(0, 0), (3, 0), (5, 2)],
    "square": _regular(4),
    "rectangle": [(0, 0), (2, 0), (2, 1), (0, 1)],
    "rhombus": [(0, 1), (1.6, 0), (3.2, 1), (1.6, 2)],
    "parallelogram": [(0, 0), (3, 0), (4, 1.7), (1, 1.7)],
    "trapezoid": [(0, 0), (4, 0), (3, 2), (1, 2)],
    "kite": [(0, 0), (1.2, 2.4), (0, 3.4), (-1.2, 2.4)],
    **{name: _regular(sides) for sides, name in enumerate(("pentagon", "hexagon", "heptagon", "octagon"), 5)},
    "star": [
        ((r := 0.45 if n % 2 else 1) * math.sin(n * math.pi / 5), r * math.cos(n * math.pi / 5))
        for n in range(10)
    ],
}
# Each face, with the name of its ink.
_FACES: dict[str, Sequence[tuple[Sequence[Point], str]]] = {
    "pyramid": (([(0, 0), (2, 0), (1.45, 2.2)], "area"), ([(2, 0), (2.9, 0.7), (1.45, 2.2)], "blue")),
    "prism": (
        ([(0, 0), (1.6, 0), (0.8, 1.4)], "area"),
        ([(1.6, 0), (3.2, 0.7), (2.4, 2.1), (0.8, 1.4)], "blue"),
    ),
}


def outline(name: str, degrees: float) -> list[Point]:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return [(x * cos - y * sin, x * sin + y * cos) for x, y in _OUTLINES[name]]


@draws("shape", (3, 2.6))
def _shape(pen: Pen, drawing: Drawing) -> None:
    name = drawing.labels[0]
    if name in _OUTLINES:
        corners = outline(name, drawing.numbers[0])
        pen.polygon(map(fit(pen, corners), corners), pen.inks.gold, weight=1.3)
    elif name in _FACES:
        at = fit(pen, [corner for face, _ in _FACES[name] for corner in face])
        for face, ink in _FACES[name]:
            pen.polygon(map(at, face), getattr(pen.inks, ink))
    elif name == "sphere":
        centre, radius = pen.box.middle, pen.box.shaped(1, 1).width / 2
        pen.circle(centre, radius, pen.inks.area)
        pen.line(arc(centre, radius, _FLAT * radius, 180, 360), weight=0.8)
        pen.line(arc(centre, radius, _FLAT * radius, 0, 180), pen.inks.axis, 0.7, dashed=True)
    elif name in ("cube", "cuboid"):
        _cuboid(pen, Drawing(name, (1 if name == "cube" else 2, 1, 1, 0), ("", "", "")))
    else:
        (_cone if name == "cone" else _cylinder)(pen, Drawing(name, (0,), ("", "", "")))


@draws("cuboid", lambda drawing: [(5.5 + 1.6 * max(map(width_of, drawing.labels)), 5.4)])
def _cuboid(pen: Pen, drawing: Drawing) -> None:
    *edges, cubes = drawing.numbers
    length, height, depth = edges if cubes else (max(edge, 0.35 * max(edges)) for edge in edges)

    def corner(x: float, y: float, z: float) -> Point:
        return x * length + z * depth * _DEEP[0], y * height + z * depth * _DEEP[1]

    places = ((corner(0.5, 0, 0), 270), (corner(0, 0.5, 0), 180), (corner(1, 0, 0.5), 325))
    tags = [Tag(*place, label) for place, label in zip(places, drawing.labels, strict=True)]
    at = fit(pen, [corner(0, 0, 0), corner(1, 1, 1)], tags)
    square = ((0, 0), (1, 0), (1, 1), (0, 1))
    pen.polygon((at(corner(a, b, 0)) for a, b in square), pen.inks.area)
    pen.polygon((at(corner(a, 1, b)) for a, b in square), pen.inks.paper)
    pen.polygon((at(corner(1, a, b)) for a, b in square), pen.inks.blue)
    if cubes:
        cuts: list[list[tuple[float, float, float]]] = [
            [(n / length, 0, 0), (n / length, 1, 0), (n / length, 1, 1)] for n in range(1, int(length))
        ]
        cuts += [[(0, n / height, 0), (1, n / height, 0), (1, n / height, 1)] for n in range(1, int(height))]
        cuts += [[(0, 1, n / depth), (1, 1, n / depth), (1, 0, n / depth)] for n in range(1, int(depth))]
        pen.lines([[at(corner(*point)) for point in cut] for cut in cuts], weight=0.7)
    write(pen, at, tags)


def _rim(y: float, radius: float, start: float = 0, end: float = 360) -> list[Point]:
    return arc((0, y), radius, -_FLAT * radius, start, end)


@draws("cylinder", (6.5, 5.6))
def _cylinder(pen: Pen, drawing: Drawing) -> None:
    tags = [Tag((0.5, 1.9 + 0.8 * _FLAT), 90, drawing.labels[0]), Tag((1, 0.95), 0, drawing.labels[1])]
    at = fit(pen, [*_rim(0, 1), *_rim(1.9, 1)], tags)
    pen.polygon(map(at, [(-1, 1.9), *_rim(0, 1, 180, 360), (1, 1.9)]), pen.inks.blue)
    pen.polygon(map(at, _rim(1.9, 1)), pen.inks.area)
    if drawing.labels[0]:
        pen.line([at((0, 1.9)), at((1, 1.9))])
        pen.circle(at((0, 1.9)), pen.thickness, pen.inks.ink)
    write(pen, at, tags)


@draws("cone", (7.5, 5.8))
def _cone(pen: Pen, drawing: Drawing) -> None:
    tank, (radius, height, depth) = drawing.numbers[0], drawing.labels
    rim, tip = (2, 0) if tank else (0, 2)
    tags = [
        Tag((0.5, rim + (0.8 if tank else -0.8) * _FLAT), 90 if tank else 270, radius),
        Tag((1.25, 1), 0, height),
        Tag((-0.95, 0.6), 180, depth),
    ]
    at = fit(pen, [*_rim(rim, 1), (0, tip)], tags)
    pen.polygon(map(at, [(0, tip), *_rim(rim, 1, 180, 360)]), pen.inks.paper if tank else pen.inks.area)
    if tank:
        pen.polygon(map(at, [(0, 0), (-0.6, 1.2), (0.6, 1.2)]), pen.inks.blue)
        pen.polygon(map(at, _rim(1.2, 0.6)), pen.inks.area, weight=0.7)
        pen.lines([[at((-1, 2)), at((0, 0)), at((1, 2))]])
    pen.line(map(at, _rim(rim, 1, 0, 180)), weight=1 if tank else 0.7, dashed=not tank)
    if radius:
        pen.line([at((0, rim)), at((1, rim))])
        pen.circle(at((0, rim)), pen.thickness, pen.inks.ink)
    for x, top, label in ((1.25, 2, height), (-0.95, 1.2, depth)):
        if label:
            pen.line([at((x, 0)), at((x, top))], pen.inks.axis, 0.7)
            pen.arrowhead(at((x, 0)), 270, pen.inks.axis, 0.3)
            pen.arrowhead(at((x, top)), 90, pen.inks.axis, 0.3)
    write(pen, at, tags)
