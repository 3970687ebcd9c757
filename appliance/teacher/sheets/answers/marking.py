"""Settles a row's key and its choices: by the solver where it can check them, and otherwise on trust."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from appliance.maths import tree
from appliance.maths.answers import DNE, INF, MINUS_INF, spoken
from appliance.maths.notation import notation
from appliance.questions.answers import Amount, card_of
from appliance.questions.question import NO_CARD
from appliance.teacher.sheets.answers.choices import (
    ABOUT_THE_OTHERS,
    Offer,
    near_misses,
    own_choices,
    reordered,
)
from appliance.teacher.sheets.answers.judging import Judge
from appliance.teacher.sheets.answers.keys import Comma, Key, rounds
from appliance.teacher.sheets.answers.restated import refute
from appliance.teacher.sheets.answers.stated import in_figures, is_a_guess
from appliance.teacher.sheets.cells import RowError, quoted
from appliance.teacher.sheets.conventions.commas import meant
from appliance.teacher.sheets.layout.entry import Entry
from appliance.teacher.sheets.problems import has_many_answers

_IN_ORDER = re.compile(
    r"(?i)\b(?:(?:re)?order(?:ed)?|(?:re)?arrange|sort|rank|[ad]e?scending|respectively)\b"
)
_OF_WORDS = re.compile(r"(?i)\b(?:words?|spell|name|say|read)\b")


class Marked(NamedTuple):
    key: Key
    verified: bool
    offer: Offer
    notes: tuple[str, ...] = ()


def mark(entry: Entry, problem: tree.Problem | str, judge: Judge, commas: frozenset[Comma]) -> Marked:
    """`problem` is the reason, if there is none to check. Raises `RowError`."""
    if not entry.choices and not _OF_WORDS.search(entry.question):
        entry = replace(entry, answers=tuple(map(in_figures, entry.answers)))
    row = _Row(entry, judge, commas)
    if isinstance(problem, str):
        return row.trusted(problem)
    result = judge.solve(notation(problem))
    if result.status == "refused":
        raise RowError(str(result.reason))
    true = judge.truth(problem)
    return (
        row.checked(problem, true) if true else row.trusted(result.reason or "It cannot be checked.", problem)
    )


class _Row:
    def __init__(self, entry: Entry, judge: Judge, commas: frozenset[Comma]) -> None:
        self._entry, self._judge, self._commas = entry, judge, commas

    def trusted(self, why: str, problem: tree.Problem | None = None) -> Marked:
        entry = self._entry
        if not entry.answers:
            remedy = "With an answer beside it" if not entry.choices else "With the right choice marked"
            raise RowError(f"{why} {remedy}, it can be taken on your key.")
        if entry.doubt or len(entry.answers) > 1:
            raise RowError(entry.doubt or f"The answer could be {' or '.join(map(quoted, entry.answers))}.")
        stated = entry.answers[0]
        key = meant(self._readings(stated), stated, entry.question, self._commas)
        if is_a_guess(key) and not entry.choices:
            raise RowError(f"The answer {quoted(stated)} looks like a guess or a range. Give one answer.")
        if problem and self._judge.is_right(problem, key) is False:
            raise RowError(f"The sheet says {key.text}, but the check shows that to be wrong.")
        refute(entry.question, stated, self._judge)
        for other in (self._judge.readings(text)[0] for text in entry.also):
            is_near = rounds(key, other) or rounds(other, key) or self._judge.are_same(key, other)
            if key.latex and other.latex and not is_near:
                raise RowError(f"Both {key.text} and {other.text} are accepted, but players pick only one.")
        if key.card and key.value is not None and card_of(key.value) == NO_CARD:
            key = replace(key, card=NO_CARD)  # asked for as 2³, it is not the card 8
        if offer := self._own(key, stated):
            return Marked(key, False, offer)
        if has_many_answers(entry.question):
            raise RowError(
                "The question has many right answers, so a near miss might be right too. "
                "Add wrong choices, in columns headed “Wrong 1”, “Wrong 2” and “Wrong 3”."
            )
        offer = reordered(key, entry.question) if _IN_ORDER.search(entry.question) else None
        return Marked(key, False, offer or near_misses(key, entry.question, None))

    def _readings(self, text: str) -> list[Key]:
        """Where the order of a list is the point, "1, 2, 3" is not "3, 2, 1"."""
        keys = self._judge.readings(text)
        is_a_list = len(keys) == 1 and isinstance(_node(keys[0]), tree.Roots) and not keys[0].latex
        return [Key(NO_CARD, text)] if is_a_list and _IN_ORDER.search(self._entry.question) else keys

    def checked(self, problem: tree.Problem, true: Key) -> Marked:
        entry, judge = self._entry, self._judge
        right = {text: key for text in entry.choices if (key := self._right(problem, text))}
        stated = self._stated(problem, true, right)
        key = (self._right(problem, stated) or judge.readings(stated)[0]) if stated else true
        is_rounded = bool(stated) and judge.is_rounded(problem, key) and not judge.is_right(problem, key)
        # These have the key's value without being answers: 6/8 beside 3/4, or x^2 beside x^2 + C.
        unfinished = [t for t in entry.choices if t != stated and self._is_unfinished(problem, key, t, right)]
        self._entry = replace(entry, choices=tuple(t for t in entry.choices if t not in unfinished))
        notes = tuple(f"The choice {quoted(t)} equals the answer, and was left out." for t in unfinished)
        for text, other in right.items():
            if text not in (stated, *unfinished) and (is_rounded or judge.is_right(problem, other)):
                raise RowError(
                    f"The choice {quoted(text)} is marked wrong, but the check shows it to be right."
                )
        card = _card(problem, true, key)
        if offer := self._own(key, stated):
            return Marked(replace(true, card=card), True, offer, notes)
        # Her own way of writing it is kept, unless it is rounded or is only a word for it.
        shown = key if _node(key) and not (is_rounded or isinstance(_node(key), tree.Phrase)) else true
        if isinstance(problem, tree.Solve) and isinstance(_node(shown), tree.Point):
            shown = true  # (-2, 2) is an interval here, and its near misses must be too
        notes += (f"Your {key.text} is rounded, and the exact value will be shown.",) * is_rounded
        return Marked(replace(true, card=card), True, near_misses(shown, notation(problem), problem), notes)

    def _is_unfinished(self, problem: tree.Problem, key: Key, text: str, right: dict[str, Key]) -> bool:
        if text in right:
            return isinstance(_node(key), tree.PlusConstant) and isinstance(_node(right[text]), tree.Expr)
        return isinstance(problem, tree.Rewrite) and self._judge.are_same(self._readings(text)[0], key)

    def _stated(self, problem: tree.Problem, true: Key, right: dict[str, Key]) -> str:
        """The answer that stands. Where she marked no choice, it is the one that is right."""
        entry, judge = self._entry, self._judge
        if not entry.answers:
            if entry.choices and not right:
                raise RowError(
                    f"No choice is marked, and the check gives {true.text}, which is not among them."
                )
            return next(iter(right), "")
        for stated in entry.answers:
            is_none = ABOUT_THE_OTHERS.fullmatch(stated) and stated[0] in "nN" and entry.choices
            if self._right(problem, stated) or (is_none and not right):
                return stated
        key = judge.readings(entry.answers[0])[0]
        about = (
            f" (about {true.approx:.6g})" if true.approx and not re.fullmatch(r"[-\d.]+%?", true.text) else ""
        )
        reason = f"The sheet says {entry.answers[0]}, but the check gives {true.text}{about}."
        if key.card == DNE and true.card in (INF, MINUS_INF):
            reason += f" When it grows without bound in one direction, the card is {spoken(true.card)}."
        raise RowError(f"{reason} {judge.why_wrong(problem, key)}".strip())

    def _right(self, problem: tree.Problem, text: str) -> Key | None:
        """The reading of it that is right, or else rightly rounded."""
        keys = self._judge.readings(text)
        tests = (self._judge.is_right, self._judge.is_rounded)
        return next((key for test in tests for key in keys if test(problem, key)), None)

    def _own(self, key: Key, stated: str) -> Offer | None:
        texts = list(self._entry.choices)
        place = texts.index(stated) if stated in texts else None
        if place is not None:
            del texts[place]
        others = [_like(key, self._readings(text), text) for text in texts]
        return own_choices(key, others, place, self._entry.question, self._judge)


def _node(key: Key) -> tree.Answer | None:
    return key.value.node if isinstance(key.value, Amount) else None


def _like(key: Key, readings: Sequence[Key], text: str) -> Key:
    """A wrong choice's commas are read as the key's are. If that says nothing, it is shown as typed."""
    if len({each.text for each in readings}) == 1:
        return readings[0]
    is_a_list = isinstance(_node(key), tree.Roots) and not key.latex
    comma = "list" if is_a_list else key.comma or ("decimal" if key.latex else "")
    return next((each for each in readings if each.comma == comma), Key(NO_CARD, text))


def _card(problem: tree.Problem, true: Key, key: Key) -> str:
    """A task has a card only if its answer is a plain number: "Write 8 as a power" has none."""
    if not isinstance(problem, tree.Task):
        return true.card
    is_a_form = isinstance(problem, tree.Rewrite) and key.value is not None and card_of(key.value) == NO_CARD
    return NO_CARD if is_a_form else true.card
