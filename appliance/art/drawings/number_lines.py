"""Number lines, and the charts and rulers that stand on one."""

import math
import re
from collections import Counter
from collections.abc import Callable, Sequence

from appliance.art.drawings import Shape, draws
from appliance.art.drawings.measures import draw_pencil
from appliance.art.geometry import Box, arc
from appliance.art.graph import thinned
from appliance.art.pen import Pen, width_of
from appliance.questions.blocks import Drawing
from appliance.questions.drawings.labels import written
from appliance.questions.drawings.measures import Mark

_FRACTION = re.compile(r"(−?)(\d+)/(\d+)")
_OVER = 1.1  # ems, for the arrow above a pencil
Across = Callable[[float], float]


def _width(label: str) -> float:
    parts = _FRACTION.fullmatch(label)
    return max(width_of(parts[2]), width_of(parts[3])) + 0.6 * len(parts[1]) if parts else width_of(label)


def _number(pen: Pen, x: float, top: float, label: str, scale: float) -> None:
    size = pen.size * scale
    if not (parts := _FRACTION.fullmatch(label)):
        pen.text((x, top + 0.5 * size), label, scale)
        return
    half = _width(label.lstrip("−")) * size / 2
    pen.text((x - half - 0.1 * size, top + 0.95 * size), parts[1], scale, align="right")
    pen.text((x, top + 0.45 * size), parts[2], scale)
    pen.line([(x - half, top + 0.95 * size), (x + half, top + 0.95 * size)], weight=0.8)
    pen.text((x, top + 1.47 * size), parts[3], scale)


def _axis(
    pen: Pen, box: Box, y: float, ticks: Sequence[float], labels: Sequence[tuple[float, str]]
) -> Across:
    """Returns where each value lies."""
    margin = max([0.55, *(_width(label) / 2 for _, label in labels)]) * pen.size

    def across(value: float) -> float:
        return box.left + margin + (box.width - 2 * margin) * (value - ticks[0]) / (ticks[-1] - ticks[0] or 1)

    scale, shown = thinned(labels, across, lambda label: (_width(label) + 0.3) * pen.size)
    pen.line([(box.left, y), (box.right, y)])
    for x in map(across, ticks):
        reach = pen.size * (0.32 if any(abs(x - place) < 0.1 for place, _ in shown) else 0.2)
        pen.line([(x, y - reach), (x, y + reach)], weight=0.9)
    for x, label in shown:
        _number(pen, x, y + 0.4 * pen.size, label, scale)
    return across


def _ticks(start: float, end: float, step: float) -> list[float]:
    count = round((end - start) / step)
    return [start + (end - start) * n / count for n in range(count + 1)]


def _marks(drawing: Drawing) -> list[tuple[float, float, float, str]]:
    rest = drawing.numbers[3:]
    return list(zip(rest[::3], rest[1::3], rest[2::3], drawing.labels, strict=True))


def _heights(drawing: Drawing) -> tuple[float, float]:
    """Above the line and below it."""
    marks = _marks(drawing)
    above = [1.9 if label else 1.1 for kind, *_, label in marks if kind in (Mark.JUMP, Mark.ARROW)]
    stacked = any(_FRACTION.fullmatch(label) for kind, *_, label in marks if kind == Mark.LABEL)
    return max(above, default=0.45), 2.35 if stacked else 1.4


def _line_needs(drawing: Drawing) -> list[Shape]:
    numbers = sum(_width(label) + 0.3 for kind, *_, label in _marks(drawing) if kind == Mark.LABEL)
    steps = len(_ticks(*drawing.numbers[:3]))
    return [(min(17, max(0.7 * steps + 0.8, numbers + 0.8)), sum(_heights(drawing)))]


@draws("number-line", _line_needs)
def _number_line(pen: Pen, drawing: Drawing) -> None:
    size, inks, marks, (above, below) = pen.size, pen.inks, _marks(drawing), _heights(drawing)
    box = pen.box.within(math.inf, (above + below) * size)
    y, ticks = box.top + above * size, _ticks(*drawing.numbers[:3])
    across = _axis(pen, box, y, ticks, [(at, label) for kind, at, _, label in marks if kind == Mark.LABEL])
    for kind, at, to, label in marks:
        x, end = (min(max(across(value), box.left), box.right) for value in (at, to))
        if kind == Mark.STRETCH:
            x, end = box.left if at < ticks[0] else x, box.right if to > ticks[-1] else end
            for tip, way in ((x, 180), (end, 0)):
                if tip in (box.left, box.right):
                    pen.arrowhead((tip, y), way, inks.curve, 0.7)
            pen.line([(max(x, box.left + size / 2), y), (min(end, box.right - size / 2), y)], inks.curve, 3)
        elif kind in (Mark.DOT, Mark.RING):
            pen.circle((x, y), 0.3 * size, inks.curve if kind == Mark.DOT else inks.paper, inks.curve, 1.3)
        elif kind == Mark.ARROW:
            pen.line([(x, y - 0.95 * size), (x, y - 0.4 * size)], inks.guide, 1.4)
            pen.arrowhead((x, y - 0.22 * size), 270, inks.guide)
            pen.text((x, y - 1.45 * size), label, colour=inks.guide)
        elif kind == Mark.JUMP and x != end:
            rise = min(0.8 * size, 0.6 * abs(end - x))
            pen.line(arc(((x + end) / 2, y - 0.15 * size), abs(end - x) / 2, rise, 0, 180), inks.curve, 1.2)
            lean = min(45, 12 * abs(end - x) / size)
            pen.arrowhead((end, y - 0.1 * size), 270 + math.copysign(lean, end - x), inks.curve, 0.38)
            colour = "" if "?" in label else inks.curve
            pen.inside(Box(min(x, end), y - rise - 1.2 * size, abs(end - x), size), label, colour=colour)


