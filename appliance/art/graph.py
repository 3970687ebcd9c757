"""A question's graph."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeAlias

from appliance.art.geometry import Box, towards
from appliance.art.pen import Inks, Pen, width_of
from appliance.questions.blocks import Graph, Point

__all__ = ["Inks", "Plot", "draw_graph", "graph_needs", "plot", "thinned"]

Label: TypeAlias = tuple[float, str]  # how far across or down, and the text
Place: TypeAlias = Callable[[Point], Point]

LABEL_WIDTH, LABEL_HEIGHT = 26, 14
_WIDEST, _TALLEST = 1.9, 1.15  # proportions, beyond which a curve looks stretched
_SQUEEZE = 0.8  # numbers shrink this far before any is left out


def graph_needs(graph: Graph) -> tuple[float, float]:
    if not any(label for _, label in (*graph.x_marks, *graph.y_marks, *graph.labels)):
        return 4.2, 3.0
    return 8.0, 5.6


def draw_graph(pen: Pen, graph: Graph) -> None:
    """The numbers go along the edges, where no curve can run through them."""
    size = pen.size
    side = max((width_of(label) + 0.3 for _, label in graph.y_marks if label), default=0) * size
    foot = size * any(label for _, label in graph.x_marks)
    box = pen.box.less(side, 0.4 * size, 0.3 * size, foot).less(left=0.2 * size * (not side))
    if graph.square:
        box = box.shaped(graph.x_range[1] - graph.x_range[0], graph.y_range[1] - graph.y_range[0])
    else:
        box = box.within(box.height * _WIDEST, box.width * _TALLEST)
    at = _placing(graph, box)
    _outlines(pen, graph, at)
    scale, marks = thinned(
        graph.x_marks, lambda x: at((x, 0))[0], lambda text: (width_of(text) + 0.35) * size
    )
    for x, label in marks:
        pen.text((x, box.bottom + 0.62 * size), label, scale, pen.inks.ink)
    scale, marks = thinned(graph.y_marks, lambda y: at((0, y))[1], lambda _: 0.92 * size)
    slack = marks[0][0] - marks[1][0] - 0.92 * scale * size if len(marks) > 1 else size
    lowest = box.bottom - min(0.2 * size, slack)  # clear of the first number along the foot
    for y, label in marks:
        pen.text((box.left - 0.3 * size, min(y, lowest)), label, scale, pen.inks.ink, "right")
    _names(pen, graph, at, box)


def _placing(graph: Graph, box: Box) -> Place:
    (left, right), (bottom, top) = graph.x_range, graph.y_range
    return lambda point: box.at((point[0] - left) / (right - left), (top - point[1]) / (top - bottom))


def _outlines(pen: Pen, graph: Graph, at: Place) -> None:
    (left, right), (bottom, top), inks = graph.x_range, graph.y_range, pen.inks
    for area in graph.areas:
        pen.polygon(map(at, area), inks.area, "")
    pen.lines([(at((x, bottom)), at((x, top))) for x, _ in graph.x_marks], inks.grid, 0.7)
    pen.lines([(at((left, y)), at((right, y))) for y, _ in graph.y_marks], inks.grid, 0.7)
    for area in graph.areas:
        if len(area) <= 5:  # the strips of a Riemann sum, which would merge without their edges
            pen.polygon(map(at, area), "", inks.curve, 0.6)
    if bottom <= 0 <= top:
        pen.line((at((left, 0)), at((right, 0))), inks.axis, 0.95)
    if left <= 0 <= right:
        pen.line((at((0, bottom)), at((0, top))), inks.axis, 0.95)
    pen.lines([list(map(at, dash)) for dash in graph.dashes], inks.curve, 1.1)
    for guide in filter(None, graph.guides):
        pen.line(map(at, guide), inks.guide, dashed=True)
    pen.lines([list(map(at, curve)) for curve in graph.curves if curve], inks.curve, 1.6)
    for points, fill in ((graph.holes, inks.paper), (graph.dots, inks.curve)):
        for point in points:
            pen.circle(at(point), 2.3 * pen.thickness, fill, inks.curve, 1.1)


def thinned(
    marks: Sequence[Label], place: Callable[[float], float], room: Callable[[str], float]
) -> tuple[float, list[Label]]:
    """The labels that fit, and their scale: all, or every second or third, counting from zero."""
    named = sorted(mark for mark in marks if mark[1])
    zero = next((index for index, (value, _) in enumerate(named) if value == 0), 0)
    for stride in range(1, len(named) + 1):
        kept = [(place(value), label) for value, label in named[zero % stride :: stride]]
        gaps = (2 * abs(b - a) / (room(one) + room(other)) for (a, one), (b, other) in pairwise(kept))
        if (scale := min(gaps, default=1)) >= _SQUEEZE:
            return min(scale, 1), kept
    return 1, []


def _names(pen: Pen, graph: Graph, at: Place, box: Box) -> None:
    """Each goes on the side of its point that is furthest from the curves, dots and other names."""
    if not graph.labels:
        return
    busy = [at(point) for point in (*graph.dots, *graph.holes)]
    for line in (*graph.curves, *graph.guides):
        for start, end in pairwise(map(at, line)):
            steps = 1 + int(3 * math.dist(start, end) / pen.size)
            stretch = Box(*start, end[0] - start[0], end[1] - start[1])
            busy += (stretch.at(step / steps, step / steps) for step in range(steps))
    origin = at((0, 0))
    for point, name in graph.labels:
        half = width_of(name) * pen.size / 2

        def clearance(centre: Point, half: float = half) -> float:
            x, y = centre
            edge = min(x - half - box.left, pen.whole.right - x - half, y, box.bottom - y)
            others = (math.hypot(max(abs(x - a) - half, 0), y - b) for a, b in busy)
            on_an_axis = abs(x - origin[0]) < half or abs(y - origin[1]) < 0.4 * pen.size
            room = min(min(others, default=pen.size), 0.55 * pen.size) - 0.15 * pen.size * on_an_axis
            return room if edge >= 0.35 * pen.size else edge - pen.size

        x, y = at(point)
        ways = (towards((0, 0), degrees, 1) for degrees in (50, 130, 310, 230, 90, 270, 0, 180))
        best = max(
            ((x + a * (half + 0.5 * pen.size), y + b * 0.8 * pen.size) for a, b in ways), key=clearance
        )
        pen.text(best, name)
        busy.extend(
            (best[0] + share * half, best[1] + rise * pen.size) for share in (-1, 1) for rise in (-0.3, 0.3)
        )


@dataclass(frozen=True)
class Plot:
    svg: str
    x_labels: tuple[Label, ...]
    y_labels: tuple[Label, ...]


def plot(graph: Graph, width: float, height: float, inks: Inks) -> Plot:
    """The curves alone, for a caller that writes the numbers outside them itself."""
    pen = Pen(width, height, LABEL_HEIGHT, inks)
    at = _placing(graph, pen.whole.inset(4))
    _outlines(pen, graph, at)
    _, across = thinned(graph.x_marks, lambda x: at((x, 0))[0], lambda _: LABEL_WIDTH)
    _, down = thinned(graph.y_marks, lambda y: at((0, y))[1], lambda _: LABEL_HEIGHT)
    return Plot(pen.sketch().svg, tuple(across), tuple(down))
