"""The picture beside a solution: a hole or a jump, an asymptote, a tangent, an area or partial sums."""

import math
from fractions import Fraction
from itertools import accumulate

from appliance.maths import tree
from appliance.maths.build import Term, expr
from appliance.maths.walk import nodes
from appliance.questions.canvas import NEAR, Window, trace
from appliance.questions.plot import Curve, curve, number
from appliance.questions.question import Graph, Point
from appliance.questions.working import plain

Marks = tuple[tuple[float, str], ...]

_FAR = 12.0  # stands in for infinity
_TERMS = 10


def graph_of(problem: tree.Problem, answer: int | Fraction | Term | str) -> Graph | None:
    """None where a picture would add nothing."""
    value = None if isinstance(answer, str) else number(expr(answer))
    match problem:
        case tree.Limit(body, _, point) if math.isinf(number(point)):
            return _far_away(curve(body), number(point), value)
        case tree.Limit(body, _, point) | tree.Continuity(body, _, point):
            return _close_up(body, point)
        case tree.Derivative(body, _, point, 1):
            return _close_up(body, point) if value is None else _tangent(curve(body), point, value)
        case tree.Integral(body, _, lower, upper):
            return _area(curve(body), lower, upper)
        case tree.Sum(body, _, lower, upper):
            return _partial_sums(curve(body), round(number(lower)), number(upper), value)
    return None


def _reach(body: tree.Expr) -> float:
    """How far to look on each side: not past the next step of a floor, or many waves of a sine."""
    is_busy = any(isinstance(node, tree.Call) and node.function not in ("abs", "ln") for node in nodes(body))
    return 0.5 if is_busy else 1.5


def _close_up(body: tree.Expr, point: tree.Expr) -> Graph:
    f, a, reach = curve(body), number(point), _reach(body)
    edges = (a - reach, a, a + reach)
    sides = [(f(a + way * 100 * NEAR), f(a + way * 10 * NEAR)) for way in (-1, 1)]
    # Each side's limit, extrapolated from two points, if it is settling down.
    limits = [near + (near - far) / 9 for far, near in sides if abs(near - far) < 0.05 * (1 + abs(near))]
    has_pole = any(abs(near) > 1.2 * abs(far) > 6 for far, near in sides)
    heights = [f(a)] if math.isfinite(f(a)) and not has_pole else []
    holes: list[float] = []
    for height in limits:
        if all(abs(height - other) > 0.01 for other in heights + holes):
            holes.append(height)
    stretches = trace(f, edges)
    window = Window.around(edges, stretches, heights + holes)
    return Graph(
        (window.left, window.right),
        (window.bottom, window.top),
        window.clip(stretches),
        guides=((window.place(a, window.bottom), window.place(a, window.top)),) if has_pole else (),
        holes=tuple(window.place(a, height) for height in holes),
        dots=tuple(window.place(a, height) for height in heights),
        x_marks=_marks(point),
        y_marks=_whole_marks(window, *holes, *heights),
    )


def _far_away(f: Curve, way: float, value: float | None) -> Graph:
    edges = (0.0, 2 * _FAR) if way > 0 else (-2 * _FAR, 0.0)
    stretches = trace(f, edges)
    heights = [] if value is None else [value]
    window = Window.around(edges, stretches, heights)
    return Graph(
        (window.left, window.right),
        (window.bottom, window.top),
        window.clip(stretches),
        guides=tuple((window.place(edges[0], y), window.place(edges[1], y)) for y in heights),
        y_marks=_whole_marks(window, *heights),
    )


def _tangent(f: Curve, point: tree.Expr, slope: float) -> Graph:
    a = number(point)
    edges = (a - 0.8, a + 0.8)
    stretches = trace(f, edges)
    window = Window.around(edges, stretches, [f(a)])
    return Graph(
        (window.left, window.right),
        (window.bottom, window.top),
        window.clip(stretches),
        guides=window.clip([[(x, f(a) + slope * (x - a)) for x in edges]]),
        dots=(window.place(a, f(a)),),
        x_marks=_marks(point),
        y_marks=_whole_marks(window, f(a)),
    )


def _area(f: Curve, lower: tree.Expr, upper: tree.Expr) -> Graph:
    start, end = sorted((number(lower), number(upper)))
    left = start if math.isfinite(start) else min(end, 0) - _FAR / 3
    right = end if math.isfinite(end) else max(start, 0) + _FAR / 3
    margin = (right - left) / 8
    edges = (left - margin * math.isfinite(start), right + margin * math.isfinite(end))
    shaded = trace(f, (left, right))
    stretches = trace(f, edges)
    has_pole = any(not math.isfinite(f(x)) for x in (left, right, 0.0) if left <= x <= right)
    window = Window.around(edges, stretches, [] if has_pole else [y for part in shaded for _, y in part])
    outlines: list[list[Point]] = [[(part[0][0], 0), *part, (part[-1][0], 0)] for part in shaded]
    return Graph(
        (window.left, window.right),
        (window.bottom, window.top),
        window.clip(stretches),
        areas=tuple(tuple(window.place(*point) for point in outline) for outline in outlines),
        x_marks=_marks(lower, upper),
    )


def _partial_sums(term: Curve, first: int, last: float, value: float | None) -> Graph:
    places = range(first, round(min(last + 1, first + _TERMS)))
    totals = list(accumulate(map(term, places)))
    heights = [] if value is None else [value]
    edges = (places[0] - 1, places[-1] + 1)
    window = Window.around(edges, [], totals + heights)
    return Graph(
        (window.left, window.right),
        (window.bottom, window.top),
        curves=(),
        guides=tuple((window.place(edges[0], y), window.place(edges[1], y)) for y in heights),
        dots=tuple(map(window.place, places, totals)),
        x_marks=_marks(expr(places[0]), expr(places[-1])),
        y_marks=_whole_marks(window, *heights),
    )


def _marks(*places: tree.Expr) -> Marks:
    return tuple(
        (round(number(place), 3), plain(Term(place))) for place in places if math.isfinite(number(place))
    )


def _whole_marks(window: Window, *heights: float) -> Marks:
    """Labels for the heights that are whole numbers and have room."""
    marks: list[tuple[float, str]] = []
    for height in heights:
        has_room = all(abs(height - other) > (window.top - window.bottom) / 10 for other, _ in marks)
        if abs(height - round(height)) < 0.002 and has_room:
            marks.append((float(round(height)), plain(round(height))))
    return tuple(marks)
