"""Rows as different teachers type them: what is taken, with which key, card and choices."""

import pytest

from appliance.maths.typeset import typeset
from appliance.questions.choices import are_same
from appliance.records.packs import key_of
from appliance.teacher.sheets.checking import Accepted

CHECKED = [
    ("2 1/2 + 1 3/4", "4 1/4", "4 1/4", "skull"),
    ("What is ½ of ¾?", "⅜", "3/8", "skull"),
    ("Write 3/4 as a percentage", "75%", "75%", ""),
    ("$12 - $4.50", "$7.50", "$7.50", "skull"),
    ("2 + 2", "four", "4", "4"),
    ("Expand (x+3)(x-2)", "x² + x - 6", "x^2 + x - 6", ""),
    ("Factorise fully 6x² + 9x", "3x(2x+3)", "3x*(2x + 3)", ""),
    ("Simplify ab/a", "b", "b", ""),
    ("Solve x² - 5x + 6 = 0", "x = 2 or x = 3", "x = 2 or x = 3", ""),
    ("Solve |x - 2| = 5", "{-3, 7}", "-3, 7", ""),
    ("Solve x^2 = 25", "-5,5", "-5, 5", ""),
    ("Solve 2x = 5", "2,5", "2.5", "skull"),
    ("Solve 3x = 1", "x ≈ 0.33", "1/3", "skull"),
    ("Solve -2x ≥ 8", "x ≤ -4", "x <= -4", ""),
    ("Solve x^2 < 4", "(-2, 2)", "-2 < x < 2", ""),
    ("Solve the system y = 2x and x + y = 9", "(3, 6)", "(3, 6)", ""),
    ("Solve for y: 2y - 4 = 10", "", "7", "7"),
    ("Differentiate y = e^(2x)", "dy/dx = 2e^(2x)", "2*e^(2x)", ""),
    ("∫ 2x dx", "x^2 + C", "x^2 + C", ""),
    ("Is 1/x continuous at x = 0?", "No", "discontinuous", "discontinuous"),
    ("cos(60)", "0.5", "0.5", "skull"),
    ("log 100", "2", "2", "2"),
    ("2,125 + 40", "2,165", "2165", "skull"),
]
TRUSTED = [
    ("Round 4,567 to the nearest hundred", "4,600", "4,600", "skull"),
    ("Write 2/3 as a decimal", "0.67", "0.67", "skull"),
    ("Write 45000 in standard form", "4.5 x 10^4", "4.5 × 10^4", "skull"),
    ("Simplify 12:18", "2:3", "2:3", ""),
    ("17 ÷ 5", "3 r 2", "3 r 2", ""),
    ("What time is 45 minutes after 2:30 pm?", "3:15 pm", "3:15 pm", ""),
    ("__ x 4 = 28", "7", "7", "7"),
    ("3_ + 4 = 40", "6", "6", "6"),
    ("Compare: 7 __ 9", "<", "<", ""),
    ("How many sides has a hexagon?", "six", "6", "6"),
    ("Find the nth term of 3, 7, 11, 15", "4n - 1", "4n - 1", ""),
    ("Put in order: 0.5, 1/4, 0.3", "1/4, 0.3, 0.5", "1/4, 0.3, 0.5", ""),
    ("Area of a rectangle 4 m by 5 m", "20 m^2", "20 m²", ""),
    ("A pen costs 45p. How much for 3?", "£1.35", "£1.35", ""),
    ("It is 3°C and falls by 8°C. What is it now?", "-5°C", "-5°C", ""),
    ("True or false: 3/4 > 2/3", "T", "True", ""),
    ("What share of 20 is 3?", "15%", "15%", ""),
    ("Is 17 prime?", "yes", "Yes", ""),
    ("Domain of f(x) = sqrt(x-1)", "[1, ∞)", "[1, inf)", ""),
    ("f(x) = 3x - 1. Find f^-1(x).", "(x+1)/3", "(x + 1)/3", ""),
    ("Find c so that cx + 1 for x < 1, 5x for x >= 1 is continuous", "4", "4", "4"),
    ("5C2", "10", "10", "10"),
    ("√(-4)", "2i", "2i", ""),
    ("Does the harmonic series converge?", "Diverges", "Diverges", ""),
    ("What is the slope of a vertical line?", "undefined", "undefined", "dne"),
]


