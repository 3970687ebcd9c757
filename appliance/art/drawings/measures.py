"""Fractions, bar models, lengths and clocks."""

import math
from itertools import accumulate, cycle

from appliance.art.drawings import Shape, draws
from appliance.art.drawings.things import draw_name
from appliance.art.geometry import Box, towards
from appliance.art.pen import Pen, width_of
from appliance.questions.blocks import Drawing


def _bars_need(drawing: Drawing) -> list[Shape]:
    return [(max(4, 0.55 * max(drawing.numbers[1::2])), 1.5 * len(drawing.numbers) / 2 - 0.3)]


@draws("fraction-bars", _bars_need)
def _fraction_bars(pen: Pen, drawing: Drawing) -> None:
    bars = list(zip(map(int, drawing.numbers[::2]), map(int, drawing.numbers[1::2]), strict=True))
    box = pen.box.within(math.inf, len(bars) * min(2.2 * pen.size, 0.4 * pen.box.width))
    for bar, (shaded, parts) in zip(box.cells(1, len(bars), 0.3 * pen.size), bars, strict=True):
        for number, cell in enumerate(bar.cells(parts)):
            pen.rectangle(cell, pen.inks.blue if number < shaded else pen.inks.paper)


@draws("split-bar", (4, 1.2))
def _split_bar(pen: Pen, drawing: Drawing) -> None:
    shaded, *widths = drawing.numbers
    box = pen.box.within(math.inf, min(2.2 * pen.size, 0.4 * pen.box.width))
    unit = box.width / sum(widths)
    for number, (end, width) in enumerate(zip(accumulate(widths), widths, strict=True)):
        cell = Box(box.left + (end - width) * unit, box.top, width * unit, box.height)
        pen.rectangle(cell, pen.inks.blue if number < shaded else pen.inks.paper)


def _wholes(drawing: Drawing) -> int:
    return max(1, math.ceil(drawing.numbers[0] / drawing.numbers[1]))


@draws("pie", lambda drawing: [((side := 2.8 if drawing.numbers[1] <= 8 else 3.8) * _wholes(drawing), side)])
def _pie(pen: Pen, drawing: Drawing) -> None:
    shaded, parts = map(int, drawing.numbers)
    for whole, cell in enumerate(pen.box.shaped(_wholes(drawing), 1).cells(_wholes(drawing))):
        for part in range(parts):
            fill = pen.inks.blue if whole * parts + part < shaded else pen.inks.paper
            pen.sector(
                cell.middle, 0.48 * cell.width, 90 - 360 * (part + 1) / parts, 90 - 360 * part / parts, fill
            )


def _bubble(drawing: Drawing) -> float:
    return max(2.1, 0.7 + max(map(width_of, drawing.labels)))


@draws("part-whole", lambda drawing: [((_bubble(drawing) + 0.5) * (len(drawing.labels) - 1), 4.7)])
def _part_whole(pen: Pen, drawing: Drawing) -> None:
    whole, *parts = drawing.labels
    box = pen.box.shaped((_bubble(drawing) + 0.5) * len(parts), 4.7)
    unit = box.height / 4.7
    top = box.less(bottom=2.6 * unit)
    cells = box.less(top=2.6 * unit).cells(len(parts))
    pen.lines([(top.middle, cell.middle) for cell in cells])
    for cell, label, fill in (
        (top, whole, pen.inks.gold),
        *((c, p, pen.inks.area) for c, p in zip(cells, parts, strict=True)),
    ):
        bubble = cell.centred(_bubble(drawing) * unit, cell.height)
        pen.rectangle(bubble, pen.inks.paper if "?" in label else fill, radius=cell.height / 2)
        pen.inside(bubble.inset(0.15 * unit), label, 1.15 * unit / pen.size)


def _model(drawing: Drawing) -> list[list[tuple[float, str]]]:
    parts = list(zip(drawing.numbers[1::2], drawing.numbers[2::2], drawing.labels[1:], strict=True))
    return [
        [(length, label) for bar, length, label in parts if bar == n] for n in range(int(parts[-1][0]) + 1)
    ]


def _model_needs(drawing: Drawing) -> list[Shape]:
    bars, total = _model(drawing), drawing.labels[0]
    longest = max(sum(length for length, _ in bar) for bar in bars)
    width = min(
        15, max(7, *((width_of(label) + 0.5) * longest / length for bar in bars for length, label in bar))
    )
    if len(bars) == 1:
        return [(width, 1.6 + 1.5 * bool(total))]
    return [(width + (width_of(total) + 0.9) * bool(total), 1.7 * len(bars))]


