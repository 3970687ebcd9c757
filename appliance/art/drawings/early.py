"""Pictures that ask and explain without words."""

from appliance.art.drawings import Shape, draws, fitted
from appliance.art.drawings.things import draw_thing
from appliance.art.geometry import Box
from appliance.art.pen import Pen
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
