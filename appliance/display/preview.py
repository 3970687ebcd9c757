"""A whole question as a teacher checks it: its body, and its choices with the right one marked."""

from appliance.display.blocks import choice_size, draw_body, draw_choice
from appliance.display.drawing.canvas import Canvas
from appliance.display.drawing.theme import GOOD, INK, PAPER
from appliance.display.icons import TICK
from appliance.questions.question import Question

_SIZE = 24.0
_MARK = 18.0


def draw_preview(canvas: Canvas, question: Question) -> None:
    if question.choices:
        wide = canvas.width > 2.2 * canvas.height
        choices, canvas = (
            canvas.cut_right(canvas.width * 0.42) if wide else canvas.cut_bottom(canvas.height * 0.42)
        )
        _choices(choices, question)
    canvas.box(PAPER)
    draw_body(canvas.inset(10, 5), question.blocks, _SIZE)


def _choices(canvas: Canvas, question: Question) -> None:
    def room(cell: Canvas) -> Canvas:
        return cell.inset(4, 2).cut_left(_MARK, 2)[1]

    grids = [canvas.grid(len(question.choices), across, 4) for across in (2, 1)]
    sizes = [choice_size(room(grid[0]), question.choices, _SIZE) for grid in grids]
    cells = grids[sizes.index(max(sizes))]
    for number, (choice, cell) in enumerate(zip(question.choices, cells, strict=True)):
        cell.box(GOOD if number == question.answer else PAPER, 8)
        if number == question.answer:
            cell.inset(4, 2).cut_left(_MARK)[0].square().drawing(TICK, INK)
        draw_choice(room(cell), choice, max(sizes))
