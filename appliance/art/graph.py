"""A question's graph. Its labels are placed but not drawn: each medium has its own way with text."""

from dataclasses import dataclass
from typing import TypeAlias

from appliance.art.svg import svg
from appliance.questions.blocks import Graph, Line, Point

Label: TypeAlias = tuple[float, str]  # how far across or down, and the text

LABEL_WIDTH, LABEL_HEIGHT = 26, 14


@dataclass(frozen=True)
class Inks:
    """CSS colours. The defaults are for white paper."""

    paper: str = "#ffffff"
    curve: str = "#0064aa"
    area: str = "#cfe2f0"
    guide: str = "#b0321e"
    axis: str = "#5c656e"
    grid: str = "#dee0e2"


@dataclass(frozen=True)
class Plot:
    svg: str
    x_labels: tuple[Label, ...]
    y_labels: tuple[Label, ...]


def plot(graph: Graph, width: float, height: float, inks: Inks) -> Plot:
    (left, right), (bottom, top) = graph.x_range, graph.y_range

    def at(point: Point) -> Point:
        x, y = (point[0] - left) / (right - left), (top - point[1]) / (top - bottom)
        return 4 + x * (width - 8), 4 + y * (height - 8)

    def path(line: Line, style: str) -> str:
        points = " ".join("{:.1f},{:.1f}".format(*at(point)) for point in line)
        return f'<polyline points="{points}" stroke-linejoin="round" stroke-linecap="round" {style}/>'

    def spot(point: Point, fill: str) -> str:
        x, y = at(point)
        rim = f'stroke="{inks.curve}" stroke-width="1.5"'
        return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="3" fill="{fill}" {rim}/>'

    axis = f'fill="none" stroke="{inks.axis}" stroke-width="0.8"'
    faint = f'fill="none" stroke="{inks.grid}" stroke-width="0.8"'
    parts = [
        *(path(area, f'fill="{inks.area}"') for area in graph.areas),
        *(path(((x, bottom), (x, top)), faint) for x, _ in graph.x_marks),
        *(path(((left, y), (right, y)), faint) for y, _ in graph.y_marks),
        path(((left, 0), (right, 0)), axis) if bottom <= 0 <= top else "",
        path(((0, bottom), (0, top)), axis) if left <= 0 <= right else "",
        *(path(line, f'fill="none" stroke="{inks.guide}" stroke-dasharray="4 3"') for line in graph.guides),
        *(path(line, f'fill="none" stroke="{inks.curve}" stroke-width="2"') for line in graph.curves),
        *(spot(point, inks.paper) for point in graph.holes),
        *(spot(point, inks.curve) for point in graph.dots),
    ]
    return Plot(
        svg("".join(parts), width, height),
        _spaced([(at((x, 0))[0], label) for x, label in graph.x_marks], LABEL_WIDTH),
        _spaced([(at((0, y))[1], label) for y, label in graph.y_marks], LABEL_HEIGHT),
    )


def _spaced(labels: list[Label], room: float) -> tuple[Label, ...]:
    """The labels, less any that would run into an earlier one."""
    kept: list[Label] = []
    for label in labels:
        if all(abs(label[0] - place) >= room for place, _ in kept):
            kept.append(label)
    return tuple(kept)
