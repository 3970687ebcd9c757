"""A random problem, written in any notation, reads back as the same tree."""

import random

import pytest

from appliance.maths.latex import latex
from appliance.maths.notation import notation
from appliance.maths.parser import ParseError, parse
from tests.maths import random_trees
from tests.maths.typist import Typist

AS_MATHLIVE_WRITES = {
    r"\left(": r"\mleft(", r"\right)": r"\mright)", r"\,d": r"\,\differentialD ", "e^": r"\exponentialE^",
    "''": r"^{\doubleprime}", r"\frac{1}{3}": r"\frac13", r"\to ": r"\rarr ",
}  # fmt: skip


def from_an_editor(problem):
    text = latex(problem)
    for plain, edited in AS_MATHLIVE_WRITES.items():
        if "'''" not in text or plain != "''":
            text = text.replace(plain, edited)
    return f"$${text}$$"


@pytest.mark.parametrize("make", [random_trees.calculation, random_trees.task])
@pytest.mark.parametrize("count", [150, pytest.param(3000, marks=pytest.mark.slow)])
def test_every_notation_reads_back_as_the_same_tree(make, count):
    chance, too_big = random.Random(count), 0
    for _ in range(count):
        problem = make(chance)
        written = [
            notation(problem),
            latex(problem),
            from_an_editor(problem),
            Typist(chance).question(problem),
        ]
        try:
            assert {text: parse(text) for text in written} == dict.fromkeys(written, problem)
        except ParseError as error:
            assert "too big" in error.advice, error.text  # noqa: PT017
            too_big += 1
    assert too_big < count / 10
