"""A round while it is open. Answers are stored one by one, since a whole state each would be too slow."""

from collections.abc import Callable

from appliance.errors import MathtableError
from appliance.records import members as stored
from appliance.records.journal import Journal, Statement
from appliance.rules.teams.moves import Reply
from appliance.rules.teams.state import Paper, TeamsState

EARNS_ANOTHER = 10.0  # seconds left
LEEWAY = 0.75  # seconds, for an answer that was on its way at the deadline


class AnswerError(MathtableError):
    """The message is for the pupil."""


class OpenRound:
    """`gone` gives the seconds since it was dealt, and `allowed` those that a paper's pupil has."""

    def __init__(
        self,
        journal: Journal,
        game: str,
        dealt_by: int,
        state: TeamsState,
        gone: Callable[[], float],
        allowed: Callable[[Paper], float],
    ) -> None:
        self.id = f"{game[:8]}-{dealt_by}"
        self.state, self.gone = state, gone
        self._game, self._dealt_by, self._allowed = game, dealt_by, allowed
        self.papers = {(paper.pupil, paper.extra): paper for paper in state.papers}
        self.replies = {
            (reply.pupil, reply.extra): reply
            for reply in stored.replies_in(journal, game, dealt_by)
            if self._offers(reply.pupil, reply.extra, reply.choice)
        }
        self._unsaved: list[Reply] = []

    def allowed(self, pupil: str) -> float:
        return self._allowed(self.papers[pupil, False])

    def is_late(self, pupil: str) -> bool:
        return self.gone() > self.allowed(pupil) + LEEWAY

    def has_answered(self, pupil: str) -> bool:
        return (pupil, False) in self.replies

    def open_to(self, pupil: str) -> list[Paper]:
        """Their question, and one more if they finished it early."""
        if (pupil, False) not in self.papers:
            return []
        first, extra = self.replies.get((pupil, False)), self.papers.get((pupil, True))
        earned = first is not None and self.allowed(pupil) - first.seconds > EARNS_ANOTHER
        return [self.papers[pupil, False], *([extra] if extra and earned else [])]

    def answer(self, pupil: str, extra: bool, choice: int) -> None:
        """It may be changed until the pupil's time is up. Saying the same again changes nothing."""
        if not any(paper.extra == extra for paper in self.open_to(pupil)):
            raise AnswerError("That question is not yours to answer.")
        if not self._offers(pupil, extra, choice):
            raise AnswerError("That is not one of the choices.")
        before = self.replies.get((pupil, extra))
        if before and before.choice == choice:
            return
        if self.is_late(pupil):
            raise AnswerError("Time was up before that arrived.")
        began = self.replies[pupil, False].seconds if extra else 0
        seconds = before.seconds if before else round(max(0, self.gone() - began), 2)
        self.replies[pupil, extra] = reply = Reply(pupil, extra, choice, float(seconds))
        self._unsaved.append(reply)

    def unsaved(self) -> list[Statement]:
        replies, self._unsaved = self._unsaved, []
        return stored.storing_replies(self._game, self._dealt_by, replies) if replies else []

    def _offers(self, pupil: str, extra: bool, choice: int) -> bool:
        paper = self.papers.get((pupil, extra))
        return paper is not None and 0 <= choice < len(self.state.questions[paper.question].choices)
