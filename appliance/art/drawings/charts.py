"""Charts, spinners and bags."""

import math
import random
from itertools import accumulate, cycle

from appliance.art.drawings import Shape, draws
from appliance.art.drawings.things import draw_name, draw_thing, is_a_thing
from appliance.art.geometry import Box, towards
from appliance.art.graph import thinned
from appliance.art.pen import Pen, width_of
from appliance.questions.blocks import Drawing
from appliance.questions.drawings.labels import written


def _name_width(drawing: Drawing) -> float:
    return max(1.1 if is_a_thing(name) else width_of(name) for name in drawing.labels)


@draws("bar-chart", lambda drawing: [(1.6 + len(drawing.labels) * max(1.4, _name_width(drawing) + 0.2), 5.8)])
def _bar_chart(pen: Pen, drawing: Drawing) -> None:
    step, *values = drawing.numbers
    size, steps = pen.size, max(1, math.ceil(max(values) / step))
    marks = [(n, written(n * step)) for n in range(steps + 1)]
    box = pen.box.less((max(width_of(label) for _, label in marks) + 0.3) * size, 0.42 * size, 0, 1.2 * size)
    pen.lines([(box.at(0, n / steps), box.at(1, n / steps)) for n in range(steps)], pen.inks.axis, 0.45)
    scale, shown = thinned(marks, lambda n: box.at(0, 1 - n / steps)[1], lambda _: 0.92 * size)
    for y, label in shown:
        pen.text((box.left - 0.25 * size, y), label, scale, align="right")
    fills = cycle((pen.inks.blue, pen.inks.gold, pen.inks.green, pen.inks.red))
    for cell, value, name, fill in zip(box.cells(len(values)), values, drawing.labels, fills, strict=False):
        if value:
            margin = 0.2 * cell.width
            pen.rectangle(
                cell.less(margin, box.height * (1 - value / step / steps), margin), fill, weight=0.7
            )
        draw_name(
            pen,
            Box(cell.left - 0.05 * size, cell.bottom + 0.12 * size, cell.width + 0.1 * size, 1.08 * size),
            name,
        )
    pen.line([box.at(0, 0), box.at(0, 1), box.at(1, 1)])


def _as_themselves(drawing: Drawing) -> bool:
    return drawing.numbers[0] == 1 and all(map(is_a_thing, drawing.labels))


def _pictogram_needs(drawing: Drawing) -> list[Shape]:
    each, *values = drawing.numbers
    names = 0 if _as_themselves(drawing) else _name_width(drawing) + 0.5
    return [(names + 1.15 * max(3, math.ceil(max(values) / each)), 1.15 * (len(values) + (each != 1)))]


@draws("pictogram", _pictogram_needs)
def _pictogram(pen: Pen, drawing: Drawing) -> None:
    each, *values = drawing.numbers
    box = pen.box.shaped(*_pictogram_needs(drawing)[0])
    rows = box.cells(1, len(values) + (each != 1))
    side = rows[0].height
    names = 0 if _as_themselves(drawing) else (_name_width(drawing) + 0.5) * side / 1.15
    for row, value, name in zip(rows, values, drawing.labels, strict=False):
        pen.rectangle(row, "", pen.inks.grid, 0.7)
        if names:
            draw_name(pen, row._replace(width=names).inset(0.05 * side), name, side / 1.15 / pen.size)
        for number in range(math.ceil(value / each)):
            cell = Box(row.left + names + number * side, row.top, side, side).inset(0.1 * side)
            if names:
                pen.sector(
                    cell.middle, cell.width / 2, 90, 450 if number + 1 <= value / each else 270, pen.inks.gold
                )
            else:
                draw_thing(pen, cell, name)
    if each != 1:
        x, y = rows[-1].middle
        pen.circle((x - 0.9 * side, y + 0.05 * side), 0.4 * side, pen.inks.gold)
        pen.text(
            (x - 0.3 * side, y + 0.05 * side), f"= {written(each)}", side / 1.15 / pen.size, align="left"
        )


