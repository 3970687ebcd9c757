"""A family is one method with one look. Its forms are functions from a few small numbers to a question."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import product
from math import gcd
from typing import TypeAlias

from appliance.maths import tree
from appliance.maths.answers import DNE, INF, MINUS_INF, NUMBERS, SKULL, Card, card_for, spoken
from appliance.maths.build import Term
from appliance.maths.latex import latex
from appliance.maths.notation import notation
from appliance.questions.graphs import graph_of
from appliance.questions.question import Difficulty, Question, Slip, Step
from appliance.questions.topics import topic_named
from appliance.questions.working import Calculus, Line, plain, shown

# A Term stands for an irrational answer, such as e²; a str is a card with no number on it.
Answer: TypeAlias = int | Fraction | Term | Card

_PROMPTS = {
    tree.Limit: "Find the limit",
    tree.Derivative: "Find the derivative",
    tree.Continuity: "Continuous or discontinuous?",
    tree.Integral: "Find the integral",
    tree.Sum: "Find the sum",
}

# How many questions a form keeps for each card. The few cards without a number come up in fewer forms.
_KEPT_FOR_A_NUMBER, _KEPT_FOR_THE_REST = 4, 10


def span(first: int, last: int, by: int = 1) -> tuple[int, ...]:
    """The whole numbers from `first` to `last`, both included, but never zero."""
    return tuple(number for number in range(first, last + 1, by) if number)


def infinity(sign: int | Fraction) -> Card:
    return INF if sign > 0 else MINUS_INF


def card_of(answer: Answer) -> Card:
    if isinstance(answer, str):
        return answer
    return SKULL if isinstance(answer, Term) else card_for(answer)


class Worked:
    """A problem and its solution. `slips` maps a wrong answer to its cause, with {} standing for it."""

    def __init__(
        self,
        problem: Calculus | tree.Continuity | Term,
        *lines: Line,
        slips: Mapping[Answer, str] | None = None,
        graph: bool = True,
        method: str = "",
    ) -> None:
        self.problem = problem.tree if isinstance(problem, Term) else problem
        self.lines = lines
        self.slips = slips or {}
        self.graph = graph
        self.method = method  # where a look-alike needs another method than its family


@dataclass(frozen=True)
class Form:
    build: Callable[..., Worked]
    answer: Callable[..., Answer]
    where: Callable[..., object] | None
    numbers: tuple[tuple[int, ...], ...]


@dataclass(eq=False)
class Family:
    name: str
    topic: str
    difficulty: Difficulty
    method: str
    prompt: str = ""
    forms: list[Form] = field(default_factory=list)
    level: int = 0  # from −2 to 2 within its course

    @property
    def course(self) -> str:
        return topic_named(self.topic).course

    @property
    def unit(self) -> int | None:
        return topic_named(self.topic).unit

    def form(
        self,
        answer: Callable[..., Answer],
        where: Callable[..., object] | None = None,
        **numbers: Iterable[int],
    ) -> Callable[[Callable[..., Worked]], Form]:
        """Add a form. It, `answer` and `where` all take the `numbers`, in their order."""

        def add(build: Callable[..., Worked]) -> Form:
            self.forms.append(Form(build, answer, where, tuple(map(tuple, numbers.values()))))
            return self.forms[-1]

        return add

    @cached_property
    def variants(self) -> Mapping[Card, tuple["Variant", ...]]:
        """The family's questions by card, found without building any of them."""
        kept: dict[Card, list[Variant]] = defaultdict(list)
        for form in self.forms:
            found = defaultdict(list)
            for numbers in product(*form.numbers):
                if form.where is None or form.where(*numbers):
                    found[card_of(form.answer(*numbers))].append(numbers)
            for card, choices in found.items():
                kept[card] += (Variant(self, form, numbers) for numbers in _best(form, card, choices))
        return {card: tuple(variants) for card, variants in kept.items()}


def _best(form: Form, card: Card, choices: list[tuple[int, ...]]) -> list[tuple[int, ...]]:
    """A varied few, passing over those whose look would give the answer away."""
    if card in NUMBERS:
        answer = int(card)
        hidden = [numbers for numbers in choices if answer not in numbers and -answer not in numbers]
        return _spread(hidden, _KEPT_FOR_A_NUMBER) or _spread(choices, 1)
    if card == SKULL:
        choices = [numbers for numbers in choices if _is_a_near_miss(form.answer(*numbers))]
    return _spread(choices, _KEPT_FOR_THE_REST)


def _is_a_near_miss(answer: Answer) -> bool:
    """An answer in the hundreds is a skull at a glance."""
    return not isinstance(answer, int | Fraction) or (abs(answer.numerator) <= 32 and answer.denominator <= 9)


def _spread(choices: list[tuple[int, ...]], count: int) -> list[tuple[int, ...]]:
    """Strides of about the golden ratio do not fall in step with any one of the numbers."""
    total = len(choices)
    if total <= count:
        return choices
    stride = round(total * 0.618)
    while gcd(stride, total) != 1:
        stride += 1
    return [choices[place * stride % total] for place in range(1, count + 1)]


@dataclass(frozen=True)
class Variant:
    """One question of a family, not yet built."""

    family: Family
    form: Form
    numbers: tuple[int, ...]

    @property
    def answer(self) -> Answer:
        return self.form.answer(*self.numbers)

    def worked(self) -> Worked:
        return self.form.build(*self.numbers)

    def question(self) -> Question:
        worked, answer, family = self.worked(), self.answer, self.family
        return Question(
            problem=notation(worked.problem),
            prompt=family.prompt or _PROMPTS.get(type(worked.problem), "Work it out"),
            latex=latex(worked.problem),
            card=card_of(answer),
            value=shown(answer).latex,
            difficulty=family.difficulty,
            topic=family.topic,
            family=family.name,
            method=worked.method or family.method,
            steps=tuple(Step(line.note, line.latex) for line in worked.lines),
            slips=_slips(worked.slips, answer),
            graph=graph_of(worked.problem, answer) if worked.graph else None,
        )


def _slips(known: Mapping[Answer, str], answer: Answer) -> tuple[Slip, ...]:
    reasons = {card_of(wrong): reason.format(wrong) for wrong, reason in known.items()}
    if answer in (INF, MINUS_INF):
        reasons[MINUS_INF if answer == INF else INF] = "It is infinite, but check the sign"
        reasons.setdefault(DNE, f"It goes one way only, so the card is {spoken(card_of(answer))}")
    elif isinstance(answer, int | Fraction) and answer < 0:
        reasons.setdefault(card_for(-answer), f"The answer is {plain(answer)}, which no card shows")
    # Many different mistakes lead to the skull, so it points to none of them.
    return tuple(
        Slip(card, reason) for card, reason in reasons.items() if card not in (SKULL, card_of(answer))
    )
