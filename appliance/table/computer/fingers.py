"""Lets the computer players press and choose."""

from collections.abc import Callable
from typing import Any

from appliance.rules.buzzer.presses import QUIET_NS, SECOND, Debouncer, Edge
from appliance.rules.seats import Seat
from appliance.table.computer.robot import COMPUTER, Robot
from appliance.table.input.events import Choose
from appliance.table.prompts.prompt import Prompt


class Fingers:
    def __init__(self, prompts: Callable[[], list[Prompt[Any]]], choose: Callable[[Choose], None]) -> None:
        self._prompts, self._choose = prompts, choose
        self._down: dict[Seat, Robot] = {}

    def act(self, robots: dict[Seat, Robot], lines: Debouncer, now_ns: int) -> None:
        for seat, robot in list(self._down.items()):
            if robots.get(seat) is not robot:  # it left in mid-press, which must not look like a stuck button
                lines.feed(Edge(now_ns + QUIET_NS, seat, False, COMPUTER))
                del self._down[seat]
        for robot in list(robots.values()):
            for action in robot.act(self._prompts(), now_ns / SECOND):
                if not isinstance(action, Edge):
                    self._choose(action)
                    continue
                lines.feed(action)
                self._down.pop(robot.seat, None)
                if action.down:
                    self._down[robot.seat] = robot
