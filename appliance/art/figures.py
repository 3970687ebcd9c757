"""A graph or a drawing at any size, and the room that each figure needs."""

import math
from collections.abc import Sequence
from functools import lru_cache

from appliance.art.drawings import Shape, artists
from appliance.art.graph import draw_graph, graph_needs
from appliance.art.pen import Inks, Pen, Sketch
from appliance.questions.blocks import Drawing, Graph, Picture

_PICTURE = 44.0  # square ems


def known(drawing: Drawing) -> bool:
    """A journal may hold a drawing that a maker has since removed. Its text is shown instead."""
    return drawing.name in artists()


def needs(figure: Graph | Drawing | Picture) -> Sequence[Shape]:
    """The least boxes in which it reads well, in ems of its labels. Any one will do."""
    match figure:
        case Graph():
            return [graph_needs(figure)]
        case Drawing():
            return artists()[figure.name].needs(figure)
        case Picture():
            width = math.sqrt(_PICTURE * figure.width / figure.height)
            return [(width, _PICTURE / width)]


def size_within(shapes: Sequence[Shape], width: float, height: float) -> float:
    return max(min(width / across, height / down) for across, down in shapes)


@lru_cache(maxsize=48)
def sketch(figure: Graph | Drawing, width: float, height: float, size: float, inks: Inks) -> Sketch:
    """With labels of this size, or as much smaller as the room demands."""
    pen = Pen(width, height, min(size, size_within(needs(figure), width, height)), inks)
    if isinstance(figure, Graph):
        draw_graph(pen, figure)
    else:
        artists()[figure.name].draw(pen, figure)
    return pen.sketch()