def _bundles(drawing: Drawing) -> tuple[int, int]:
    count = math.ceil(drawing.numbers[0] / 5)
    return (count, 1) if count <= 4 else (math.ceil(count / 2), 2)


@draws("tally", lambda drawing: [(2 * _bundles(drawing)[0], 1.7 * _bundles(drawing)[1])])
def _tally(pen: Pen, drawing: Drawing) -> None:
    (across, down), count = _bundles(drawing), int(drawing.numbers[0])
    for number, cell in enumerate(pen.box.shaped(2 * across, 1.7 * down).cells(across, down)):
        left = count - 5 * number
        strokes = [
            (cell.at(0.23 + 0.18 * n, 0.12), cell.at(0.23 + 0.18 * n, 0.88)) for n in range(min(left, 4))
        ]
        pen.lines(strokes + [(cell.at(0.1, 0.75), cell.at(0.9, 0.25))] * (left >= 5), weight=1.4)


@draws("spinner", lambda drawing: [(side := max(5.6, 2.8 * _name_width(drawing)), side)])
def _spinner(pen: Pen, drawing: Drawing) -> None:
    pointer, *shares = drawing.numbers
    centre, radius = pen.box.middle, pen.box.shaped(1, 1).width / 2
    inks = (pen.inks.gold, pen.inks.area, pen.inks.green, pen.inks.paper, pen.inks.blue)
    fills = dict(zip(dict.fromkeys(drawing.labels), cycle(inks), strict=False))
    for end, share, label in zip(accumulate(shares), shares, drawing.labels, strict=True):
        start, size = 90 - 360 * end / sum(shares), 360 * share / sum(shares)
        pen.sector(centre, radius, start, start + size, pen.inks.paper if is_a_thing(label) else fills[label])
        side = radius * min(0.45, size / 100) * (1 if is_a_thing(label) else 1.6)
        place = Box(*towards(centre, start + size / 2, (0.68 if size < 80 else 0.58) * radius), 0, 0)
        draw_name(pen, place.centred(side, side), label, 1.2)
    if pointer:  # it rests on a line, so as to favour no sector
        pen.line([towards(centre, 270, 0.15 * radius), towards(centre, 90, 0.35 * radius)], weight=2.2)
        pen.arrowhead(towards(centre, 90, 0.5 * radius), 90, length=0.5)
        pen.circle(centre, 0.08 * radius, pen.inks.ink)


def _packed(drawing: Drawing) -> tuple[int, int]:
    count = int(sum(drawing.numbers))
    rows = 2 if count <= 6 else 3 if count <= 15 else 4
    return max(2, math.ceil(count / rows)), rows


@draws("bag", lambda drawing: [(1.1 * _packed(drawing)[0] + 1.2, 1.1 * _packed(drawing)[1] + 1.6)])
def _bag(pen: Pen, drawing: Drawing) -> None:
    across, down = _packed(drawing)
    box = pen.box.shaped(1.1 * across + 1.2, 1.1 * down + 1.6)
    unit = box.width / (1.1 * across + 1.2)
    sack, x = box.less(top=0.7 * unit), box.middle[0]
    frill = ((-0.5, 0.75), (-1, 0), (-0.3, 0.2), (0, 0), (0.3, 0.2), (1, 0), (0.5, 0.75))
    pen.polygon(((x + a * unit, box.top + d * unit) for a, d in frill), pen.inks.grid)
    pen.rectangle(sack, pen.inks.paper, radius=1.1 * unit)
    pen.line([(x - 0.6 * unit, sack.top), (x + 0.6 * unit, sack.top)], pen.inks.guide, 2.4)
    names = [
        name for name, count in zip(drawing.labels, drawing.numbers, strict=True) for _ in range(int(count))
    ]
    random.Random(len(names)).shuffle(names)
    cells = sack.centred(1.1 * across * unit, 1.1 * down * unit).cells(across, down)
    for cell, name in zip(reversed(cells), names, strict=False):
        draw_thing(pen, cell.inset(0.05 * unit), name)
