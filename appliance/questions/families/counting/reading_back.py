"""Working a key out again from the pictures alone, as a child would."""

import operator
from collections.abc import Callable, Sequence
from itertools import pairwise

from appliance.questions import drawings as draw
from appliance.questions.blocks import Drawing
from appliance.questions.question import Question

_RELATIONS = {"=": operator.eq, "<": operator.lt, ">": operator.gt}


def _taken_apart(drawing: Drawing) -> list[Drawing]:
    if drawing.name not in ("row", "boxed"):
        return [drawing]
    return [part for each in draw.parts_of(drawing) for part in _taken_apart(each)]


def drawings_in(question: Question) -> list[Drawing]:
    """Every picture and sign of the question, in order."""
    return [part for block in question.body if isinstance(block, Drawing) for part in _taken_apart(block)]


def amount(drawing: Drawing) -> int:
    """How many it shows, leaving out any that are crossed out."""
    numbers = [int(number) for number in drawing.numbers]
    match drawing.name:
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
        case "squares":
            return len(numbers[3::2])
        case "dice" | "tally" | "coins" | "ladybird":
            return sum(numbers)
    raise ValueError(f"A drawing of {drawing.name} shows no amount.")


def _said(drawing: Drawing) -> list[str]:
    """As numerals and signs."""
    return [part.labels[0] if part.name == "sign" else str(amount(part)) for part in _taken_apart(drawing)]


def _holds(sentence: Sequence[str]) -> bool:
    sides, relations, sign = [0], [], 1
    for word in sentence:
        if word in _RELATIONS:
            sides.append(0)
            relations.append(_RELATIONS[word])
        elif word.isdigit():
            sides[-1] += sign * int(word)
        sign = -1 if word == "−" else 1
    return all(holds(*pair) for holds, pair in zip(relations, pairwise(sides), strict=True))


def the_picture_that(question: Question, fits: Callable[[Drawing], bool]) -> Drawing:
    """Just one of the choices may fit."""
    pictures = (choice.figure for choice in question.choices if isinstance(choice.figure, Drawing))
    (found,) = filter(fits, pictures)
    return found


def fills_the_gap(question: Question) -> Drawing | int:
    """The one choice that makes the question's last row true."""
    row = question.body[-1]
    assert isinstance(row, Drawing)
    sentence = _said(row)
    gap = sentence.index("?")

    def fits(words: list[str]) -> bool:
        return _holds([*sentence[:gap], *words, *sentence[gap + 1 :]])

    if question.choices[0].figure:
        return the_picture_that(question, lambda picture: fits(_said(picture)))
    (found,) = (int(choice.text) for choice in question.choices if fits([choice.text]))
    return found


def on_the_track(question: Question) -> int:
    """The missing number of a track that goes in equal steps."""
    labels = drawings_in(question)[0].labels
    known = [(place, int(label)) for place, label in enumerate(labels) if label.isdigit()]
    (step,) = {(b - a) / (far - near) for (near, a), (far, b) in pairwise(known)}
    return round(known[0][1] + step * (labels.index("?") - known[0][0]))


def missing_from_the_whole(question: Question) -> int:
    """Of a part-whole diagram or a bar model, whose first label is the whole. Unknown parts are equal."""
    whole, *parts = filter(None, drawings_in(question)[0].labels)
    known = sum(int(part) for part in parts if part != "?")
    return known if whole == "?" else (int(whole) - known) // parts.count("?")