@draws("bar-model", _model_needs)
def _bar_model(pen: Pen, drawing: Drawing) -> None:
    bars, total, size = _model(drawing), drawing.labels[0], pen.size
    box = pen.box.within(math.inf, 1.15 * _model_needs(drawing)[0][1] * size)
    if total and len(bars) == 1:
        box = box.less(top=1.5 * size)
        y = box.top - 0.45 * size
        pen.line([(box.left, y + 0.25 * size), (box.left, y), (box.right, y), (box.right, y + 0.25 * size)])
        pen.beside((box.middle[0], y), 90, total, gap=0.2)
    elif total:
        box = box.less(right=(width_of(total) + 0.9) * size)
        x = box.right + 0.55 * size
        pen.line([(x - 0.25 * size, box.top), (x, box.top), (x, box.bottom), (x - 0.25 * size, box.bottom)])
        pen.beside((x, box.middle[1]), 0, total)
    unit, shaded = box.width / max(sum(length for length, _ in bar) for bar in bars), drawing.numbers[0]
    fills = cycle((pen.inks.area, pen.inks.gold))
    for place, bar, fill in zip(box.cells(1, len(bars), 0.2 * size), bars, fills, strict=False):
        left = place.left
        for length, label in bar:
            cell = Box(left, place.top, length * unit, place.height)
            plain = pen.inks.paper if "?" in label or drawing.numbers[0] else fill
            pen.rectangle(cell, pen.inks.blue if shaded > 0 else plain)
            pen.inside(cell, label, colour=pen.inks.ink if shaded > 0 else "")
            left, shaded = cell.right, shaded - 1


def draw_pencil(pen: Pen, box: Box, fill: str) -> None:
    point = min(1.1 * box.height, 0.45 * box.width)
    body, tip = box.less(right=point), box.at(1, 0.5)
    pen.polygon([body.at(1, 0), tip, body.at(1, 1)], pen.inks.paper, weight=0.8)
    lead = box.right - 0.35 * point
    pen.polygon([(lead, box.at(0, 0.33)[1]), tip, (lead, box.at(0, 0.67)[1])], pen.inks.ink, weight=0.4)
    pen.rectangle(body, fill, weight=0.8)


def _lengths_need(drawing: Drawing) -> list[Shape]:
    longest, units, *values = drawing.numbers
    width = 0.7 * longest if units else 7 if len(values) > 1 else 4
    return [(width + 1.5 * bool(drawing.labels), 1.3 * len(values))]


@draws("lengths", _lengths_need)
def _lengths(pen: Pen, drawing: Drawing) -> None:
    longest, units, *values = drawing.numbers
    box = pen.box.within(math.inf, len(values) * min(2 * pen.size, 0.3 * pen.box.width))
    fills = cycle((pen.inks.blue, pen.inks.gold, pen.inks.green, pen.inks.red))
    for number, (row, value, fill) in enumerate(zip(box.cells(1, len(values)), values, fills, strict=False)):
        if drawing.labels:
            draw_name(pen, row._replace(width=row.height).inset(0.06 * row.height), drawing.labels[number])
            row = row.less(left=1.2 * row.height)
        unit = row.width / longest
        bar = row.within(math.inf, min(0.8 * row.height, unit) if units else 0.62 * row.height)
        bar = bar._replace(width=value * unit)
        if units:
            pen.rectangle(bar, fill)
            pen.grid(bar, int(value), 1, weight=0.8)
        else:
            draw_pencil(pen, bar, fill)


@draws("clock", (5.6, 5.6))
def _clock(pen: Pen, drawing: Drawing) -> None:
    hour, minute = drawing.numbers
    centre, radius = pen.box.middle, pen.box.shaped(1, 1).width / 2
    pen.circle(centre, radius, "#ffffff", weight=1.3)
    small = radius < 30  # a dozen numbers would be a blur
    marks = [
        (90 - 6 * n, 0.94 if n % 5 else 0.8 if small else 0.91) for n in range(0, 60, 5 if radius < 40 else 1)
    ]
    pen.lines(
        [(towards(centre, way, share * radius), towards(centre, way, radius)) for way, share in marks],
        weight=0.6,
    )
    for number in () if small else range(1, 13):
        pen.text(towards(centre, 90 - 30 * number, 0.74 * radius), str(number), 0.3 * radius / pen.size)
    weight = radius / 26 / pen.thickness
    reach = 0.8 if small else 0.62
    pen.line(
        [centre, towards(centre, 90 - 6 * minute, reach * radius)], pen.inks.curve, max(1.5, 1.3 * weight)
    )
    pen.line(
        [centre, towards(centre, 90 - 30 * hour - minute / 2, 0.68 * reach * radius)],
        pen.inks.guide,
        max(2.6, 2.4 * weight),
    )
    pen.circle(centre, 0.06 * radius, pen.inks.ink)
