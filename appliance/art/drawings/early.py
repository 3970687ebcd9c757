"""Pictures that ask and explain without words."""

from dataclasses import replace

from appliance.art.drawings import Shape, artists, draws, fitted
from appliance.art.drawings.diagram import fit
from appliance.art.drawings.solids import outline
from appliance.art.drawings.things import draw_thing
from appliance.art.geometry import Box, arc, towards
from appliance.art.pen import Pen
from appliance.art.svg import hole
from appliance.questions.blocks import Drawing

_CELL = (1.5, 2.7)  # a thing over its number


def _tag(pen: Pen, box: Box, number: int, *, last: bool) -> None:
    """The last number said is how many there are, so it is ringed."""
    side = min(box.width, box.height)
    if last:
        pen.circle(box.middle, 0.54 * side, pen.inks.gold, weight=0.7)
    pen.text(box.middle, str(number), 0.78 * side / pen.size)


def _lines(drawing: Drawing) -> dict[Shape, tuple[int, int]]:
    count = int(sum(drawing.numbers))
    ways = [(min(count, across), -(-count // across)) for across in (10, 5) if count <= 2 * across]
    return {(across * _CELL[0], down * _CELL[1]): (across, down) for across, down in ways}


@draws("counted", lambda drawing: list(_lines(drawing)))
def _counted(pen: Pen, drawing: Drawing) -> None:
    count, crossed = map(int, drawing.numbers)
    shape, box = fitted(pen.box, list(_lines(drawing)))
    box = box.within(2 * pen.size * shape[0], 2 * pen.size * shape[1])
    for number, cell in enumerate(box.cells(*_lines(drawing)[shape])[: count + crossed], start=1):
        side = cell.width
        draw_thing(
            pen, cell._replace(height=side).inset(0.06 * side), drawing.labels[0], crossed=number > count
        )
        if number <= count:
            _tag(pen, cell.less(top=side).inset(0.02 * side), number, last=number == count)


def _as_a_row(drawing: Drawing) -> Drawing:
    return replace(drawing, name="row")


@draws("boxed", lambda drawing: [(a + 0.7, d + 0.6) for a, d in artists()["row"].needs(_as_a_row(drawing))])
def _boxed(pen: Pen, drawing: Drawing) -> None:
    outer = pen.box
    shape, card = fitted(outer, artists()["boxed"].needs(drawing))
    unit = card.width / shape[0]
    pen.rectangle(card, "#ffffff", pen.inks.curve, radius=0.45 * unit)
    pen.box = card.less(0.35 * unit, 0.3 * unit, 0.35 * unit, 0.3 * unit)
    artists()["row"].draw(pen, _as_a_row(drawing))
    pen.box = outer


# On a square of 100. The spots are the left wing's, and the right wing mirrors them.
_LEGS = "M18 38L5 30M11 60H1M17 81L6 91M82 38L95 30M89 60H99M83 81L94 91M43 12Q40 3 32 3M57 12Q60 3 68 3"
_SPOTS = (
    (),
    ((30, 59),),
    ((32, 44), (32, 74)),
    ((37, 38), (23, 59), (37, 80)),
    ((37, 35), (23, 50), (23, 69), (37, 84)),
    ((39, 35), (22, 47), (37, 59), (22, 71), (39, 83)),
    ((40, 32), (23, 48), (40, 50), (23, 69), (40, 68), (40, 86)),
    ((40, 32), (25, 42), (40, 50), (20, 59), (40, 68), (25, 76), (40, 86)),
)


@draws("ladybird", (3.8, 3.8))
def _ladybird(pen: Pen, drawing: Drawing) -> None:
    box, inks = pen.box.shaped(1, 1), pen.inks
    pen.icon(
        box, [(_LEGS, ""), (hole(50, 25, 16), inks.ink), (hole(50, 59, 39), inks.red), ("M50 21V97", "")]
    )
    for side, count in zip((1, -1), drawing.numbers, strict=True):
        pen.circle(box.at(0.5 - 0.065 * side, 0.145), 0.028 * box.width, "#ffffff", "")
        for x, y in _SPOTS[int(count)]:
            pen.circle(box.at(0.5 + side * (x - 50) / 100, y / 100), 0.058 * box.width, inks.ink, "")


@draws("corners", lambda drawing: [(5.6, 5.2) if drawing.numbers[1] else (3, 2.6)])
def _corners(pen: Pen, drawing: Drawing) -> None:
    turn, numbered = drawing.numbers
    outer, points = pen.box, outline(drawing.labels[0], turn)
    radius = min(outer.width, outer.height) * (0.11 if numbered else 0.085)
    pen.box = outer.inset(1.1 * radius)
    places = list(map(fit(pen, points), points))
    pen.box = outer
    pen.polygon(places, pen.inks.gold, weight=1.3)
    for number, place in enumerate(places, start=1):
        is_filled = number == len(places) or not numbered
        pen.circle(place, radius, pen.inks.red if is_filled else "#ffffff", weight=0.8)
        if numbered:
            pen.text(place, str(number), 1.6 * radius / pen.size, "#ffffff" if is_filled else "")


@draws("clock-read", (10.6, 6.2))
def _clock_read(pen: Pen, drawing: Drawing) -> None:
    (hour, minute), outer, inks = drawing.numbers, pen.box, pen.inks
    box = outer.shaped(10.6, 6.2)
    unit = box.height / 6.2
    pen.box = face = box._replace(width=box.height).inset(0.3 * unit)
    artists()["clock"].draw(pen, drawing)
    pen.box, radius = outer, face.width / 2
    if radius >= 30:  # a smaller face has no numbers
        pen.circle(towards(face.middle, 90 - 30 * hour, 0.74 * radius), 0.2 * radius, "", inks.guide, 1.2)
    if minute:
        reach = radius + 0.18 * unit
        pen.line(arc(face.middle, reach, reach, 90, 90 - 6 * minute), inks.curve, 0.22 * unit / pen.thickness)
    x, y, scale = box.left + 8.5 * unit, box.middle[1], 1.6 * unit / pen.size
    pen.text((x - 0.27 * unit, y), f"{hour:.0f}", scale, inks.guide, "right")
    pen.text((x, y), ":", scale)
    pen.text((x + 0.27 * unit, y), f"{minute:02.0f}", scale, inks.curve, "left")
