"""The teacher's say over a lesson, from wherever she is. Those over pupils are the `Room`'s."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from appliance.questions.question import Question
from appliance.rules.allplay.state import Desk
from appliance.rules.teams.state import TeamsState
from appliance.table.game import game_of
from appliance.table.input.events import Remote
from appliance.table.match import Match, match_on
from appliance.table.menus.lobby import LobbyScene, setup_for
from appliance.table.resuming import unfinished_game
from appliance.table.room.lobby import class_setup, is_for_devices
from appliance.table.room.opening import room_of
from appliance.table.room.room import RoomError
from appliance.table.stage import Stage

LOOK_BACK, STUCK_AT = 4, 2  # a pupil is stuck who has missed so many of their last so many
RECENT_ROUNDS = 6  # for the commonest slip


@dataclass(frozen=True)
class Stuck:
    pupil: str
    name: str
    missed: int
    of: int
    topic: str  # the name of the one missed most
    question: Question  # the latest of those
    slip: str  # empty if its cause is not known


@dataclass(frozen=True)
class CommonSlip:
    reason: str  # as the latest to make it was told
    question: Question
    names: tuple[str, ...]


class Lesson:
    """Call these in the loop's thread. Each raises a `MathtableError` that says why, if it cannot be done."""

    def __init__(self, stage: Stage) -> None:
        self.stage, self.room = stage, room_of(stage)

    @property
    def match(self) -> Match[Any, Any] | None:
        """The game that people are playing, until it has its outcome."""
        match = match_on(self.stage)
        return match if match and match.setup.people and not match.state.outcome else None

    def begin(self) -> None:
        """The game that the settings name: with devices, or for the seats that have pressed to join."""
        self._check_free()
        if is_for_devices(self.stage):
            self.room.starting = class_setup(self.stage)
        elif isinstance(scene := self.stage.scene, LobbyScene) and scene.joined:
            self.room.starting = setup_for(self.stage, scene.joined)
        else:
            raise RoomError("Nobody is at the table. Have the players press their buttons to join.")
        self._order("leave")

    def resume_unfinished(self) -> None:
        self._check_free()
        if (saved := unfinished_game(self.stage)) is None:
            raise RoomError("There is no unfinished game.")
        self.room.starting = saved
        self._order("leave")

    def pause(self) -> None:
        self._playing()
        self._order("pause")

    def resume(self) -> None:
        self._order("resume")

    def void(self) -> None:
        """Deal the question or round on the table again. Its answers count for nothing."""
        match = self._playing()
        if (step := game_of(match).before_the_question(match.history)) is None:
            raise RoomError("No question is on the table.")
        match.edit(None, back_to=step)
        self._order("change")

    def end(self) -> None:
        match = self._playing()
        game_of(match).stop(match)
        self._order("change")

    def stuck(self) -> list[Stuck]:
        """In a class's game, by marked answers. Those who have missed most come first."""
        recent: dict[str, list[Desk]] = defaultdict(list)
        for pupil, desk in self._marked(2 * LOOK_BACK):
            recent[pupil].append(desk)
        found = []
        for pupil, desks in recent.items():
            missed = [desk for desk in desks[:LOOK_BACK] if not desk.right]
            if len(missed) >= STUCK_AT and (name := self.room.name(pupil)):
                [(topic, _)] = Counter(desk.question.topic for desk in missed).most_common(1)
                latest = next(desk for desk in missed if desk.question.topic == topic)
                asked = len(desks[:LOOK_BACK])
                found.append(Stuck(pupil, name, len(missed), asked, topic, latest.question, _slip(latest)[1]))
        return sorted(found, key=lambda each: (-each.missed, each.name))

    def commonest_slip(self) -> CommonSlip | None:
        made: dict[str, dict[str, Desk]] = defaultdict(dict)
        for pupil, desk in self._marked(RECENT_ROUNDS):
            if kind := _slip(desk)[0]:
                made[kind].setdefault(pupil, desk)
        if not made:
            return None
        desks = max(made.values(), key=len)
        latest = next(iter(desks.values()))
        return CommonSlip(_slip(latest)[1], latest.question, tuple(sorted(map(self.room.name, desks))))

    def _marked(self, rounds: int) -> Iterator[tuple[str, Desk]]:
        """The answers of so many rounds, the latest first."""
        match, seen = match_on(self.stage), set[int]()
        for state in (step.state for step in reversed(match.history if match else [])):
            if not isinstance(state, TeamsState) or len(seen) == rounds:
                return
            if state.turns not in seen and (papers := [p for p in state.papers if p.right is not None]):
                seen.add(state.turns)
                yield from ((paper.pupil, state.desk_for(paper)) for paper in reversed(papers))

    def _playing(self) -> Match[Any, Any]:
        if (match := self.match) is None:
            raise RoomError("No game is being played.")
        return match

    def _check_free(self) -> None:
        if self.stage.settings.kiosk.enabled:
            raise RoomError("The box is a kiosk, where visitors begin their own games.")
        if self.match:
            raise RoomError("A game is being played. End it first.")

    def _order(self, did: Literal["pause", "resume", "change", "leave"]) -> None:
        self.room.orders.append(Remote(did))


def _slip(desk: Desk) -> tuple[str, str]:
    """Its kind and its reason."""
    slip = None if desk.right or desk.chosen is None else desk.question.choices[desk.chosen].slip
    return (slip.id or slip.reason, slip.reason) if slip else ("", "")
