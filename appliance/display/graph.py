"""The graph beside a solution."""

from appliance.art.graph import LABEL_HEIGHT, LABEL_WIDTH, Inks, plot
from appliance.display.drawing.canvas import Canvas
from appliance.display.drawing.theme import BAD_INK, BLUE_INK, FAINT_INK, PAPER, css, mix
from appliance.questions.blocks import Graph

_LABEL = 11.0
_INKS = Inks(
    paper=css(PAPER),
    curve=css(BLUE_INK),
    area=css(mix(PAPER, BLUE_INK, 0.25)),
    guide=css(BAD_INK),
    axis=css(FAINT_INK),
    grid=css(mix(PAPER, FAINT_INK, 0.2)),
)


def draw_graph(canvas: Canvas, graph: Graph) -> None:
    foot, canvas = canvas.cut_bottom(_LABEL + 3, 1)
    side, area = canvas.cut_left(20 if graph.y_marks else 0, 2)
    drawn = plot(graph, area.width, area.height, _INKS)
    area.drawing(drawn.svg)
    for x, label in drawn.x_labels:
        left = min(max(x + foot.width - area.width - LABEL_WIDTH / 2, 0), foot.width - LABEL_WIDTH)
        foot.part(left, 0, LABEL_WIDTH, foot.height).text(label, _LABEL, FAINT_INK, wrap=False)
    for y, label in drawn.y_labels:
        place = side.part(0, y - LABEL_HEIGHT / 2, side.width, LABEL_HEIGHT)
        place.text(label, _LABEL, FAINT_INK, align="right", wrap=False)
