"""What an attempt really equals, step by step, and why that is or is not the card."""

from dataclasses import dataclass, replace

from appliance.rules.pirates.cards import CARDS, Card
from appliance.rules.pirates.events import Attempt, Missed
from appliance.rules.pirates.expressions.algebra import Expression, Join, Term, Value, joins_in
from appliance.rules.pirates.expressions.judge import combine, equals, value_of
from appliance.rules.pirates.expressions.notation import LATEX, TEXT, Formula, formula, write, write_working
from appliance.rules.pirates.expressions.slips import Slip, find_slip
from appliance.rules.pirates.expressions.tokens import parse

_LONGEST_DRAWN = 6  # units in one side of a picture


@dataclass(frozen=True)
class Step:
    note: str
    text: str
    latex: str


@dataclass(frozen=True)
class Length:
    """So many units of one letter: 2x is two lengths of x."""

    count: int
    letter: str


@dataclass(frozen=True)
class Picture:
    """Two lengths, to be drawn end to end and also as the sides of a rectangle."""

    first: Length
    second: Length
    end_to_end: Formula  # x + x = 2x
    rectangle: Formula  # x × x = x²
    built_rectangle: bool  # which of the two the captain made
    compared: bool = True  # False if only that one is to be drawn


@dataclass(frozen=True)
class Feedback:
    correct: bool
    expression: Formula  # unsimplified
    value: Formula
    verdict: str  # one sentence
    steps: tuple[Step, ...]
    slip: Slip | None
    picture: Picture | None


def explain_attempt(attempt: Attempt) -> Feedback:
    return explain(parse(attempt.tokens, attempt.dice), CARDS[attempt.card])


def without_the_remedy(attempt: Attempt) -> Feedback:
    """Only what the captain built. The slip and the other half of the picture would answer their next try."""
    expression = parse(attempt.tokens, attempt.dice)
    picture = _picture(joins_in(expression)[-1])
    return replace(explain_attempt(attempt), slip=None, picture=picture and replace(picture, compared=False))


def explain_solution(missed: Missed) -> Feedback | None:
    """The working of the shortest solution that is shown after a miss, if there is one."""
    if missed.solved is None:
        return None
    return explain(parse(missed.solution, missed.dice), CARDS[missed.solved])


def explain(expression: Expression, card: Card) -> Feedback:
    correct, value = equals(expression, card), value_of(expression)
    slip = None if correct else find_slip(expression, card)
    verdict = f"That equals {card.text}." if correct else f"That equals {write(value)}, not {card.text}."
    joins = joins_in(expression)
    pictured = slip.at if slip else joins[-1]
    steps = tuple(_step(join) for join in joins)
    return Feedback(correct, formula(expression), formula(value), verdict, steps, slip, _picture(pictured))


def _equation(left: Value, operator: str, right: Value) -> Formula:
    """The working and its result, or the working alone where it cannot be made simpler."""
    result = combine(left, operator, right)
    text, latex = (write_working(left, operator, right, style) for style in (TEXT, LATEX))
    turned_round = write_working(right, "+", left, TEXT) if operator == "+" else text
    if write(result) in (text, turned_round):
        return Formula(text, latex)
    return Formula(f"{text} = {write(result)}", f"{latex} = {write(result, LATEX)}")


def _step(join: Join) -> Step:
    left, right = value_of(join.left), value_of(join.right)
    equation = _equation(left, join.operator, right)
    return Step(_note(left, join.operator, right), equation.text, equation.latex)


def _note(left: Value, operator: str, right: Value) -> str:
    if not (left.is_polynomial and right.is_polynomial):
        return "Use a common denominator" if operator in "+-" else "Combine the fractions, and cancel"
    if not (left.top and right.top):
        return "Zero has nothing to add or subtract" if operator in "+-" else "Zero stays zero"
    if operator in "+-":
        return _sum_note(left, operator, right)
    if operator == "/":
        result = combine(left, "/", right)
        return (
            "Nothing cancels" if result == Value(left.top, right.top) else "Divide, cancelling common factors"
        )
    if left.term and right.term:
        return "Multiply the numbers, then the letters"
    return "Multiply every term inside the ( )"


def _sum_note(left: Value, operator: str, right: Value) -> str:
    if operator == "-" and len(right.top) > 1:
        return "Subtract every term inside the ( )"
    if not {term.powers for term in left.top} & {term.powers for term in right.top}:
        return "Unlike terms stay apart"
    if left.term and right.term:
        return f"Like terms: {'add' if operator == '+' else 'subtract'} the numbers in front"
    return "Combine the like terms"


def _picture(join: Join) -> Picture | None:
    left, right = value_of(join.left), value_of(join.right)
    first, second = _length(left.term), _length(right.term)
    if join.operator not in "+*" or first is None or second is None:
        return None
    return Picture(
        first, second, _equation(left, "+", right), _equation(left, "*", right), join.operator == "*"
    )


def _length(term: Term | None) -> Length | None:
    if term is None or term.degree != 1 or not 0 < term.number <= _LONGEST_DRAWN:
        return None
    return Length(term.number, "x" if term.x else "y")
