"""Function notation, with formulas, tables and graphs."""

import random
from fractions import Fraction

from appliance.maths import tree
from appliance.maths.build import (
    compare,
    equation,
    function_value,
    plus,
    poly,
    x,
    y,
)
from appliance.questions import drawings as draw
from appliance.questions.blocks import Graph
from appliance.questions.drawings.labels import listed
from appliance.questions.families.algebra import causes
from appliance.questions.family import Family, Worked, slip, span
from appliance.questions.question import Question
from appliance.questions.working import called, plain, so, step
from appliance.questions.writing.body import formula, inline, say
from appliance.questions.writing.common_slips import (
    DOUBLED_FOR_SQUARED,
    NEGATIVE_SQUARED,
    SIGN_RULE,
)
from appliance.questions.writing.reading_back import cells, height

TOPIC = "functions"


def _joined(*corners: tuple[int, int]) -> Graph:
    text = "Straight lines that join " + ", ".join(f"({listed(corner)})" for corner in corners)
    return draw.graph((-5, 5), (-4, 4), corners, dots=[corners[0], corners[-1]], text=text)


def _input(question: Question) -> int:
    """The number in the innermost ( ) of what is asked."""
    return int(question.prompt.rpartition("(")[2].partition(")")[0])


values = Family("value-of-a-function", TOPIC, "medium", "Put the input in place of x", level=0, keep=30)


@values.form(lambda b, c, v: v * v + b * v + c, b=(-4, -3, -2, 2, 3, 5), c=range(-3, 5), v=span(-5, -2))
def at_a_negative(b: int, c: int, v: int) -> Worked:
    f = poly(1, b, c)
    return Worked(
        function_value(f, v),
        step(f"Put {plain(v)} in ( ) for each x", f.at(v)),
        step("Square, multiply, then add", plus(v * v, b * v) + c, v * v + b * v + c),
        ask=[say("Find {value}.", value=inline(f"f({v})")), formula("f(x) =", f)],
        slips=[
            NEGATIVE_SQUARED(-v * v + b * v + c),
            SIGN_RULE(v * v - b * v + c),
            DOUBLED_FOR_SQUARED(2 * v + b * v + c),
        ],
    )


def _above_the_input(question: Question) -> int:
    return round(height(question.figure, _input(question)))


reading = Family("value-from-a-graph", TOPIC, "easy", "Go across, then up or down", level=-1, keep=30)


@reading.form(
    lambda a, b, way: b,
    lambda a, b, way: abs(a) != abs(b) and abs(a - b) > 1,
    a=span(-3, 3),
    b=span(-3, 3),
    way=(0, 1),
)
def at_a_corner(a: int, b: int, way: int) -> Worked:
    first, second = sorted([(a, b), (b, a)])
    graph = _joined((-4, first[1] - 1 - way), first, second, (4, second[1] + 2 - way))
    return Worked(
        None,
        step(f"Go along the x-axis to {plain(a)}"),
        step("Read the height of the graph there", called(f"f({a})", b), b),
        ask=[say("Read off {value}.", value=inline(f"f({a})")), graph],
        slips=[
            slip(a, "input-for-output", "That is the input: read the height there"),
            slip(-b, "down-is-negative", "Up is positive and down is negative"),
        ],
        recheck=_above_the_input,
    )


def _extent(question: Question) -> tree.Condition:
    assert isinstance(question.figure, Graph)
    way = "range" in question.prompt
    reached = [round(corner[way]) for corner in question.figure.curves[0]]
    return _between(min(reached), max(reached), way)


def _between(low: int, high: int, way: int) -> tree.Condition:
    return compare(low, "<=", (x, y)[way], "<=", high)


extents = Family("domain-and-range", TOPIC, "medium", "Domain is across, range is up", level=1, keep=30)


