"""What the course asks with in place of words, and how a key is read back from its pictures."""

from appliance.questions import drawings as draw
from appliance.questions.blocks import Drawing
from appliance.questions.question import Question

TOYS = ("apple", "fish", "duck", "star", "car", "balloon", "flower", "boat", "cake", "ball", "heart", "leaf")


def toy(number: int) -> str:
    """Something to count. Any number picks one, so that neighbouring questions look different."""
    return TOYS[number % len(TOYS)]


def equals_what(*parts: Drawing | str | int) -> list[Drawing]:
    """The commonest way to ask: … = ?"""
    return [draw.row(*parts, "=", "?")]


def drawings_in(question: Question) -> list[Drawing]:
    """Every drawing and sign of the question, with its rows taken apart."""
    drawings = (block for block in question.body if isinstance(block, Drawing))
    return [part for each in drawings for part in (draw.parts_of(each) if each.name == "row" else [each])]


def amount(drawing: Drawing) -> int:
    """How many it shows, leaving out any that are crossed out."""
    numbers = [int(number) for number in drawing.numbers]
    match drawing.name:
        case "sign":
            return int(drawing.labels[0])
        case "things":
            return numbers[0] - numbers[1]
        case "ten-frame":
            return numbers[0] + numbers[1] - numbers[2]
        case "scattered":
            return sum(numbers[1:])
        case "groups":
            return numbers[0] * numbers[1]
        case "base-ten":
            return 100 * numbers[0] + 10 * numbers[1] + numbers[2]
        case "dice" | "tally" | "coins":
            return sum(numbers)
    raise ValueError(f"A drawing of {drawing.name} shows no amount.")


def total_shown(question: Question) -> int:
    """What the pictures and numerals before the equals sign come to."""
    total, sign = 0, 1
    for part in drawings_in(question):
        label = part.labels[0] if part.name == "sign" else ""
        if label == "=":
            break
        if label in ("+", "−"):
            sign = 1 if label == "+" else -1
        else:
            total += sign * amount(part)
    return total


def choice_drawings(question: Question) -> list[Drawing]:
    return [choice.figure for choice in question.choices if isinstance(choice.figure, Drawing)]
