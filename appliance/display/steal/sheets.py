"""The question and its worked solution, on paper."""

from appliance.display import widgets
from appliance.display.blocks import draw_body, draw_steps
from appliance.display.drawing.canvas import Canvas
from appliance.display.drawing.theme import BAD_INK, BLUE_INK, FAINT_INK, INK, PAPER, ROWS, mix
from appliance.display.figures import draw_graph
from appliance.maths.answers import SKULL, spoken
from appliance.questions.question import Difficulty
from appliance.rules.seats import NAMES, Seat
from appliance.table.steal.scene import StealScene

_BRIEF = 125  # characters of a question that can stand beside its answer


def draw_question(canvas: Canvas, scene: StealScene, caption: str, *, mine: bool) -> None:
    question, size = scene.state.asked, min(20, max(12, canvas.height / 11))
    widgets.panel(canvas, scene.turn if mine else None, PAPER)
    canvas = canvas.inset(9, 5)
    tried = [spoken(attempt.card) for attempt in scene.state.tries if attempt.card]
    tried_text = f"Tried: {', '.join(tried)}" if tried else ""
    if question.body:
        _body(canvas, scene, size, caption, tried_text)
        return
    head, canvas = canvas.cut_top(size * 1.35, 1)
    if scene.difficulty:
        tag, head = head.cut_right(size * 4.4)
        _tag(tag, scene.difficulty)
    if canvas.height < 75:  # this is the answering seat's own copy, above the grid
        head.text(tried_text or (question.prompt if question.latex else ""), size, FAINT_INK, align="left")
    else:
        head.text(question.prompt if question.latex else "", size, FAINT_INK, align="left")
        foot, canvas = canvas.cut_bottom(size * 1.25, 1)
        _foot(foot, size, caption, tried_text)
    if question.latex:
        canvas.inset(canvas.width / 40, 0).formula(question.latex, max(30, min(64, canvas.height / 3.5)))
    else:
        canvas.text(question.prompt, 30, INK)


def _body(canvas: Canvas, scene: StealScene, size: float, caption: str, tried: str) -> None:
    """Words and figures need the height, so the rest shares one line, or on a low sheet keeps to the side."""
    if canvas.height >= 95:
        foot, canvas = canvas.cut_bottom(size * 1.3, 2)
        if scene.difficulty:
            tag, foot = foot.cut_right(size * 4.4)
            _tag(tag, scene.difficulty)
        _foot(foot, size, caption, tried)
    elif tried:
        side, canvas = canvas.cut_right(44)
        side.text(tried, size, BAD_INK, "bold")
    draw_body(canvas, scene.state.asked.blocks, max(22, min(40, canvas.height / 6)))


def _foot(foot: Canvas, size: float, caption: str, tried: str) -> None:
    if tried:
        place, foot = foot.cut_right(foot.text_width(tried, size, "bold") + 2)
        place.text(tried, size, BAD_INK, "bold", wrap=False)
    if foot.width > 80:
        foot.text(caption, size, FAINT_INK, align="left", wrap=False)


def _tag(canvas: Canvas, difficulty: Difficulty) -> None:
    canvas.box(ROWS[difficulty], canvas.height / 2)
    canvas.inset(4, 0).text(difficulty.title(), canvas.height * 0.72, INK, "bold", wrap=False)


def draw_solution(canvas: Canvas, scene: StealScene, seats: tuple[Seat, ...], method: str) -> None:
    question, size = scene.state.asked, min(22, max(12, canvas.height / 20))
    is_wide = canvas.width > 1.5 * canvas.height
    if slip := _slip(scene, seats):  # first, so that it has the whole width even beside a figure
        foot, canvas = canvas.cut_bottom(size * 1.4, 2)
        foot.text(slip, size, BAD_INK, "bold")
    if question.latex and not question.body:
        head, canvas = canvas.cut_top(size * 3.2)
        asked, head = head.columns((1, 1) if method or question.card == SKULL else (3, 2), 8)
        asked.formula(question.latex, size * 1.3, align="left")
    elif is_wide and question.body and not question.figure and len(question.prompt) <= _BRIEF:
        head, canvas = canvas.cut_top(size * 4.6, 2)
        asked, head = head.columns((3, 2), 8)
        draw_body(asked, question.blocks, max(18, size), centred=False)
        head = head.cut_top(size * 3.2)[0]
    else:
        beside = question.figure and is_wide
        asked, canvas = (
            canvas.cut_left(canvas.width * 0.45, 10)
            if beside
            else canvas.cut_top(canvas.height * (0.42 if question.figure else 0.32))
        )
        draw_body(asked, question.blocks, max(18, size * 1.1), centred=bool(question.figure))
        head, canvas = canvas.cut_top(size * (3.2 if method else 2))
    _answer(head, scene, size, method)
    if question.graph and not question.figure:
        wide = canvas.width > canvas.height
        plot, canvas = (
            canvas.cut_right(canvas.width * 0.28) if wide else canvas.cut_bottom(canvas.height * 0.35)
        )
        draw_graph(plot.within(plot.height * 1.5, plot.width * 1.3), question.graph)
    if question.steps:
        draw_steps(canvas, question.steps, max(size, 16))
    elif question.verified:
        canvas.text("This answer was checked by two methods.", size, FAINT_INK)


def _answer(answer: Canvas, scene: StealScene, size: float, method: str) -> None:
    question = scene.state.asked
    answer.box(mix(PAPER, BLUE_INK, 0.13), 8)
    answer = answer.inset(6, 1)
    if question.card == SKULL and question.value:
        value, answer = answer.cut_right(answer.width * 0.27)
        value.formula(question.value, size * 1.7, BLUE_INK)
    if method:
        answer, below = answer.rows((3, 2), 0)
        below.text(method, size * 0.9, FAINT_INK)
    answer.text(scene.headline, size * 1.6, BLUE_INK, "title")


def _slip(scene: StealScene, seats: tuple[Seat, ...]) -> str:
    """Why a wrong answer was wrong, where that is known: the reader's own first."""
    if not scene.state.asked.for_readers:
        return ""
    tries = sorted(scene.state.tries, key=lambda attempt: attempt.seat not in seats)
    slips = [(attempt.seat, scene.state.asked.slip(attempt.card)) for attempt in tries if not attempt.right]
    return next((f"{NAMES[seat]}: {reason}" for seat, reason in slips if reason), "")
