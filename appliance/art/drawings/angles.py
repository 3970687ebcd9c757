"""Angles at a point and on parallel lines, and a leaning ladder."""

import math
from itertools import accumulate

from appliance.art.drawings import Shape, draws
from appliance.art.drawings.diagram import (
    Tag,
    direction,
    fit,
    mark_angle,
    reach_within,
    write,
)
from appliance.art.geometry import Box, towards
from appliance.art.pen import Pen
from appliance.questions.blocks import Drawing, Point
from appliance.questions.drawings.shapes import RIGHT


def _angles_need(drawing: Drawing) -> list[Shape]:
    total = sum(drawing.numbers[1:])
    if not any(label.strip(" " + RIGHT) for label in drawing.labels):
        return [(3.5, 2.6)]
    return [(6.5, 4.5)] if total < 135 else [(9.5, 4.4)] if total <= 180 else [(7.5, 5.8)]


@draws("angles", _angles_need)
def _angles(pen: Pen, drawing: Drawing) -> None:
    ways, sizes = list(accumulate(drawing.numbers)), drawing.numbers[1:]

    def arm(degrees: float, length: float = 1) -> Point:
        return length * math.cos(math.radians(degrees)), length * math.sin(math.radians(degrees))

    inner = [
        arm(way + size * share, 0.75 if label.strip() else 0.35)
        for way, size, label in zip(ways, sizes, drawing.labels, strict=False)
        for share in (0.25, 0.5, 0.75)
    ]
    at = fit(pen, [(0, 0), *map(arm, ways), *inner])
    centre = at((0, 0))
    for number, (way, size, label) in enumerate(zip(ways, sizes, drawing.labels, strict=False)):
        radius = (0.85 - 0.17 * (number % 2)) * pen.size
        mark_angle(pen, centre, way, size, label, radius)
        if label.strip(" " + RIGHT):
            reach = min(reach_within(pen, way, size, label, radius), math.dist(centre, at((1, 0))) + pen.size)
            pen.text(towards(centre, way + size / 2, reach), label)
    pen.lines([(centre, at(arm(way))) for way in ways], weight=1.2)


@draws("parallels", (9, 5.9))
def _parallels(pen: Pen, drawing: Drawing) -> None:
    angle, box = drawing.numbers[0], pen.box.within(1.9 * pen.box.height, pen.box.width)
    lean = box.height / math.tan(math.radians(angle))

    def crossing(down: float) -> Point:
        return box.middle[0] + (0.5 - down) * lean, box.top + down * box.height

    starts = (0, angle, 180, 180 + angle, 360)
    for place, label in enumerate(drawing.labels):
        corner, start = crossing(0.26 if place < 4 else 0.74), starts[place % 4]
        size, radius = starts[place % 4 + 1] - start, 0.6 * pen.size
        mark_angle(pen, corner, start, size, label, radius)
        pen.text(towards(corner, start + size / 2, reach_within(pen, start, size, label, radius)), label)
    for down in (0.26, 0.74):
        pen.line([box.at(0, down), box.at(1, down)], weight=1.2)
        pen.arrowhead(box.at(0.08 if (down < 0.5) == (lean > 0) else 0.96, down), 0)
    reach = min(0.5, 0.5 * box.width / max(abs(lean), 1))
    pen.line([crossing(0.5 - reach), crossing(0.5 + reach)], weight=1.2)


@draws("ladder", (7.5, 5.6))
def _ladder(pen: Pen, drawing: Drawing) -> None:
    foot = min(1.4, max(0.55, drawing.numbers[0] / drawing.numbers[1]))
    ground, wall, length = drawing.labels
    slope = direction((foot, 0), (0, 1))
    tags = [
        Tag((foot / 2, -0.06), 270, ground),
        Tag((-0.1, 0.5), 180, wall),
        Tag((foot / 2 + 0.04, 0.54), slope - 90, length),
    ]
    at = fit(pen, [(-0.1, -0.06), (foot + 0.25, 1.12)], tags)
    (left, top), (right, bottom) = at((-0.1, 1.12)), at((0, 0))
    bricks = Box(left, top, right - left, bottom - top)
    pen.rectangle(bricks, pen.inks.red, weight=0.7)
    pen.grid(bricks, 1, 8, pen.inks.paper, 0.5)
    pen.polygon(
        map(at, [(-0.1, 0), (foot + 0.25, 0), (foot + 0.25, -0.06), (-0.1, -0.06)]),
        pen.inks.green,
        weight=0.7,
    )
    rail = Box(*at((0, 1)), at((foot, 0))[0] - right, bottom - at((0, 1))[1])
    rungs = [
        (rail.at(n / 8, n / 8), towards(rail.at(n / 8, n / 8), slope - 90, 0.3 * pen.size)) for n in range(9)
    ]
    pen.lines([*rungs[1:-1], *zip(rungs[0], rungs[-1], strict=True)], pen.inks.curve, 1.1)
    write(pen, at, tags)
