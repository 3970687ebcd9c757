"""What a question is made of. One description serves the screen, paper and a browser.

`kind` tells the blocks apart when they are saved, and `text` says each one in plain words.
"""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Point: TypeAlias = tuple[float, float]
Line: TypeAlias = tuple[Point, ...]


@dataclass(frozen=True)
class Span:
    """A run of words, or with `latex` a piece of maths, which `text` then gives as typed."""

    text: str
    latex: str = ""


@dataclass(frozen=True)
class Words:
    """A paragraph, with any maths inside it. The spans hold their own spaces."""

    spans: tuple[Span, ...]
    kind: Literal["words"] = "words"

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


@dataclass(frozen=True)
class Maths:
    """A formula on a line of its own."""

    text: str
    latex: str
    kind: Literal["maths"] = "maths"


@dataclass(frozen=True)
class Graph:
    """Ready to draw: every point lies within the ranges."""

    x_range: tuple[float, float]
    y_range: tuple[float, float]
    curves: tuple[Line, ...]  # one for each unbroken stretch
    guides: tuple[Line, ...] = ()  # tangents and asymptotes
    areas: tuple[Line, ...] = ()  # polygons to shade
    holes: tuple[Point, ...] = ()
    dots: tuple[Point, ...] = ()
    x_marks: tuple[tuple[float, str], ...] = ()  # places on the axes; one with no label is only a grid line
    y_marks: tuple[tuple[float, str], ...] = ()
    dashes: tuple[Line, ...] = ()  # the short strokes of a slope field
    labels: tuple[tuple[Point, str], ...] = ()  # names beside points and curves
    text: str = ""
    kind: Literal["graph"] = "graph"
    square: bool = False  # one scale on both axes, so that a circle is round


@dataclass(frozen=True)
class Table:
    """The first cell of each row is its heading."""

    rows: tuple[tuple[Span, ...], ...]
    kind: Literal["table"] = "table"

    @property
    def text(self) -> str:
        return "; ".join(f"{row[0].text}: {', '.join(cell.text for cell in row[1:])}" for row in self.rows)


@dataclass(frozen=True)
class Drawing:
    """Dots, bars, a number line, a clock or a shape, as the data that art/ draws it from."""

    name: str
    numbers: tuple[float, ...]
    labels: tuple[str, ...] = ()
    text: str = ""
    kind: Literal["drawing"] = "drawing"


@dataclass(frozen=True)
class Picture:
    """A teacher's own picture, kept with its question so that the journal shows what was asked."""

    png: str  # in base 64
    width: int
    height: int
    text: str = ""
    kind: Literal["picture"] = "picture"


Figure: TypeAlias = Graph | Table | Drawing | Picture
Block: TypeAlias = Words | Maths | Figure


def words(text: str) -> Words:
    return Words((Span(text),))


def formulas_in(*blocks: Block | None) -> list[str]:
    """The LaTeX that must be typeset before these can be shown."""
    found: list[str] = []
    for block in blocks:
        match block:
            case Words(spans):
                found += (span.latex for span in spans)
            case Maths(_, latex):
                found.append(latex)
            case Table(rows):
                found += (cell.latex for row in rows for cell in row)
    return list(filter(None, found))
