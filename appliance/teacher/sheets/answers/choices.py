"""A row's choices: the teacher's own, once they are known to be wrong, or else near misses."""

import math
import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from appliance.maths import tree
from appliance.maths.answers import SKULL
from appliance.questions.answers import Amount, choice_of
from appliance.questions.choices import for_key, in_order
from appliance.questions.choices.making import MOST
from appliance.questions.question import Choice
from appliance.teacher.sheets.answers.judging import Judge
from appliance.teacher.sheets.answers.keys import Key
from appliance.teacher.sheets.cells import RowError, quoted
from appliance.teacher.sheets.showing.sentences import sentence

ABOUT_THE_OTHERS = re.compile(r"(?:all|none|both|neither)(?: of (?:these|them|the \w+))?\W*", re.IGNORECASE)

_NAMES_OTHERS = re.compile(
    r"(?i:both |only |neither )?\(?([A-E])\)?(?:(?:,| and| or| nor| &) \(?[A-E]\)?)+(?: only)?"
)
_NO_CARD_FITS = Choice("None of these")
_DIGITS = re.compile(r"\d{1,3}(?:[, ]\d{3})+(?!\d)|\d+")
_SIGNS = ("<", "=", ">")
_SAYINGS = {
    "^no .*solution": ("one solution", "two solutions", "infinitely many solutions"),
    "infinite.*solution": ("no solution", "one solution", "two solutions"),
    "real numbers|reals|ℝ": ("positive numbers only", "negative numbers only", "all but 0"),
    "undefined": ("0", "1", "-1"),
}
_FEW_WORDS = re.compile(r"[a-zA-Z\d ,.;:()/°²³]{0,24}")
_MOST_WORDS = 3  # round the numbers of an answer that can have near misses


@dataclass(frozen=True)
class Offer:
    choices: tuple[Choice, ...]
    answer: int
    near_misses: bool = False  # the wrong ones were made here
    notes: tuple[str, ...] = ()


def own_choices(key: Key, others: Sequence[Key], place: int | None, seed: str, judge: Judge) -> Offer | None:
    """In her order if the key had a `place` among them. None if no wrong choice is left."""
    wrong: list[tuple[int, Key]] = []
    notes = []
    for number, other in enumerate(others):
        if _NAMES_OTHERS.fullmatch(other.text) and "only" not in other.text and not _is_maths(others):
            raise RowError(
                f"The choice {quoted(other.text)} names others by letter, but players see no letters."
            )
        if other.text != key.text and judge.are_same(other, key):
            raise RowError(
                f"The choices {quoted(key.text)} and {quoted(other.text)} are equal, so both are right."
            )
        if twin := next(
            (each for each in (key, *(k for _, k in wrong)) if judge.are_same(other, each)), None
        ):
            notes.append(
                f"The choice {quoted(other.text)} is the same as {quoted(twin.text)}, and was left out."
            )
        else:
            wrong.append((number, other))
    if _NAMES_OTHERS.fullmatch(key.text) and not _is_maths(others):
        raise RowError(f"The choice {quoted(key.text)} names others by letter, but players see no letters.")
    if spare := [quoted(other.text) for _, other in wrong[MOST - 1 :]]:
        notes.append(f"Players have {MOST} choices, so {' and '.join(spare)} will not be offered.")
    if not (wrong := wrong[: MOST - 1]):
        return None
    answer = sum(number < (place or 0) for number, _ in wrong)
    choices = _alike([*(k for _, k in wrong[:answer]), key, *(k for _, k in wrong[answer:])])
    ordered = in_order(choices, answer, random.Random(seed)) if place is None else (tuple(choices), answer)
    return Offer(*ordered, notes=tuple(notes))


def near_misses(key: Key, seed: str, checked: tree.Problem | None) -> Offer:
    """`checked` is the problem, if the key is known to be its answer. Any other key is never negated."""
    chance = random.Random(seed)
    if checked is None and (said := _said(key)) is not None:
        choices, answer = in_order([Choice(text) for text in (key.text, *said)], 0, chance)
    elif isinstance(key.value, Amount) and isinstance(key.value.node, tree.Variable):
        wrong = [form.format(key.text) for form in ("2{}", "{}^2", "{}/2")]
        choices, answer = for_key(key.value, wrong, seed=seed)
    elif key.value is not None:
        choices, answer = for_key(key.value, seed=seed, checked=checked is not None, problem=checked)
    elif key.card == SKULL and not key.latex:  # all that is known is that no card is right
        numbers = [Choice(str(number), str(number)) for number in sorted(chance.sample(range(19), MOST - 1))]
        choices, answer = (*numbers, _NO_CARD_FITS), MOST - 1
    else:
        texts = _renumbered(key.text, chance)
        choices, answer = in_order([Choice(text) for text in (key.text, *texts)], 0, chance)
    if len(choices) < 2:
        raise RowError(
            f"No wrong choices can be made for the answer {quoted(key.text)}. "
            "Add some, in columns headed “Wrong 1”, “Wrong 2” and “Wrong 3”."
        )
    return Offer(choices, answer, near_misses=True)


