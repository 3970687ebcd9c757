"""The deck."""

from collections.abc import Collection, Iterable
from itertools import cycle, islice

from appliance.maths.answers import ANSWERS, Card

LASSO, HEIST = "lasso", "heist"
WILDCARDS = (LASSO, HEIST)
UNSEEN = "unseen"  # a printed card, whose face the box does not know

COPIES = 4
FEWEST_PRINTED = 72

_ORDER = {card: place for place, card in enumerate((*ANSWERS, *WILDCARDS, UNSEEN))}


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def full_deck(answers: Collection[Card] = ANSWERS) -> tuple[Card, ...]:
    """All 108 cards, with the answer cards spread over the answers that can come up."""
    return (*islice(cycle(in_order(answers)), COPIES * len(ANSWERS)), *WILDCARDS * COPIES)


def to_take_out(answers: Collection[Card]) -> tuple[Card, ...]:
    """The printed cards that no question could ask for."""
    return tuple(card for card in ANSWERS if card not in answers)


def enough_printed(answers: Collection[Card]) -> bool:
    return COPIES * (len(answers) + len(WILDCARDS)) >= FEWEST_PRINTED
