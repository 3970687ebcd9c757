"""A question as plain data, so that the journal can keep it exactly as it was shown."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from appliance.maths.answers import Card

Difficulty: TypeAlias = Literal["easy", "medium", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "medium", "hard")

Point: TypeAlias = tuple[float, float]
Line: TypeAlias = tuple[Point, ...]


@dataclass(frozen=True)
class Step:
    """One line of a worked solution."""

    note: str  # plain text: what is done
    latex: str = ""


@dataclass(frozen=True)
class Slip:
    """A wrong answer with a known cause."""

    card: Card
    reason: str  # plain text, such as "3 is f(2), not the limit"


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
    x_marks: tuple[tuple[float, str], ...] = ()  # labelled places on the axes
    y_marks: tuple[tuple[float, str], ...] = ()


@dataclass(frozen=True)
class Question:
    problem: str  # in function notation; a teacher's word problem keeps its own text
    prompt: str  # plain text above the maths, such as "Find the limit"
    latex: str  # empty for a word problem, whose text is the prompt
    card: Card
    value: str  # the true answer in LaTeX, which a skull's solution shows
    difficulty: Difficulty
    topic: str
    family: str
    method: str = ""
    steps: tuple[Step, ...] = ()
    slips: tuple[Slip, ...] = ()
    graph: Graph | None = None
    verified: bool = True  # False if it rests on the teacher's key

    def slip(self, card: Card | None) -> str:
        """Why someone might have answered `card`, if that is known."""
        return next((slip.reason for slip in self.slips if slip.card == card), "")
