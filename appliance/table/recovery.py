"""What becomes of a game after an unexpected error."""

from typing import Any

from appliance.table.game import game_of
from appliance.table.match import Match


class Strikes:
    """In one turn: first carry on, then try another question, and then give the game up."""

    def __init__(self) -> None:
        self._turn: tuple[str, int] | None = None
        self._count = 0

    def survives(self, match: Match[Any, Any]) -> bool:
        turn = (match.id, match.state.turns)
        self._turn, self._count = turn, self._count + 1 if turn == self._turn else 1
        if self._count == 1 and match.setup.people:
            return True
        if self._count == 2 and (index := game_of(match).before_the_question(match.history)) is not None:
            match.edit(None, back_to=index)
            return True
        match.journal.finish(match.id, "crash")
        return False
