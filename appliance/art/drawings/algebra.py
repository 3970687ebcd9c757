"""Balances, algebra tiles, area models, function machines and matchsticks."""

import math
from collections.abc import Sequence

from appliance.art.drawings import Shape, draws
from appliance.art.drawings.things import draw_thing, is_a_thing
from appliance.art.geometry import Box
from appliance.art.pen import Pen, width_of
from appliance.questions.blocks import Drawing, Point

_ITEM = 1.4  # ems: the height of what stands on a pan


def _load(drawing: Drawing) -> tuple[int, int, float]:
    """How many stand across a pan and how many high, and the width of each."""
    most = int(max(drawing.numbers[1], len(drawing.labels) - drawing.numbers[1]))
    across = most if most <= 3 else math.ceil(most / 2)
    widest = max(0 if is_a_thing(label) else width_of(label) + 0.55 for label in drawing.labels)
    return across, math.ceil(most / across), max(_ITEM, widest)


def _balance_needs(drawing: Drawing) -> list[Shape]:
    across, high, width = _load(drawing)
    return [(2 * max(2, across) * width + 1.6, high * _ITEM + 1.6 + 0.7 * abs(drawing.numbers[0]))]


@draws("balance", _balance_needs)
def _balance(pen: Pen, drawing: Drawing) -> None:
    tilt, split = map(int, drawing.numbers)
    (across, _, width), shape = _load(drawing), _balance_needs(drawing)[0]
    box = pen.box.shaped(*shape)
    unit, x = box.width / shape[0], box.middle[0]
    pivot, half = box.bottom - (1 + 0.2 * abs(tilt)) * unit, box.width / 4 - 0.25 * unit
    ends = [(x + way * (box.width / 2 - half), pivot + 0.45 * way * tilt * unit) for way in (-1, 1)]
    pen.polygon([(x, pivot), (x - 0.8 * unit, box.bottom), (x + 0.8 * unit, box.bottom)], pen.inks.axis)
    for (middle, y), labels in zip(ends, (drawing.labels[:split], drawing.labels[split:]), strict=True):
        pan = y - 0.5 * unit
        pen.lines([[(middle - half, pan), (middle + half, pan)], [(middle, pan), (middle, y)]], weight=1.8)
        for number, label in enumerate(labels):
            level, place = divmod(number, across)
            left = middle + (place - min(across, len(labels) - level * across) / 2) * width * unit
            _item(
                pen,
                Box(left, pan - pen.thickness - (level + 1) * _ITEM * unit, width * unit, _ITEM * unit),
                label,
            )
    pen.line(ends, weight=1.8)


def _item(pen: Pen, box: Box, label: str) -> None:
    box = box.less(0.04 * box.width, 0.06 * box.height, 0.04 * box.width)
    if is_a_thing(label):
        draw_thing(pen, box, label)
        return
    if label[0].isdigit() and not label[-1].isalpha():
        pen.polygon([box.at(0, 1), box.at(0.12, 0), box.at(0.88, 0), box.at(1, 1)], pen.inks.gold, weight=0.8)
    else:
        pen.rectangle(box, pen.inks.area, weight=0.8)
    pen.inside(box, label, 0.76 * box.height / pen.size)


