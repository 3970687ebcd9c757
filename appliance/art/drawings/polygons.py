"""Labelled plane shapes, and shapes on a grid."""

from collections.abc import Sequence
from itertools import combinations

from appliance.art.drawings import Shape, draws
from appliance.art.drawings.diagram import (
    Place,
    Tag,
    direction,
    fit,
    halfway,
    mark_angle,
    reach_within,
    write,
)
from appliance.art.geometry import Box, towards
from appliance.art.pen import Label, Pen, width_of
from appliance.questions.blocks import Drawing, Point
from appliance.questions.drawings.shapes import RIGHT


def pairs(numbers: Sequence[float]) -> list[Point]:
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def _polygon_needs(drawing: Drawing) -> list[Shape]:
    corners = pairs(drawing.numbers)
    width, height = (max(values) - min(values) for values in zip(*corners, strict=True))
    tall = 4.6 if len(corners) > 4 or any(drawing.labels[len(corners) :]) else 4
    labels = 1.5 * max(map(width_of, drawing.labels))
    return [(min(10, max(3, tall * width / height)) + labels, tall + 1)]


@draws("polygon", _polygon_needs)
def _polygon(pen: Pen, drawing: Drawing) -> None:
    corners = pairs(drawing.numbers)
    count, (inside, height) = len(corners), drawing.labels[-2:]
    sides = list(zip(corners, [*corners[1:], corners[0]], strict=True))
    ways = [direction(*side) for side in sides]
    angles = [(way, (ways[n - 1] + 180 - way) % 360, drawing.labels[count + n]) for n, way in enumerate(ways)]
    tags = [
        Tag(halfway(*side), way - 90, label)
        for side, way, label in zip(sides, ways, drawing.labels, strict=False)
    ]
    at, radius = fit(pen, corners, tags), 0.75 * pen.size
    named = [
        (corner, angle) for corner, angle in zip(corners, angles, strict=True) if angle[2] not in ("", RIGHT)
    ]
    within = [
        Label(
            *towards(at(corner), start + size / 2, reach_within(pen, start, size, label, radius)),
            label,
            pen.size,
            "",
        )
        for corner, (start, size, label) in named
    ]
    if _crowded(within, list(map(at, corners))):
        tags += (Tag(corner, start + size / 2 + 180, label) for corner, (start, size, label) in named)
        at, within = fit(pen, corners, tags), []
    pen.polygon(map(at, corners), pen.inks.area, "")
    for corner, (start, size, label) in zip(corners, angles, strict=True):
        mark_angle(pen, at(corner), start, size, label, radius)
    pen.polygon(map(at, corners), weight=1.2)
    _write_sides(pen, at, tags, corners)
    for each in within:
        pen.text((each.x, each.y), each.text)
    pen.text(at(_centre(corners)), inside)
    if height:
        _height(pen, at, corners, height)


def _write_sides(pen: Pen, at: Place, tags: list[Tag], corners: Sequence[Point]) -> None:
    """Two labels that would meet in a notch slide along their sides, away from its corner."""

    def box(tag: Tag) -> Box:
        return Label(*pen.clear_of(at(tag.point), tag.degrees, tag.text), tag.text, pen.size, "").box

    for after, (x, y) in enumerate(corners):
        pair = (after - 1) % len(corners), after
        for _ in range(8):
            one, other = (tags[side] for side in pair)
            if not (one.text and other.text and box(one).inset(-0.15 * pen.size).meets(box(other))):
                break
            for side in pair:
                across, up = tags[side].point
                tags[side] = tags[side]._replace(point=(x + 1.1 * (across - x), y + 1.1 * (up - y)))
    write(pen, at, tags)


def _centre(corners: Sequence[Point]) -> Point:
    return sum(x for x, _ in corners) / len(corners), sum(y for _, y in corners) / len(corners)


def _crowded(labels: Sequence[Label], outline: Sequence[Point]) -> bool:
    def holds(x: float, y: float) -> bool:
        sides = zip(outline, [*outline[1:], outline[0]], strict=True)
        return (
            sum((b > y) != (d > y) and x < a + (c - a) * (y - b) / (d - b) for (a, b), (c, d) in sides) % 2
            == 1
        )

    spills = any(not holds(*each.box.at(a, d)) for each in labels for a in (0.1, 0.9) for d in (0.1, 0.9))
    return spills or any(a.box.inset(-0.15 * a.size).meets(b.box) for a, b in combinations(labels, 2))


