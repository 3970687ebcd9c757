"""Graphs for a pupil to read: curves, line segments and points on a numbered grid."""

import math
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import TypeAlias

from appliance.maths.build import Operand, Term, expr
from appliance.questions.blocks import Graph, Line, Point
from appliance.questions.graph_window import Window, trace
from appliance.questions.plot import curve

Place: TypeAlias = tuple[float | Fraction, float | Fraction]
Range: TypeAlias = tuple[int, int]

_MOST_LINES, _MOST_LABELS = 16, 8  # along one axis
_DASH = 0.3  # half the length of a slope field's stroke


def grid(
    xs: Range = (-5, 5),
    ys: Range = (-5, 5),
    *,
    curves: Iterable[Operand | tuple[Operand, float, float]] = (),
    paths: Iterable[Sequence[Place]] = (),
    guides: Iterable[Sequence[Place]] = (),
    areas: Iterable[Sequence[Place]] = (),
    dots: Iterable[Place] = (),
    holes: Iterable[Place] = (),
    labels: Mapping[str, Place] | None = None,
    slopes: Term | None = None,
    square: bool = False,
    text: str = "",
) -> Graph:
    """A curve is a function, or (function, from, to). A path joins its corners. `slopes` is dy/dx.

    Without a `text`, the graph is described by the grid points that it passes through.
    """
    window = Window(*map(float, (*xs, *ys)))
    pieces = [piece if isinstance(piece, tuple) else (piece, *xs) for piece in curves]
    corners = [_points(path) for path in paths]
    traced = [_trace(*piece) for piece in pieces]
    named = {name: _points([place])[0] for name, place in (labels or {}).items()}
    shaded, dashed = [_points(area) for area in areas], [_points(guide) for guide in guides]
    solid, open_ = _points(dots), _points(holes)
    dashes = _field(slopes, xs, ys) if slopes else {}
    said = [
        *(f"a curve through {_listed(_landmarks(f, start, end, ys))}" for f, start, end in pieces),
        *(f"straight lines joining {_listed(path)}" for path in corners),
        *(f"a dashed line through {_listed(guide)}" for guide in dashed),
        *(f"shading from {_listed(area[:1])} to {_listed(area[-1:])}" for area in shaded),
        *(f"a dot at {_listed([dot])}" for dot in solid),
        *(f"an open circle at {_listed([hole])}" for hole in open_),
        *(f"{name} at {_listed([place])}" for name, place in named.items()),
        *(
            f"slope {dashes[at]:.2g} at {_listed([at])}"
            for at in ((1, 0), (0, 1), (1, 2), (-1, 1))
            if at in dashes
        ),
    ]
    return Graph(
        (window.left, window.right),
        (window.bottom, window.top),
        window.clip([*(stretch for stretches in traced for stretch in stretches), *corners]),
        guides=window.clip(dashed),
        areas=tuple(tuple(window.place(*corner) for corner in area) for area in shaded),
        holes=open_,
        dots=solid,
        x_marks=_marks(*xs),
        y_marks=_marks(*ys),
        dashes=tuple(_dash(window, place, slope) for place, slope in dashes.items()),
        labels=tuple((place, name) for name, place in named.items()),
        text=text or f"A graph with {'; '.join(said)}.".replace("-", "−"),
        square=square,
    )


def under(f: Operand, start: float, end: float, floor: Operand = 0) -> list[Point]:
    """The outline of the region between two curves, for `areas`."""
    top, bottom = ([point for part in _trace(g, start, end) for point in part] for g in (f, floor))
    return [*top, *reversed(bottom)]


def height(graph: Graph, x: float, line: int | None = None) -> float:
    """How high the drawn curve is above x, or NaN. For working a key out again."""
    for drawn in graph.curves if line is None else [graph.curves[line]]:
        for (left, low), (right, high) in map(sorted, pairwise(drawn)):
            if left <= x <= right and left < right:
                return low + (high - low) * (x - left) / (right - left)
    return math.nan


def _points(places: Iterable[Place]) -> Line:
    return tuple((float(x), float(y)) for x, y in places)


def _trace(f: Operand, start: float, end: float) -> list[list[Point]]:
    return trace(curve(expr(f)), (start, end))


def _landmarks(f: Operand, start: float, end: float, ys: Range) -> list[Point]:
    at = curve(expr(f))
    seen = [(x, at(x)) for x in range(math.ceil(start), math.floor(end) + 1) if ys[0] <= at(x) <= ys[1]]
    whole = [(x, y) for x, y in seen if abs(y - round(y)) < 1e-9]
    return [(x, round(y, 1)) for x, y in (whole if len(whole) > 1 else seen)]


def _listed(points: Iterable[Point]) -> str:
    return ", ".join(f"({x + 0:.3g}, {y + 0:.3g})" for x, y in points)


def _marks(first: int, last: int) -> tuple[tuple[float, str], ...]:
    steps = [size * 10**power for power in range(6) for size in (1, 2, 5)]
    step = next(step for step in steps if last - first <= step * _MOST_LINES)
    named = next(size for size in steps if size % step == 0 and last - first <= size * _MOST_LABELS)
    places = range(-(-first // step) * step, last + 1, step)
    return tuple((float(at), "" if at % named else str(at).replace("-", "−")) for at in places)


def _field(slopes: Term, xs: Range, ys: Range) -> dict[Point, float]:
    rows = {y: curve(slopes.at(y, "y").tree) for y in range(ys[0] + 1, ys[1])}
    field = {(float(x), float(y)): row(x) + 0.0 for y, row in rows.items() for x in range(xs[0] + 1, xs[1])}
    return {place: slope for place, slope in field.items() if math.isfinite(slope)}


def _dash(window: Window, place: Point, slope: float) -> Line:
    run = _DASH / math.hypot(1, slope)
    return tuple(window.place(place[0] + way * run, place[1] + way * run * slope) for way in (-1, 1))