@extents.form(
    lambda left, right, low, high, way: _between(*((left, right), (low, high))[way], way),
    lambda left, right, low, high, way: left != low and right != high,
    left=span(-4, -2),
    right=span(2, 4),
    low=span(-3, -1),
    high=span(1, 3),
    way=(0, 1),
)
def of_a_graph(left: int, right: int, low: int, high: int, way: int) -> Worked:
    last, spans = max(low + 1, high - 2), ((left, right), (low, high))
    note = "Go from the lowest point to the highest" if way else "Go from the left end to the right end"
    return Worked(
        None,
        step("The range is every y value" if way else "The domain is every x value"),
        so(note, _between(*spans[way], way)),
        ask=[
            "Find the range." if way else "Find the domain.",
            _joined((left, low), (1, high), (right, last)),
        ],
        slips=[
            slip(
                _between(*spans[1 - way], way),
                "domain-and-range-swapped",
                "The domain is read across, and the range up and down",
            ),
            *[slip(_between(low, last, way), "range-from-the-ends", "The highest point is not at an end")]
            * way,
        ],
        others=[_between(left, high, way), _between(low, right, way), _between(left, last, way)],
        recheck=_extent,
    )


def _one_after_another(question: Question) -> Fraction:
    inner = cells(question.figure, 2)[_input(question) - 1]
    return cells(question.figure, 1)[int(inner) - 1]


chains = Family("composite-from-a-table", TOPIC, "hard", "Work from the inside out", level=2, keep=30)


def _rows(seed: int) -> tuple[list[int], list[int]]:
    """The values of f and g, at 1 to 5."""
    chance = random.Random(seed)
    return chance.sample(span(1, 5), 5), chance.sample(span(1, 5), 5)


def _composed(seed: int, at: int, order: int = 1) -> int:
    outer, inner = _rows(seed)[::order]
    return outer[inner[at - 1] - 1]


@chains.form(
    _composed,
    lambda seed, at: len({at, _rows(seed)[1][at - 1], _composed(seed, at), _composed(seed, at, -1)}) == 4,
    seed=range(40),
    at=span(1, 5),
)
def f_of_g(seed: int, at: int) -> Worked:
    f, g = _rows(seed)
    inner, result = g[at - 1], _composed(seed, at)
    return Worked(
        None,
        step("Start inside, with g", called(f"g({at})", inner), inner),
        step("Put that into f", called(f"f({inner})", result), result),
        ask=[
            say("Find {value}.", value=inline(f"f(g({at}))")),
            draw.table([inline("x"), *span(1, 5)], [inline("f(x)"), *f], [inline("g(x)"), *g]),
        ],
        slips=[
            slip(
                _composed(seed, at, -1), "composed-in-the-wrong-order", "The inside function, g, acts first"
            ),
            slip(inner, "inner-function-only", "Now put {wrong} into f"),
        ],
        others=span(1, 5),
        recheck=_one_after_another,
    )


def _moved(h: int, k: int, bent: int) -> tree.Condition:
    return equation(y, (abs(x - h) if bent else (x - h) ** 2) + k)


def _as_moved(question: Question) -> tree.Condition:
    heights = {at: height(question.figure, at) for at in range(-4, 5)}
    low, at = min((round(up), at) for at, up in heights.items() if up < 9)
    return _moved(at, low, height(question.figure, at + 0.5) - low > 0.4)


shifts = Family("shifted-graph", TOPIC, "hard", "See where the lowest point has gone", level=2, keep=30)


@shifts.form(_moved, lambda h, k, bent: abs(h) != abs(k), h=span(-3, 3), k=span(-3, 2), bent=(0, 1))
def across_and_up(h: int, k: int, bent: int) -> Worked:
    text = f"A {'V shape' if bent else 'parabola'} with its lowest point at ({listed((h, k))})"
    graph = draw.graph((-5, 5), (-4, 4), lambda at: abs(at - h) ** (2 - bent) + k, dots=[(h, k)], text=text)
    return Worked(
        None,
        step(f"{abs(h)} to the {'right' if h > 0 else 'left'} changes x to", x - h),
        so(f"Moving up {k} adds {k}" if k > 0 else f"Moving down {-k} subtracts {-k}", _moved(h, k, bent)),
        ask=["Find its equation.", graph],
        slips=[
            causes.INSIDE_SIGN(_moved(-h, k, bent)),
            slip(_moved(h, -k, bent), "down-is-negative", "Up is positive and down is negative"),
            slip(
                _moved(k, h, bent),
                "shifts-swapped",
                "The number beside x is the one that moves it across",
            ),
        ],
        others=[_moved(-h, -k, bent), _moved(-k, h, bent), _moved(k, -h, bent), _moved(-k, -h, bent)],
        recheck=_as_moved,
    )
