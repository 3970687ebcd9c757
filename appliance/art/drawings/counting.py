"""Things to count."""

import math
import random
from collections.abc import Sequence

from appliance.art.drawings import Shape, draws, fitted
from appliance.art.drawings.things import cross_out, draw_gap, draw_name, draw_thing
from appliance.art.geometry import Box
from appliance.art.pen import Pen, width_of
from appliance.questions.blocks import Drawing

_THING = 1.15  # ems
_LARGEST = 3.2


def _arrangements(drawing: Drawing) -> list[tuple[int, int]]:
    """Columns and rows. Fives and tens help a child to count; a few things may also stand in a block."""
    count, _, across = map(int, drawing.numbers)
    columns = [across] if across else [min(count, 5), *([10] if count > 10 else [])]
    if not across and 2 < count < 10:
        columns += {math.ceil(count / 2), math.ceil(math.sqrt(count))}
    return [(max(each, 1), max(1, -(-count // max(each, 1)))) for each in columns]


@draws("things", lambda drawing: [(_THING * a, _THING * d) for a, d in _arrangements(drawing)])
def _things(pen: Pen, drawing: Drawing) -> None:
    count, crossed, fixed = map(int, drawing.numbers)
    ways = _arrangements(drawing)
    sides = [min(pen.box.width / across, pen.box.height / down, _LARGEST * pen.size) for across, down in ways]
    side, (across, down) = next(pair for pair in zip(sides, ways, strict=True) if pair[0] >= 0.9 * max(sides))
    box = pen.box.centred(across * side, down * side)
    if not count:
        pen.rectangle(box.inset(side / 10), "", pen.inks.axis, 0.7, side / 5)
    split = 0.1 * side if across == 10 and not fixed else 0  # between the two fives
    for number, cell in enumerate(box.less(split, 0, split).cells(across, down)[:count]):
        cell = cell._replace(left=cell.left + (split if number % 10 >= 5 else -split))
        draw_thing(pen, cell.inset(0.05 * side), drawing.labels[0], crossed=number >= count - crossed)


def _loose(count: int) -> list[Shape]:
    cells = math.ceil(1.25 * count)
    return [
        (1.4 * math.ceil(cells / rows), 1.4 * rows) for rows in (3, 2, 4, 5) if rows * rows <= 2 * cells + 2
    ]


def strew(pen: Pen, box: Box, names: Sequence[str], shape: Shape, seed: float) -> None:
    """Each has a cell of its own and sits anywhere in it, so that none hides another."""
    chance = random.Random(seed)
    cells = box.cells(round(shape[0] / 1.4), round(shape[1] / 1.4))
    side = min(0.84 * min(cells[0].width, cells[0].height), _LARGEST * pen.size)
    for name, cell in zip(names, chance.sample(cells, len(names)), strict=True):
        left, top = cell.less(right=side, bottom=side).at(chance.random(), chance.random())
        draw_thing(pen, Box(left, top, side, side), name)


@draws("scattered", lambda drawing: _loose(int(sum(drawing.numbers[1:]))))
def _scattered(pen: Pen, drawing: Drawing) -> None:
    seed, *counts = drawing.numbers
    names = [name for name, count in zip(drawing.labels, counts, strict=True) for _ in range(int(count))]
    shape, box = fitted(pen.box, _loose(len(names)))
    strew(pen, pen.box.within(1.3 * box.width, 1.1 * box.height), names, shape, seed)


def _plates(drawing: Drawing) -> dict[Shape, tuple[int, int, int, int]]:
    """Plates across and down, and things across and down each."""
    count, each = map(int, drawing.numbers)
    ways = {}
    for rows in (1, 2, 3)[: 1 + (count > 2) + (count > 6)]:
        for down in (1, 2, 3)[: 1 + (each > 1) + (each > 4)]:
            columns, across = -(-count // rows), -(-each // down)
            ways[columns * (across + 0.75), rows * (down + 0.75)] = columns, rows, across, down
    return ways


@draws("groups", lambda drawing: list(_plates(drawing)))
def _groups(pen: Pen, drawing: Drawing) -> None:
    count, each = map(int, drawing.numbers)
    shape, box = fitted(pen.box, list(_plates(drawing)))
    columns, rows, across, down = _plates(drawing)[shape]
    unit = box.width / shape[0]
    for plate in box.cells(columns, rows)[:count]:
        pen.rectangle(plate.inset(0.15 * unit), "", pen.inks.axis, radius=0.5 * unit)
        for cell in plate.inset(0.375 * unit).cells(across, down)[:each]:
            draw_thing(pen, cell.inset(0.03 * unit), drawing.labels[0])


def _frames(drawing: Drawing) -> list[Shape]:
    return [(10.9, 2.1), (5.25, 4.6)] if sum(drawing.numbers[:2]) > 10 else [(5.25, 2.1)]


@draws("ten-frame", _frames)
def _ten_frame(pen: Pen, drawing: Drawing) -> None:
    count, more, crossed = map(int, drawing.numbers)
    shape, box = fitted(pen.box, _frames(drawing))
    cells = []
    for frame in box.cells(1 + (shape[0] > 6), 1 + (shape[1] > 3), 0.4 * box.width / shape[0]):
        pen.grid(frame, 5, 2, weight=0.9)
        cells += frame.cells(5, 2)
    for number, cell in enumerate(cells[: count + more]):
        gone = number >= count + more - crossed
        fill = pen.inks.paper if gone else pen.inks.red if number < count else pen.inks.gold
        pen.circle(cell.middle, 0.35 * cell.width, fill, weight=0.7)
        if gone:
            cross_out(pen, cell.inset(0.12 * cell.width))


_PIPS = ("", "4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678")


@draws("dice", lambda drawing: [(2.5 * len(drawing.numbers), 2.5)])
def _dice(pen: Pen, drawing: Drawing) -> None:
    box = pen.box.shaped(len(drawing.numbers), 1)
    pen.rectangle(box, "#ffffff", weight=1.2, radius=0.16 * box.height)
    if len(drawing.numbers) == 2:
        pen.line([box.at(0.5, 0.08), box.at(0.5, 0.92)])
    for face, pips in zip(box.cells(len(drawing.numbers)), drawing.numbers, strict=True):
        spots = face.inset(0.11 * face.width).cells(3, 3)
        for place in _PIPS[int(pips)]:
            pen.circle(spots[int(place)].middle, 0.095 * face.width, pen.inks.ink, "")


def _blocks(drawing: Drawing) -> list[Box]:
    """Measured in cubes. The ones stand in fives, and there is a gap after five tens."""
    hundreds, tens, ones = map(int, drawing.numbers)
    rows = 2 if hundreds > 3 else 1
    boxes = [Box(n // rows * 11, n % rows * 11, 10, 10) for n in range(hundreds)]
    left, top = max((box.right + 1.5 for box in boxes), default=0), 5.5 * (rows - 1)
    boxes += (Box(left + 1.9 * n + 0.7 * (n // 5), top, 1, 10) for n in range(tens))
    left = max((box.right + 1.5 for box in boxes), default=0)
    return boxes + [Box(left + n // 5 * 1.9, top + 9 - n % 5 * 1.9, 1, 1) for n in range(ones)]


def _extent(boxes: Sequence[Box]) -> Shape:
    return max((box.right for box in boxes), default=1), max([10, *(box.bottom for box in boxes)])


@draws("base-ten", lambda drawing: [(0.34 * (size := _extent(_blocks(drawing)))[0] + 0.2, 0.34 * size[1])])
def _base_ten(pen: Pen, drawing: Drawing) -> None:
    blocks = _blocks(drawing)
    room = pen.box.shaped(*_extent(blocks))
    unit = room.width / _extent(blocks)[0]
    for left, top, across, down in blocks:
        box = Box(room.left + left * unit, room.top + top * unit, across * unit, down * unit)
        pen.rectangle(
            box, pen.inks.green if across > 1 else pen.inks.blue if down > 1 else pen.inks.gold, weight=0.7
        )
        pen.grid(box, int(across), int(down), weight=0.35)


def _lined(count: int, width: float, height: float) -> dict[Shape, tuple[int, int]]:
    ways = [(-(-count // rows), rows) for rows in (1, 2, 3) if rows == 1 or count > 2 * rows - 2]
    return {(across * width, down * height): (across, down) for across, down in ways}


@draws("coins", lambda drawing: list(_lined(len(drawing.numbers), 2.2, 2.2)))
def _coins(pen: Pen, drawing: Drawing) -> None:
    ways = _lined(len(drawing.numbers), 2.2, 2.2)
    shape, box = fitted(pen.box, list(ways))
    for cell, value, label in zip(box.cells(*ways[shape]), drawing.numbers, drawing.labels, strict=False):
        radius = cell.width * (0.47 if value >= 10 else 0.42 if value >= 5 else 0.37)
        pen.circle(cell.middle, radius, pen.inks.grid if value >= 10 else pen.inks.gold)
        pen.inside(cell.centred(1.8 * radius, 1.3 * radius), label, cell.width / 2.1 / pen.size)


def _squares(drawing: Drawing) -> list[Shape]:
    across = int(drawing.numbers[0])
    return [(across * max(1.5, 0.5 + max(map(width_of, drawing.labels))), 1.5 * len(drawing.labels) / across)]


@draws("number-grid", _squares)
def _number_grid(pen: Pen, drawing: Drawing) -> None:
    across, (_, box) = int(drawing.numbers[0]), fitted(pen.box, _squares(drawing))
    for cell, label in zip(box.cells(across, len(drawing.labels) // across), drawing.labels, strict=True):
        if label:
            pen.rectangle(cell, pen.inks.paper if "?" in label else pen.inks.area)
            pen.inside(cell, label.strip(), cell.height / 1.5 / pen.size)


@draws("pattern", lambda drawing: [(1.9 * len(drawing.labels), 1.9)])
def _pattern(pen: Pen, drawing: Drawing) -> None:
    box = pen.box.shaped(len(drawing.labels), 1)
    for cell, name in zip(box.cells(len(drawing.labels)), drawing.labels, strict=True):
        if name == "?":
            draw_gap(pen, cell.inset(0.06 * cell.width))
        else:
            draw_name(pen, cell.inset(0.08 * cell.width), name)