def _height(pen: Pen, at: Place, corners: Sequence[Point], label: str) -> None:
    (left, base), (right, _) = corners[:2]
    top = min(corners, key=lambda corner: (-corner[1], abs(corner[0] - (left + right) / 2)))
    foot, way = at((top[0], base)), 0 if top[0] < (left + right) / 2 else 180
    pen.line([at(top), foot, at((min(max(top[0], left), right), base))], pen.inks.axis, dashed=True)
    mark_angle(pen, foot, 90 - way / 2, 90, RIGHT, 0.6 * pen.size)
    pen.beside(at((top[0], base + 0.3 * (top[1] - base))), way, label, gap=0.15)


def _proportion(drawing: Drawing) -> float:
    return min(3, max(0.6, drawing.numbers[0] / drawing.numbers[1]))


def _rectangle_needs(drawing: Drawing) -> list[Shape]:
    across, down, inside = map(width_of, drawing.labels)
    width = max(2.6 * _proportion(drawing) ** 0.6, across, inside + 0.6)
    return [(width + down + 0.4, width / _proportion(drawing) + 1.2)]


@draws("rectangle", _rectangle_needs)
def _rectangle(pen: Pen, drawing: Drawing) -> None:
    width, (across, down, inside) = _proportion(drawing), drawing.labels
    corners = [(0, 0), (width, 0), (width, 1), (0, 1.0)]
    tags = [Tag((width / 2, 0), 270, across), Tag((width, 0.5), 0, down)]
    at = fit(pen, corners, tags)
    pen.polygon(map(at, corners), pen.inks.area, weight=1.2)
    write(pen, at, tags)
    pen.text(at((width / 2, 0.5)), inside)


@draws("enlargement", (11, 3.6))
def _enlargement(pen: Pen, drawing: Drawing) -> None:
    width, height, scale = drawing.numbers
    shapes: list[list[Point]] = []
    tags: list[Tag] = []
    for place, size in enumerate((1, scale)):
        left = place * (width + 0.7 * height * scale)  # leaving room for the first one's label
        right, top = left + width * size, height * size
        across, down = drawing.labels[2 * place : 2 * place + 2]
        shapes.append([(left, 0.0), (right, 0.0), (right, top), (left, top)])
        tags += (Tag(((left + right) / 2, 0), 270, across), Tag((right, top / 2), 0, down))
    at = fit(pen, [corner for corners in shapes for corner in corners], tags)
    for corners in shapes:
        pen.polygon(map(at, corners), pen.inks.area, weight=1.2)
    write(pen, at, tags)


@draws("circle", (5.2, 5.2))
def _circle(pen: Pen, drawing: Drawing) -> None:
    box, (radius, diameter) = pen.box.shaped(1, 1), drawing.labels
    pen.circle(box.middle, box.width / 2, pen.inks.area, weight=1.2)
    pen.line([box.at(0.5 if radius else 0, 0.5), box.at(1, 0.5)])
    pen.circle(box.middle, 1.5 * pen.thickness, pen.inks.ink)
    pen.beside(box.at(0.72 if radius else 0.5, 0.5), 90, radius or diameter)


def _grid_needs(drawing: Drawing) -> list[Shape]:
    side = 0.55 if max(drawing.numbers[:2]) >= 10 else 0.75
    return [(side * drawing.numbers[0], side * drawing.numbers[1])]


@draws(
    "squares",
    lambda drawing: (
        _grid_needs(drawing) if drawing.numbers[2] else [(0.7 * drawing.numbers[0], 0.7 * drawing.numbers[1])]
    ),
)
def _squares(pen: Pen, drawing: Drawing) -> None:
    columns, rows, ruled = map(int, drawing.numbers[:3])
    box = pen.box.shaped(columns, rows)
    cells = box.cells(columns, rows)
    if ruled:
        pen.grid(box, columns, rows, pen.inks.axis, 0.5)
    for x, y in pairs(drawing.numbers[3:]):
        pen.rectangle(cells[int((rows - 1 - y) * columns + x)], pen.inks.blue, weight=0.7)


@draws("on-grid", _grid_needs)
def _on_grid(pen: Pen, drawing: Drawing) -> None:
    (columns, rows), start, end, *corners = pairs(drawing.numbers)
    box = pen.box.shaped(columns, rows)

    def at(point: Point) -> Point:
        return box.at(point[0] / columns, 1 - point[1] / rows)

    pen.polygon(map(at, corners), pen.inks.gold, "")
    pen.grid(box, int(columns), int(rows), pen.inks.axis, 0.5)
    pen.polygon(map(at, corners), weight=1.5)
    if start != end:
        pen.line([at(start), at(end)], pen.inks.guide, 1.5, dashed=True)
