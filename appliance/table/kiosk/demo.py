"""Stand-ins for a child and a parent, who walk up to a kiosk and play one game by pressing pins."""

from collections.abc import Callable
from typing import Any

from appliance.rules.buzzer.presses import SECOND
from appliance.rules.seats import Seat
from appliance.table.computer.demo import Demo
from appliance.table.computer.robot import TAP, Robot
from appliance.table.computer.skill import Mind
from appliance.table.kiosk import visit
from appliance.table.kiosk.attract import SHOWING_OFF, TITLE
from appliance.table.kiosk.offer import games_on_offer, setup_for_visitors
from appliance.table.kiosk.scenes import TeaserScene
from appliance.table.programme import warm_up
from appliance.table.prompts.prompt import Prompt
from appliance.table.stage import ChangedError, Stage

CHILD, PARENT = 1, 3


class KioskDemo(Demo):
    """They watch it play, and then the child answers its question. The parent joins in the second round."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stand_ins = []
        self._watching_until = 0.0

    async def programme(self, stage: Stage) -> None:
        await warm_up(stage)
        setup_for_visitors(stage, games_on_offer(stage)[0], {CHILD: None})  # so that an error is raised now
        self._watching_until = stage.now + TITLE + SHOWING_OFF
        while self.match is None:
            try:
                self.match = stage.match = await visit.welcome(stage, [])
            except ChangedError:
                self._stand_ins.clear()
        await visit.play(self.match)
        self.minutes = self.match.history[-1].elapsed / 60

    def act(self, prompts: list[Prompt[Any]], drive: Callable[[Seat, bool, int], None]) -> None:
        stage, scene = self._stage, self._stage.scene
        if seat := self._newcomer(isinstance(scene, TeaserScene) and scene.lit == scene.question.answer):
            drive(seat, True, round((stage.now - TAP) * SECOND))
            drive(seat, False, round(stage.now * SECOND))
            self._stand_ins.append(Robot(seat, Mind(0.8, 0.2, stage.rng), by_button=True, visiting=True))
        super().act(prompts, drive)

    def _newcomer(self, answer_is_lit: bool) -> Seat | None:
        if not self._stand_ins:
            waited = self._stage.now - self._watching_until
            return CHILD if waited > 0 and (answer_is_lit or waited > SHOWING_OFF) else None
        return PARENT if len(self._stand_ins) == 1 and self.match and self.match.state.turns > 1 else None