def reordered(key: Key, seed: str) -> Offer | None:
    """Wrong orders of a list that was to be put in order. None if it is no such list."""
    mark = re.search(r", | ?[;<>] ?", key.text)
    items = key.text.split(mark[0]) if mark else []
    if not mark or len(set(items)) < 3:
        return None
    swaps = ([*items[:at], items[at + 1], items[at], *items[at + 2 :]] for at in range(len(items) - 1))
    orders = dict.fromkeys(mark[0].join(order) for order in (items, *swaps, [*items[1:], items[0]]))
    choices = [_worded(text) for text in orders][:MOST]
    return Offer(*in_order(choices, 0, random.Random(seed)), near_misses=True)


def _said(key: Key) -> tuple[str, ...] | None:
    """The wrong choices for an answer that is a saying or a sign. None if it is neither, or is a card."""
    if key.text in _SIGNS:
        return tuple(sign for sign in _SIGNS if sign != key.text)
    if key.text.casefold() in ("converges", "convergent", "diverges", "divergent"):
        is_first = key.text[0] in "cC"
        other = ("di" + key.text[3:] if is_first else "con" + key.text[2:]).casefold()
        return (other.capitalize() if key.text[0].isupper() else other,)
    if not _is_a_phrase(key) or (key.card and key.text.casefold() != "undefined"):
        return None
    return next((wrong for words, wrong in _SAYINGS.items() if re.search(words, key.text.casefold())), ())


def _is_a_phrase(key: Key) -> bool:
    return isinstance(key.value, Amount) and isinstance(key.value.node, tree.Phrase)


def _is_maths(keys: Sequence[Key]) -> bool:
    """Whether letters in these choices are the names of points or shapes, as they are if one stands alone."""
    return any(re.fullmatch("[A-E]", key.text) for key in keys) or all(
        _NAMES_OTHERS.fullmatch(k.text) for k in keys
    )


def _alike(keys: Sequence[Key]) -> list[Choice]:
    return [
        choice_of(key.value) if isinstance(key.value, Amount) and not _is_a_phrase(key) else _worded(key.text)
        for key in keys
    ]


def _worded(text: str) -> Choice:
    """A few words with maths among them become one formula. Many stay as text, which can wrap."""
    words = sentence(text)
    plain = "".join(span.text for span in words.spans if not span.latex)
    if not any(span.latex for span in words.spans) or not _FEW_WORDS.fullmatch(plain):
        return Choice(words.text)
    pieces = (span.latex or rf"\text{{{span.text}}}".replace(" ", "\xa0") for span in words.spans)
    return Choice(words.text, "".join(pieces))


def _renumbered(text: str, chance: random.Random) -> list[str]:
    """Near misses of such as 3:4, 2 h 15 min, 7 r 2 or $1,250, each with one number changed."""
    words = re.findall(r"[^\W\d_]{3,}", text)
    is_unfit = re.search(
        r"(?i)\d(?:st|nd|rd|th)\b|[\\^<>≤≥=]|\([a-z]|\b(?:any|about|than|least|most|between|over|under|not)\b",
        text,
    )
    if (
        is_unfit
        or len(words) > _MOST_WORDS
        or (words and not re.match(r"\W*\d|(?i:quadrant|day|week|year) ", text))
    ):
        return []
    misses = list(dict.fromkeys(_changes(text)))
    chance.shuffle(misses)
    kept: list[str] = []
    for miss in misses:
        if all(_ratio(miss) != _ratio(other) for other in (text, *kept)):
            kept.append(miss)
    return kept[: MOST - 1]


def _changes(text: str) -> Iterator[str]:
    is_a_time = re.fullmatch(r"(?i)\d\d?[:.][0-5]\d ?(?:[ap]\.?m\.?)?", text)
    for found in _DIGITS.finditer(text):
        digits = re.sub(r"\D", "", found[0])
        size = int(digits)
        step = 10 ** (len(digits) - len(digits.rstrip("0"))) if size else 1
        step, most = (
            (step, size + 3 * step) if not is_a_time else (5, 59) if found.start() else (1, max(12, size))
        )
        for by in (-3, -2, -1, 1, 2, 3):
            changed = str(size + by * step).zfill(len(digits) if digits[0] == "0" else 0)
            if 0 < size + by * step <= most and (
                len(changed) == len(digits) or found[0] == digits == text[: len(digits)]
            ):
                figures = iter(changed)
                written = (
                    changed
                    if found[0] == digits
                    else "".join(next(figures) if c.isdigit() else c for c in found[0])
                )
                yield text[: found.start()] + written + text[found.end() :]


def _ratio(text: str) -> object:
    """What 2:4 and 1:2 have in common, or {1, 2} and {2, 1}. Any other text is like only itself."""
    numbers = [int(number) for number in re.findall(r"\d+", text)]
    if re.fullmatch(r"\d+(?: ?(?::|to|in|out of) ?\d+)+", text) and any(numbers):
        return [number // math.gcd(*numbers) for number in numbers]
    return set(numbers) if re.search(r"[{]|, | and ", text) else text
