"""Drawings side by side, with signs between them."""

from appliance.art.drawings import Shape, artists, draws, fitted
from appliance.art.drawings.things import draw_gap
from appliance.art.geometry import Box
from appliance.art.pen import Pen, width_of
from appliance.questions.blocks import Drawing
from appliance.questions.drawings.counting import parts_of

_BETWEEN = 0.4  # ems


@draws(
    "sign",
    lambda drawing: [(1.5 if drawing.labels[0] == "?" else 1.15 * width_of(drawing.labels[0]) + 0.1, 1.5)],
)
def _sign(pen: Pen, drawing: Drawing) -> None:
    if drawing.labels[0] == "?":
        box = pen.box.shaped(1, 1)
        draw_gap(pen, box.inset(0.07 * box.width))
    else:
        pen.text(pen.box.middle, drawing.labels[0], pen.box.height / 1.3 / pen.size)


def _rows(drawing: Drawing) -> dict[Shape, list[Shape]]:
    """For each height that a part could have, the narrowest that every part can then be."""
    needs = [artists()[part.name].needs(part) for part in parts_of(drawing)]
    ways = {}
    for height in sorted({down for shapes in needs for _, down in shapes}):
        if all(fitting := [[shape for shape in shapes if shape[1] <= height] for shapes in needs]):
            chosen = list(map(min, fitting))
            ways[sum(across + _BETWEEN for across, _ in chosen) + _gaps(drawing), height] = chosen
    return ways


def _gaps(drawing: Drawing) -> float:
    """Pictures with no sign between them need more room to be told apart."""
    names = [part.name for part in parts_of(drawing)]
    return -_BETWEEN + (0 if "sign" in names else 0.7 * (len(names) - 1))


@draws("row", lambda drawing: list(_rows(drawing)))
def _row(pen: Pen, drawing: Drawing) -> None:
    ways, parts = _rows(drawing), parts_of(drawing)
    shape, box = fitted(pen.box, list(ways))
    zoom, left, outer = box.width / shape[0], box.left, pen.box
    signs = any(part.name == "sign" for part in parts)
    for part, (across, down) in zip(parts, ways[shape], strict=True):
        top = box.top + (box.height - down * zoom) * (0.5 if signs else 1)
        pen.box = Box(left, top, across * zoom, down * zoom)
        artists()[part.name].draw(pen, part)
        left += (across + _BETWEEN + (0 if signs else 0.7)) * zoom
    pen.box = outer