def _tiles_of(drawing: Drawing) -> list[tuple[Box, str, float]]:
    """Measured in ems, each with its name and its sign."""
    letter, left, tiles = drawing.labels[0], 0.0, []
    kinds = ((3.9, 3.9, f"{letter}²", 1), (1.2, 3.9, letter, 1), (1.2, 1.2, "1", 3))
    for count, (width, height, name, high) in zip(drawing.numbers, kinds, strict=True):
        for n in range(int(abs(count))):
            tiles.append(
                (Box(left + n // high * (width + 0.15), n % high * 1.35, width, height), name, count)
            )
        left = max((box.right + 0.45 for box, *_ in tiles), default=0)
    return tiles


def _tiles_need(drawing: Drawing) -> list[Shape]:
    return [(max((box.right for box, *_ in _tiles_of(drawing)), default=1), 3.9)]


@draws("tiles", _tiles_need)
def _tiles(pen: Pen, drawing: Drawing) -> None:
    room = pen.box.shaped(*_tiles_need(drawing)[0])
    unit = room.height / 3.9
    for (left, top, width, height), name, sign in _tiles_of(drawing):
        box = Box(room.left + left * unit, room.top + top * unit, width * unit, height * unit)
        fill = pen.inks.area if width > 2 else pen.inks.green if height > 2 else pen.inks.gold
        pen.rectangle(box, pen.inks.guide if sign < 0 else fill, weight=0.8)
        pen.inside(box, "−" * (sign < 0) + name, unit / pen.size, pen.inks.paper if sign < 0 else "")


def _area_needs(drawing: Drawing) -> list[Shape]:
    across, down = map(int, drawing.numbers)
    cell = max(2.4, 0.8 + max(map(width_of, drawing.labels)))
    return [
        (max(map(width_of, drawing.labels[across : across + down])) + 0.4 + across * cell, 1.2 + 1.7 * down)
    ]


@draws("area-model", _area_needs)
def _area_model(pen: Pen, drawing: Drawing) -> None:
    across, down = map(int, drawing.numbers)
    top, side, cells = (
        drawing.labels[:across],
        drawing.labels[across:][:down],
        drawing.labels[across + down :],
    )
    box = pen.box.shaped(*_area_needs(drawing)[0]).less(
        (max(map(width_of, side)) + 0.4) * pen.size, 1.2 * pen.size
    )
    places = box.cells(across, down)
    for number, (place, label) in enumerate(zip(places, cells, strict=True)):
        fill = pen.inks.gold if sum(divmod(number, across)) % 2 else pen.inks.area
        pen.rectangle(place, pen.inks.paper if "?" in label else fill)
        pen.inside(place, label)
    for place, label in zip(places, top, strict=False):
        pen.beside(place.at(0.5, 0), 90, label)
    for place, label in zip(places[::across], side, strict=True):
        pen.beside(place.at(0, 0.5), 180, label)


def _widths(labels: Sequence[str]) -> list[float]:
    return [max(1.7, width_of(label) + 0.7) for label in labels]


@draws("machine", lambda drawing: [(sum(_widths(drawing.labels)) + len(drawing.labels) - 1, 1.8)])
def _machine(pen: Pen, drawing: Drawing) -> None:
    widths = _widths(drawing.labels)
    box = pen.box.shaped(sum(widths) + len(widths) - 1, 1.8)
    unit, left, y = box.height / 1.8, box.left, box.middle[1]
    for number, (label, width) in enumerate(zip(drawing.labels, widths, strict=True)):
        cell, step = Box(left, box.top, width * unit, box.height), 0 < number < len(widths) - 1
        pen.rectangle(cell, pen.inks.gold if step else pen.inks.paper, radius=(0.15 if step else 0.85) * unit)
        pen.inside(cell, label, unit / pen.size)
        if number:
            pen.line([(left - unit, y), (left - 0.2 * unit, y)])
            pen.arrowhead((left - 0.08 * unit, y), 0)
        left += (width + 1) * unit


def _matches(drawing: Drawing) -> list[tuple[Point, Point]]:
    """A match is one long, and y runs down."""
    count, sides = map(int, drawing.numbers)
    if sides == 3:
        zigzag = [(n / 2, 0 if n % 2 else 0.87) for n in range(count + 2)]
        return [(zigzag[n], zigzag[n + step]) for step in (1, 2) for n in range(count + 2 - step)]
    top = 0.87 if sides == 5 else 0
    matches: list[tuple[Point, Point]] = [((n, top), (n, top + 1)) for n in range(count + 1)]
    for n in range(count):
        matches.append(((n, top + 1), (n + 1, top + 1)))
        matches += [((n, top), (n + 0.5, 0)), ((n + 0.5, 0), (n + 1, top))] if top else [((n, 0), (n + 1, 0))]
    return matches


def _chain(drawing: Drawing) -> Shape:
    ends = [end for match in _matches(drawing) for end in match]
    return max(x for x, _ in ends), max(y for _, y in ends)


@draws("matchsticks", lambda drawing: [(1.4 * _chain(drawing)[0], 1.4 * _chain(drawing)[1])])
def _matchsticks(pen: Pen, drawing: Drawing) -> None:
    width, height = _chain(drawing)
    box = pen.box.shaped(width, height)
    for ends in _matches(drawing):
        (x, y), (far_x, far_y) = (box.at(a / width, d / height) for a, d in ends)
        match = Box(x, y, far_x - x, far_y - y)
        pen.line([match.at(0.14, 0.14), match.at(0.82, 0.82)], pen.inks.axis, 1.7)
        pen.circle(match.at(0.82, 0.82), 1.5 * pen.thickness, pen.inks.red, "")
