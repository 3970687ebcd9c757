"""Times every pass of the real loop through a demo game: the table, the journal and the screen."""

import statistics
import sys
import tempfile
import time
from collections import deque
from dataclasses import dataclass, field
from pathlib import Path

import pygame

from appliance.app import App
from appliance.cli.parts import catalogue
from appliance.cli.staging import build_stage
from appliance.display.devices.screen import Screen
from appliance.display.devices.window import open_window
from appliance.records.journal import Journal
from appliance.records.settings import Settings
from appliance.records.settings_file import SettingsFile
from appliance.rules.buzzer.presses import LATE_NS, SECOND
from appliance.table.computer.demo import Demo
from appliance.table.prompts.race import Race
from appliance.table.typesetter import Typesetter
from appliance.table.view import View

SIZE = (1920, 1080)


@dataclass
class Timings:
    """Seconds."""

    frames: list[float] = field(default_factory=list)  # passes that drew, within a scene
    scenes: list[float] = field(default_factory=list)  # passes that drew a new scene
    verdicts: list[float] = field(default_factory=list)  # from a winning press to its verdict on screen
    still_redraws: int = 0


class _SkippingClock:
    """Real time while there is work to do, including typesetting ahead. Idle waits are skipped."""

    def __init__(self) -> None:
        self.typesetter: Typesetter | None = None
        self.work_ended = 0.0
        self._skipped_ns = 0

    def now_ns(self) -> int:
        return time.monotonic_ns() + self._skipped_ns

    def sleep(self, seconds: float) -> None:
        self.work_ended = time.perf_counter()
        if self.typesetter and self.typesetter.busy:
            time.sleep(seconds)
        else:
            self._skipped_ns += round(seconds * SECOND)


class _WatchedScreen(Screen):
    drew = False
    view: View | None = None

    def show(self, view: View, settings: Settings, now: float) -> bool:
        self.view, self.drew = view, super().show(view, settings, now)
        return self.drew


def blit_seconds() -> float:
    """The baseline: one full-screen blit and flip."""
    surface = open_window(SIZE, fill_screen=False)
    picture, times = surface.copy(), []
    for _ in range(300):
        started = time.perf_counter()
        surface.blit(picture, (0, 0))
        pygame.display.flip()
        times.append(time.perf_counter() - started)
    return statistics.median(times)


def play(game: str, seed: int, timings: Timings) -> None:
    sys.setswitchinterval(0.001)
    file, clock = SettingsFile(None, catalogue()), _SkippingClock()
    file.override("play", game=game, preset="quick")
    file.override("screen", layout="table")
    with tempfile.TemporaryDirectory() as folder:
        stage = build_stage(file, Journal(Path(folder) / "journal.sqlite3"), clock, seed)
        clock.typesetter = stage.typesetter
        screen, demo = (
            _WatchedScreen(open_window(SIZE, fill_screen=False), stage.typesetter, gpio=True),
            Demo(stage),
        )
        app = App(stage, clock, screen, demo.programme)
        for number in range(120):  # two seconds of lobby that nobody touches
            app.step()
            timings.still_redraws += screen.drew and number > 0
        _time_passes(app, demo, screen, clock, timings)
        app.close()


def _time_passes(
    app: App, demo: Demo, screen: _WatchedScreen, clock: _SkippingClock, timings: Timings
) -> None:
    assert app.box.mock
    on_the_way: deque[tuple[int, bool, int]] = deque()
    while not app.table.finished:
        prompts, before = app.table.prompts, _scene(screen.view)
        demo.act(prompts, lambda *edge: on_the_way.append(edge))
        # Every edge arrives as late as the arbiter allows for.
        while on_the_way and on_the_way[0][2] + LATE_NS <= clock.now_ns():
            app.box.mock.drive(*on_the_way.popleft())
        started, started_ns = time.perf_counter(), clock.now_ns()
        app.step()
        work = clock.work_ended - started
        if screen.drew:
            (timings.frames if _scene(screen.view) == before else timings.scenes).append(work)
        for race in prompts:
            if isinstance(race, Race) and race.result.pressed_ns is not None:
                timings.verdicts.append((started_ns - race.result.pressed_ns) / SECOND + work)


def _scene(view: View | None) -> object:
    return view and (view.scene, [pick.key for pick in view.picks], view.buttons)
