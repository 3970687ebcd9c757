"""The answer grid, and reading an answer that was typed."""

import re
from collections.abc import Collection
from dataclasses import replace
from fractions import Fraction

from appliance.maths.answers import (
    ANSWERS,
    CONTINUOUS,
    DISCONTINUOUS,
    DNE,
    INF,
    MINUS_INF,
    SKULL,
    Card,
    card_for,
    spoken,
)
from appliance.table.prompts.pick import MistypedError, Option, Pick
from appliance.table.view import Face, PickView

_INFINITIES = ("", "inf", "infinity", "∞")
_WORDS = {
    **dict.fromkeys(("inf", "infinity", "∞", *(f"+{word}" for word in _INFINITIES)), INF),
    **dict.fromkeys((f"-{word}" for word in _INFINITIES), MINUS_INF),
    **dict.fromkeys(("dne", "doesnotexist", "/"), DNE),
    **dict.fromkeys(("skull", "*"), SKULL),
    **dict.fromkeys(("cont", "continuous"), CONTINUOUS),
    **dict.fromkeys(("disc", "discontinuous"), DISCONTINUOUS),
}


class AnswerPick(Pick[Card | None]):
    """A touch only marks an answer, since a finger can slip; Submit, or a second touch, gives it."""

    _marked: int | None = None

    def _touch(self, index: int) -> None:
        if index == self._on_mark():
            self._choose(index)
        else:
            self._marked = index
            self.cursor.go_to(index)

    def _time_up(self, now: float) -> None:
        index = self._on_mark()
        super()._time_up(now) if index is None else self._choose(index)

    def view(self) -> PickView:
        return replace(super().view(), submit=self._on_mark() is not None)

    def _on_mark(self) -> int | None:
        return self._marked if self.cursor.option == self._marked else None


def answer_grid(tried: Collection[Card | None]) -> list[Option[Card | None]]:
    return [Option(card, Face(spoken(card), card=card, faded=card in tried)) for card in ANSWERS]


def read_answer(text: str) -> Card:
    word = "".join(text.lower().split()).replace("−", "-").replace(",", ".")
    if word in _WORDS:
        return _WORDS[word]
    if set(word) == {"."}:  # the number pad's point switches between the two
        return CONTINUOUS if len(word) % 2 else DISCONTINUOUS
    if not re.fullmatch(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+|[0-9]+/0*[1-9][0-9]*)", word):
        raise MistypedError(f"“{text[:12]}” is no card. Type 0 to 18, inf, -inf, dne, cont, disc or skull.")
    if (card := card_for(Fraction(word))) == SKULL:
        raise MistypedError(f"No card shows {word[:12]}. If that is your answer, choose the skull.")
    return card