def _dot_needs(drawing: Drawing) -> list[Shape]:
    values = drawing.numbers
    return [(1.35 * (max(values) - min(values) + 1.6), 1.8 + 0.7 * max(Counter(values).values()))]


@draws("dot-plot", _dot_needs)
def _dot_plot(pen: Pen, drawing: Drawing) -> None:
    counts, box = Counter(drawing.numbers), pen.box.shaped(*_dot_needs(drawing)[0])
    ticks = range(int(min(counts)), int(max(counts)) + 1)
    y = box.bottom - 1.4 * pen.size
    across = _axis(pen, box, y, ticks, [(tick, written(tick)) for tick in ticks])
    step = min((y - box.top - 0.4 * pen.size) / max(counts.values()), 1.1 * pen.size)
    for value, count in counts.items():
        for level in range(count):
            pen.circle(
                (across(value), y - 0.4 * pen.size - (level + 0.5) * step),
                0.4 * step,
                pen.inks.blue,
                weight=0.6,
            )


@draws("box-plot", (13, 3.4))
def _box_plot(pen: Pen, drawing: Drawing) -> None:
    box, ticks = pen.box.within(math.inf, 4 * pen.size), _ticks(*drawing.numbers[:3])
    y = box.bottom - 1.4 * pen.size
    across = _axis(pen, box, y, ticks, [(tick, written(tick)) for tick in ticks])
    pen.lines(
        [[(across(tick), box.top), (across(tick), y - 0.3 * pen.size)] for tick in ticks], pen.inks.grid, 0.7
    )
    least, lower, median, upper, most = map(across, drawing.numbers[3:])
    body = Box(lower, box.top, upper - lower, y - box.top - 0.5 * pen.size)
    pen.line([(least, body.middle[1]), (most, body.middle[1])])
    pen.rectangle(body, pen.inks.area)
    pen.lines([[(x, body.top), (x, body.bottom)] for x in (least, median, most)], weight=1.3)


def _ruler_needs(drawing: Drawing) -> list[Shape]:
    return [(min(17, 1.2 * drawing.numbers[2] + 2), 3.3 + _OVER * bool(drawing.labels[1]))]


@draws("ruler", _ruler_needs)
def _ruler(pen: Pen, drawing: Drawing) -> None:
    start, length, up_to, ticks = drawing.numbers
    size, (unit, over) = pen.size, drawing.labels
    whole = pen.box.within(math.inf, (3.5 + _OVER * bool(over)) * size)
    box = whole.less(top=_OVER * bool(over) * size)
    rule = box.less(top=box.height - 1.85 * size)
    scale = rule.less(0.5 * size, 0, (0.75 + (width_of(unit) + 0.2) * bool(unit)) * size)

    def across(value: float) -> float:
        return scale.at(value / up_to, 0)[0]

    if over:
        y, middle = whole.top + 0.7 * size, across(start + length / 2)
        pen.text((middle, y), over, 1.3, pen.inks.guide)
        for end, way in ((across(start), -1), (across(start + length), 1)):
            pen.line([(middle + way * (0.65 * width_of(over) + 0.2) * size, y), (end, y)], pen.inks.guide)
            pen.arrowhead((end, y), 90 - 90 * way, pen.inks.guide)
    pen.rectangle(rule, pen.inks.gold, radius=0.12 * size)
    for tick in range(int(up_to * ticks) + 1):
        reach = 0.6 if tick % ticks == 0 else 0.45 if 2 * tick % ticks == 0 else 0.3
        pen.line(
            [(across(tick / ticks), rule.top), (across(tick / ticks), rule.top + reach * size)], weight=0.7
        )
    shrink, shown = thinned(
        [(n, str(n)) for n in range(int(up_to) + 1)], across, lambda n: (width_of(n) + 0.2) * size
    )
    for x, label in shown:
        _number(pen, x, rule.top + 0.7 * size, label, shrink)
    pen.text((rule.right - 0.15 * size, rule.top + 1.2 * size), unit, align="right")
    left, right = across(start), across(start + length)
    pen.lines([[(x, box.top), (x, rule.top)] for x in (left, right)], pen.inks.axis, 0.6)
    draw_pencil(pen, Box(left, rule.top - 1.15 * size, right - left, 0.9 * size), pen.inks.blue)
