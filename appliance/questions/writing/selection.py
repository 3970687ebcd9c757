"""Which of a form's combinations of numbers become questions."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import chain, islice, product, zip_longest
from math import gcd, prod
from typing import TypeAlias, TypeVar

from appliance.maths.answers import NUMBERS, SKULL, Card
from appliance.questions.answers import Answer, card_of

T = TypeVar("T")
Numbers: TypeAlias = tuple[int, ...]
Where: TypeAlias = Callable[..., object] | None

ALL_UP_TO = 150  # so that a whole times table is kept
SPREAD = 48  # how many stand for a greater number, since every one must be checked
FEW = 24
_LOOKED_THROUGH = 3000  # a larger product is only sampled, since this happens between two frames
_SAMPLED = 800

# The few cards without a number come up in fewer forms.
_KEPT_FOR_A_NUMBER, _KEPT_FOR_THE_REST = 4, 10


def allowed(ranges: Sequence[Numbers], where: Where) -> list[Numbers]:
    return [numbers for numbers in product(*ranges) if where is None or where(*numbers)]


def evenly(ranges: Sequence[Numbers], where: Where, keep: int | None) -> list[Numbers]:
    """All of them if they are few, or else an even spread."""
    if prod(map(len, ranges)) <= max(_LOOKED_THROUGH, keep or 0):
        found = allowed(ranges, where)
        return spread(found, keep or (ALL_UP_TO if len(found) <= ALL_UP_TO else SPREAD))
    tried = (_combination(ranges, place) for place in islice(_strides(prod(map(len, ranges))), _SAMPLED))
    return list(islice((numbers for numbers in tried if where is None or where(*numbers)), keep or SPREAD))


def by_card(ranges: Sequence[Numbers], where: Where, answer: Callable[..., Answer]) -> list[Numbers]:
    """A varied few for each card, passing over those whose look would give the card away."""
    found: dict[Card, list[Numbers]] = defaultdict(list)
    for numbers in allowed(ranges, where):
        found[card_of(answer(*numbers))].append(numbers)
    return [numbers for card, same in found.items() for numbers in _best(card, same, answer)]


def in_turn(
    ranges: Sequence[Numbers], where: Where, answer: Callable[..., Answer], keep: int
) -> list[Numbers]:
    """One for each answer in turn. A quarter may be skulls, so that a negative choice can be right."""
    found = evenly(ranges, where, ALL_UP_TO)
    if not found or not isinstance(answer(*found[0]), int | Fraction | str):
        return spread(found, keep)
    same: dict[Answer, list[Numbers]] = defaultdict(list)
    for numbers in (found[place] for place in _strides(len(found))):
        same[answer(*numbers)].append(numbers)

    def taken(answers: Iterable[Answer], count: int) -> list[Numbers]:
        rounds = chain.from_iterable(zip_longest(*(same[each] for each in answers)))
        return list(islice(filter(None, rounds), count))

    skulls = [each for each in same if card_of(each) == SKULL and _is_a_near_miss(each)]
    carded = taken((each for each in same if card_of(each) != SKULL), keep - len(taken(skulls, keep // 4)))
    return carded + taken(skulls, keep - len(carded))


def _best(card: Card, choices: list[Numbers], answer: Callable[..., Answer]) -> list[Numbers]:
    if card in NUMBERS:
        size = int(card)
        hidden = [numbers for numbers in choices if size not in numbers and -size not in numbers]
        return spread(hidden, _KEPT_FOR_A_NUMBER) or spread(choices, 1)
    if card == SKULL:
        choices = [numbers for numbers in choices if _is_a_near_miss(answer(*numbers))]
    return spread(choices, _KEPT_FOR_THE_REST)


def _is_a_near_miss(answer: Answer) -> bool:
    """An answer in the hundreds is a skull at a glance."""
    return not isinstance(answer, int | Fraction) or (abs(answer.numerator) <= 32 and answer.denominator <= 9)


def spread(choices: Sequence[T], count: int) -> list[T]:
    if len(choices) <= count:
        return list(choices)
    return [choices[place] for place in islice(_strides(len(choices)), count)]


def _strides(total: int) -> Iterator[int]:
    """Strides of about the golden ratio do not fall in step with any one of the numbers."""
    stride = round(total * 0.618) if total <= _LOOKED_THROUGH else round(total * 0.6180339887498949)
    while gcd(stride, total) != 1:
        stride += 1
    return (place * stride % total for place in range(1, total + 1))


def _combination(ranges: Sequence[Numbers], place: int) -> Numbers:
    numbers = []
    for options in ranges:
        place, index = divmod(place, len(options))
        numbers.append(options[index])
    return tuple(numbers)
