"""Whether an answer is right, and whether two are the same, remembering what the solver has said."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import TypeVar

from appliance.maths import tree
from appliance.maths.answers import CONTINUOUS, DISCONTINUOUS, SKULL, card_for
from appliance.maths.notation import notation
from appliance.maths.solver import Solver
from appliance.questions.answers import Amount
from appliance.questions.choices import are_same
from appliance.teacher.sheets.answers.keys import Key, Solve, agrees, rounds, verified_key
from appliance.teacher.sheets.answers.stated import readings
from appliance.teacher.sheets.cells import RowError
from appliance.teacher.sheets.problems import as_maths

T = TypeVar("T")

_CONTINUITY = {"Yes": CONTINUOUS, "True": CONTINUOUS, "No": DISCONTINUOUS, "False": DISCONTINUOUS}


class Judge:
    """`asking` is called before each piece of slow work, so that it can be shown or stopped."""

    def __init__(
        self, solver: Solver, solve: Solve | None = None, asking: Callable[[], None] = lambda: None
    ) -> None:
        def remembered(work: Callable[..., T]) -> Callable[..., T]:
            def ask(*texts: str) -> T:
                asking()
                return work(*texts)

            return cache(ask)

        self.solve: Solve = solve or remembered(solver.solve)
        self._check, self._same = remembered(solver.check), remembered(solver.same)
        self.readings: Callable[[str], list[Key]] = cache(lambda stated: readings(stated, self.solve))

    def truth(self, problem: tree.Problem) -> Key | None:
        """The answer, if two methods agree on it."""
        result = self.solve(notation(problem))
        if result.status != "verified":
            return None
        with suppress(RowError):
            shown = self.readings(str(result.value))[0]
            if isinstance(problem, tree.Task):
                return shown
            return replace(verified_key(result), value=shown.value)
        return None if isinstance(problem, tree.Task) else verified_key(result)

    def is_right(self, problem: tree.Problem, key: Key) -> bool | None:
        """Exactly right. None if that cannot be told."""
        true = self.truth(problem)
        if true and isinstance(problem, tree.Continuity) and key.text in _CONTINUITY:
            return _CONTINUITY[key.text] == true.card
        if true and not isinstance(problem, tree.Task) and (key.card or key.latex):
            is_scaled = "100" in notation(problem)  # 5/20 × 100 is 25%, but 25% of 60 is not 15%
            return any(agrees(each, true) for each in _as_numbers(key)[: None if is_scaled else 1])
        if not isinstance(key.value, Amount) and key.exact is None:
            return self._check(notation(problem), key.text).correct
        answers = [notation(key.value.node) if isinstance(key.value, Amount) else str(key.exact)]
        if key.unit == "%" or (not key.unit and true and true.unit == "%"):
            answers += [f"{answers[0]}%", f"({answers[0]})/100"]
        verdicts = {self._check(notation(problem), answer).correct for answer in answers}
        return True if True in verdicts else False if verdicts == {False} else None

    def is_rounded(self, problem: tree.Problem, key: Key) -> bool:
        """Unless rounding takes it onto another card."""
        true = self.truth(problem)
        if true is None:
            return False
        if true.approx is not None:
            return any(each.card == true.card and rounds(each, true) for each in _as_numbers(key))
        return self._check(notation(problem), key.text).rounded

    def stands(self, question: str, stated: str) -> bool | None:
        """Whether some reading of the answer is right, as evidence of how a sheet is meant."""
        problem = as_maths(question)
        try:
            keys = self.readings(stated) if problem else []
        except RowError:
            return None
        verdicts = {
            problem and (self.is_rounded(problem, key) or self.is_right(problem, key)) for key in keys
        }
        return True if True in verdicts else False if verdicts == {False} else None

    def why_wrong(self, problem: tree.Problem, key: Key) -> str:
        """What the solver can add about an answer that is equal but not in the form asked."""
        is_a_form = (
            isinstance(problem, tree.Rewrite) and (true := self.truth(problem)) and self.are_same(key, true)
        )
        return self._check(notation(problem), key.text).reason or "" if is_a_form else ""

    def are_same(self, one: Key, other: Key) -> bool:
        """In value, numerically and by algebra. 4 is the same as 4 cm, but 4 m is not."""
        if "".join(one.text.casefold().split()) == "".join(other.text.casefold().split()):
            return True
        if one.unit and other.unit and one.unit.rstrip("s") != other.unit.rstrip("s"):
            return False
        if one.latex and other.latex:
            return any(agrees(a, b) for a in _as_numbers(one, other) for b in _as_numbers(other, one))
        if not (isinstance(one.value, Amount) and isinstance(other.value, Amount)):
            return False
        return are_same(one.value, other.value) and self._same(one.text, other.text) is not False


def _as_numbers(key: Key, beside: Key | None = None) -> list[Key]:
    """Without its unit. 25% is a quarter, and unless it is `beside` another choice it may also be 25."""
    if not key.unit:
        return [key]
    plain = replace(key, card=SKULL if key.exact is None else card_for(key.exact))
    if key.unit != "%" or key.exact is None:
        return [plain]
    share = key.exact / 100
    fraction = replace(key, card=card_for(share), exact=share, approx=float(share), places=key.places + 2)
    return [fraction] if beside else [fraction, plain]
