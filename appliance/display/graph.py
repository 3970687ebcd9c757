"""The graph beside a solution."""

from appliance.display.canvas import Canvas
from appliance.display.sprites import svg
from appliance.display.theme import BAD_INK, BLUE_INK, FAINT_INK, PAPER, css, mix
from appliance.questions.question import Graph, Line, Point

_LABEL = 11.0


def draw_graph(canvas: Canvas, graph: Graph) -> None:
    foot, canvas = canvas.cut_bottom(_LABEL + 3, 1)
    side, plot = canvas.cut_left(20 if graph.y_marks else 0, 2)
    (left, right), (bottom, top) = graph.x_range, graph.y_range

    def at(point: Point) -> Point:
        x, y = (point[0] - left) / (right - left), (top - point[1]) / (top - bottom)
        return 4 + x * (plot.width - 8), 4 + y * (plot.height - 8)

    def path(line: Line, style: str) -> str:
        points = " ".join("{:.1f},{:.1f}".format(*at(point)) for point in line)
        return f'<polyline points="{points}" stroke-linejoin="round" stroke-linecap="round" {style}/>'

    def spot(point: Point, fill: str) -> str:
        x, y = at(point)
        rim = f'stroke="{css(BLUE_INK)}" stroke-width="1.5"'
        return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="3" fill="{fill}" {rim}/>'

    axis = f'fill="none" stroke="{css(FAINT_INK)}" stroke-width="0.8"'
    faint = f'fill="none" stroke="{css(mix(PAPER, FAINT_INK, 0.2))}" stroke-width="0.8"'
    parts = [
        *(path(area, f'fill="{css(mix(PAPER, BLUE_INK, 0.25))}"') for area in graph.areas),
        *(path(((x, bottom), (x, top)), faint) for x, _ in graph.x_marks),
        *(path(((left, y), (right, y)), faint) for y, _ in graph.y_marks),
        path(((left, 0), (right, 0)), axis) if bottom <= 0 <= top else "",
        path(((0, bottom), (0, top)), axis) if left <= 0 <= right else "",
        *(path(line, f'fill="none" stroke="{css(BAD_INK)}" stroke-dasharray="4 3"') for line in graph.guides),
        *(path(line, f'fill="none" stroke="{css(BLUE_INK)}" stroke-width="2"') for line in graph.curves),
        *(spot(point, css(PAPER)) for point in graph.holes),
        *(spot(point, css(BLUE_INK)) for point in graph.dots),
    ]
    plot.drawing(svg("".join(parts), plot.width, plot.height))
    for x, label in _spaced([(at((x, 0))[0], label) for x, label in graph.x_marks], 26):
        middle = min(max(x + foot.width - plot.width, 13), foot.width - 13)
        foot.part(middle - 13, 0, 26, foot.height).text(label, _LABEL, FAINT_INK, wrap=False)
    for y, label in _spaced([(at((0, y))[1], label) for y, label in graph.y_marks], 14):
        side.part(0, y - 7, side.width, 14).text(label, _LABEL, FAINT_INK, align="right", wrap=False)


def _spaced(marks: list[tuple[float, str]], room: float) -> list[tuple[float, str]]:
    """The marks, less any whose label would run into an earlier one's."""
    kept: list[tuple[float, str]] = []
    for mark in marks:
        if all(abs(mark[0] - place) >= room for place, _ in kept):
            kept.append(mark)
    return kept
