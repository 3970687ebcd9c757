"""Building an expression: a pick for each die and sign, or all of it typed at once."""

from dataclasses import dataclass
from functools import cache, partial
from typing import TypeAlias

from appliance.records.entries import Answered
from appliance.rules.pirates import moves, words
from appliance.rules.pirates.computer import strategy
from appliance.rules.pirates.expressions import judge
from appliance.rules.pirates.expressions.algebra import OPERATORS
from appliance.rules.pirates.expressions.feedback import explain
from appliance.rules.pirates.expressions.hints import hints_so_far
from appliance.rules.pirates.expressions.tokens import (
    ExpressionError,
    Token,
    is_complete,
    next_tokens,
    parse,
    show,
)
from appliance.rules.pirates.expressions.typed import read_tokens
from appliance.rules.pirates.moves import Move
from appliance.rules.pirates.options import legal_moves
from appliance.rules.pirates.state import State
from appliance.rules.seats import NAMES
from appliance.table.computer.skill import Mind
from appliance.table.pirates.clock import TurnClock
from appliance.table.pirates.scene import SIGNS
from appliance.table.pirates.story import Story, Voyage
from appliance.table.prompts.pick import MistypedError, Option, option
from appliance.table.view import Face


@dataclass(frozen=True)
class UsedUp:
    """An option that stays only so that the others keep their places."""

    why: str


Row: TypeAlias = tuple[Token, ...]
Step: TypeAlias = Row | Move | UsedUp  # a row is the row as it will be next

TOPIC = "pirates"  # in reports
ERASE, HINT = "Erase", "Hint"


class Builder:
    """One try. Hints are played on the way, so that the row is kept."""

    def __init__(self, match: Voyage, story: Story, clock: TurnClock) -> None:
        self._match, self._story, self._clock = match, story, clock
        self._intended = cache(_intention)  # a computer captain keeps to one idea through all the steps
        self._row: Row = ()
        self._trouble = ""
        self._last_label = ""

    async def build(self) -> Move:
        """The move that ends the try."""
        while True:
            state = self._match.state
            await self._show(state)
            step = await self._pick(state)
            self._trouble = _fault(state, step.tokens) if isinstance(step, moves.Submit) else ""
            if isinstance(step, tuple):
                self._row = step
            elif isinstance(step, UsedUp):
                self._trouble = step.why
                self._match.stage.cues.append("locked")
            elif isinstance(step, moves.AskHint):
                self._match.play(step, by=state.turn)
            elif self._trouble:
                self._match.stage.cues.append("locked")
            else:
                return step

    async def _show(self, state: State) -> None:
        hints = hints_so_far(state)
        await self._story.show(
            state,
            "build",
            f"{NAMES[state.turn]}’s turn",
            self._trouble or (hints[-1].text if hints else _instruction(state)),
            tone="bad" if self._trouble else "plain",
            row=self._row,
            hint=hints[-1] if hints else None,
        )

    async def _pick(self, state: State) -> Step:
        row, complete = self._row, is_complete(self._row, state.dice)
        options = _options(state, row, complete)
        places = {each.face.label: index for index, each in enumerate(options)}
        first = next(index for index, each in enumerate(options) if not each.face.faded)
        step = await self._clock.pick(
            _title(row, complete),
            options,
            # When time runs out on a finished row, only the Submit was missing.
            moves.Submit(state.turn, row) if complete and not _fault(state, row) else moves.TimeUp(),
            # These two are far down the list, and often wanted twice running.
            start=places.get(self._last_label, first) if self._last_label in (ERASE, HINT) else first,
            read=partial(_read, state, row),
            mendable=True,
            eraser=places.get(ERASE),
            plan=lambda mind: _toward(self._intended(state, mind), row),
        )
        self._last_label = next((each.face.label for each in options if each.value == step), "")
        return step


def answered(state: State, row: Row | None, seconds: float) -> Answered:
    """What reports need to know about a try. There is no row if time ran out."""
    card = state.card
    feedback = explain(parse(row, state.dice), card) if row else None
    return Answered(
        seat=state.turn,
        kind="turn",
        topic=TOPIC,
        problem=words.prompt(state),
        latex=card.latex,
        expected=card.text,
        given=feedback.expression.text if feedback else None,
        correct=bool(feedback and feedback.correct),
        seconds=seconds,
        slip=feedback.slip.name if feedback and feedback.slip else "",
    )


def _instruction(state: State) -> str:
    tries = f"Try {len(state.attempts) + 1} of {state.preset.tries}."
    return f"Join two or more dice to equal the card. {tries}"


def _title(row: Row, complete: bool) -> str:
    if complete:
        return "Submit, or go on"
    return "Choose a die" if _wants_a_die(row) else "Choose a sign"


def _wants_a_die(row: Row) -> bool:
    return not row or row[-1] in (*OPERATORS, "(")


def _options(state: State, row: Row, complete: bool) -> list[Option[Step]]:
    """The dice or the signs, whichever may come next. Submit leads, so that one button needs few taps."""
    seat = state.turn
    options: list[Option[Step]] = [option(moves.Submit(seat, row), "Submit")] if complete else []
    options += _dice(state, row) if _wants_a_die(row) else _signs(state, row)
    options.append(option(row[:-1], ERASE) if row else option(moves.Back(seat), "Other card"))
    if moves.AskHint(seat) in legal_moves(state):
        options.append(option(moves.AskHint(seat), HINT))
    elif state.preset.hints:
        options.append(Option(UsedUp("There are no more hints."), Face(HINT, faded=True)))
    return options


def _dice(state: State, row: Row) -> list[Option[Step]]:
    """Each face has one place for the whole roll, whether or not it is used up."""
    free = {show([token], state.dice).text: token for token in next_tokens(row, state.dice)}
    options: list[Option[Step]] = []
    for label in (*dict.fromkeys(state.dice), "("):
        why = "Another ( cannot open here." if label == "(" else f"No {label} is left. Choose another die."
        step = (*row, free[label]) if label in free else UsedUp(why)
        options.append(Option(step, Face(label, latex=SIGNS.get(label, label), faded=label not in free)))
    return options


def _signs(state: State, row: Row) -> list[Option[Step]]:
    # A bracket is usually closed as soon as it can be.
    signs = sorted(map(str, next_tokens(row, state.dice)), key=lambda sign: sign != ")")
    return [Option((*row, sign), Face(show([sign], state.dice).text, latex=SIGNS[sign])) for sign in signs]


def _fault(state: State, row: Row) -> str:
    """Why the row cannot be judged, if it cannot. That never costs a try."""
    try:
        judge.value_of(parse(row, state.dice))
    except ExpressionError as error:
        return str(error)
    return ""


def _read(state: State, row: Row, text: str) -> Step:
    """Typing carries on from whatever has been built already."""
    try:
        row = read_tokens(f"{show(row, state.dice).text} {text}", state.dice)
    except ExpressionError as error:
        raise MistypedError(str(error)) from error
    if fault := _fault(state, row):
        raise MistypedError(fault)
    return moves.Submit(state.turn, row)


def _intention(state: State, mind: Mind) -> Move:
    return strategy.choose_move(state, mind.accuracy, mind.rng)


def _toward(move: Move, row: Row) -> Step:
    """A computer captain's next step towards its move."""
    wanted = move.tokens if isinstance(move, moves.Submit) else ()
    if row == wanted:
        return move
    return wanted[: len(row) + 1] if wanted[: len(row)] == row else row[:-1]