@pytest.mark.parametrize(("question", "answer", "key", "card"), CHECKED + TRUSTED)
def test_an_ordinary_row_is_taken(asking, question, answer, key, card):
    row = asking(question, answer)
    assert isinstance(row, Accepted), row.reason
    asked = row.question
    assert (key_of(asked), asked.card, asked.verified) == (
        key,
        card,
        (question, answer, key, card) in CHECKED,
    )
    assert row.near_misses
    assert 2 <= len({choice.text for choice in asked.choices}) == len(asked.choices) <= 4
    assert "order" in question or sum(are_same(choice, key) for choice in asked.choices) == 1


@pytest.mark.slow
@pytest.mark.parametrize(("question", "answer"), [row[:2] for row in CHECKED + TRUSTED])
def test_and_all_of_it_can_be_typeset(asking, question, answer):
    assert all(typeset(latex).width > 0 for latex in asking(question, answer).question.formulas)


@pytest.mark.parametrize(
    ("question", "answer", "reason"),
    [
        ("Solve 4x - 1 = 11", "4", "says 4, but the check gives 3"),
        ("Solve x^2 = 16", "4", "x = -4 or x = 4"),
        ("Solve 2x > 4", "x >= 2", "gives x > 2"),
        ("Factor x^2+7x+6", "x^2+7x+6", "can be factored"),
        ("25% of 60", "15%", "gives 15"),
        ("5 + ? = 12", "8", "gives 7"),
        ("12 = ___ × 3", "5", "gives 4"),
        ("17 ÷ 5", "3 r 1", "gives 3 r 2"),
        ("Write 2/3 as a decimal", "0.5", "gives 2/3"),
        ("Round 4,567 to the nearest hundred", "4,500", "gives 4600"),
        ("What percent of 40 is 10?", "20%", "gives 25%"),
        ("Increase 80 by 15%", "95", "gives 92"),
        ("2 + 2 = 5", "TRUE", "shows it to be false"),
        ("Is 3/4 > 2/3?", "no", "shows it to be true"),
        ("How many legs has a cat?", "4 (four)", "No wrong choices"),
        ("log 100", "3", "base of log"),
        ("cos(60)", "1", "degrees or radians"),
        ("What shape has 3 sides?", "triangle", "columns headed “Wrong 1”"),
        ("How many real roots has it?", "none", "columns headed “Wrong 1”"),
        ("Name a factor of 12", "4", "many right answers"),
        ("Find the vertex of y = x2 - 4x", "(2, -4)", "power may have been lost"),
        ("How many legs has a cat?", "b", "no choices were found"),
    ],
)
def test_a_wrong_or_unusable_key_is_rejected_with_its_reason(asking, question, answer, reason):
    assert reason in asking(question, answer).reason


@pytest.mark.parametrize(
    ("key", "opposite"), [("3", "-3"), ("x = -2", "x = 2"), ("2x", "-2x"), ("1/2", "-1/2")]
)
def test_an_unchecked_key_is_never_negated(asking, key, opposite):
    for number in range(8):
        choices = asking(f"Find the answer to riddle {number}.", key).question.choices
        assert not any(are_same(choice, opposite) for choice in choices)


@pytest.mark.parametrize(
    "row",
    [
        ("What kind of gap is it?", "jump", "none", "undefined", "continuous"),
        ("Put in order: 3, 1, 2", "1, 2, 3", "3, 2, 1", "2, 1, 3"),
        ("2 + 2", "None of these", "3", "5"),
        ("How far is it?", "4 m", "4 cm", "4 km"),
    ],
)
def test_her_own_choices_are_shown_as_she_wrote_them(asking, row):
    question = asking(*row).question
    assert (key_of(question), {choice.text for choice in question.choices}) == (row[1], set(row[1:]))


def test_no_wrong_choice_equals_the_key(asking):
    assert "both are right" in asking("What is the chance of heads?", "0.5", "50%", "0.2").reason
    assert "shows it to be right" in asking("Expand 2(x + 1)", "2x + 2", "2 + 2x").reason
    for row in (asking("Simplify 6/8", "3/4", "6/8", "2/3"), asking("Integrate 2x", "x^2 + C", "x^2", "2")):
        assert len(row.question.choices) == 2
        assert "equals the answer, and was left out" in row.notes[0]


def test_a_formula_keeps_the_capitals_of_its_answer(asking):
    assert "V" in asking("Solve for r: V = 2r", "r = V/2").question.latex
