"""Plays many games in one process, on the real screen, and follows its memory. Linux only."""

import json
import random
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from appliance.app import App
from appliance.cli.parts import catalogue
from appliance.cli.staging import build_stage
from appliance.display.devices.screen import Screen
from appliance.display.devices.window import open_window
from appliance.hw.clock import SimulatedClock
from appliance.records.journal import Journal
from appliance.records.settings_file import SettingsFile
from appliance.table.computer.skill import Mind
from appliance.table.games import GAMES
from appliance.table.input.events import Choose, Input, Key
from appliance.table.programme import from_power_on
from appliance.table.prompts.pick import Pick

STRIDE = 1.5  # seconds between passes, so that a game takes few


def resident_megabytes() -> float:
    status = Path("/proc/self/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0]) / 1000


def play_games(count: int) -> list[float]:
    """The memory in use after each game. One person and three computers play the games by turns."""
    file, clock, sizes = SettingsFile(None, catalogue()), SimulatedClock(), []
    # An early bell keeps each game to a round or two.
    file.settings = replace(file.settings, presets={game: {"quick": {"bell_minutes": 1}} for game in GAMES})
    file.override("play", preset="quick")
    with tempfile.TemporaryDirectory() as folder:
        stage = build_stage(file, Journal(Path(folder) / "journal.sqlite3"), clock, 1)
        screen = Screen(
            open_window((1920, 1080), fill_screen=False, headless=True), stage.typesetter, gpio=True
        )
        app, mind = App(stage, clock, screen, from_power_on), Mind(0.7, 0.3, random.Random(1))
        for number in range(count):
            file.override("play", game=GAMES[number % len(GAMES)])
            for wanted in ("lobby", "standings"):
                while stage.scene.name != wanted:
                    clock.sleep(STRIDE)
                    app.table.step(clock.now_ns(), [_next_input(app, mind)])
                    app.step()
            sizes.append(resident_megabytes())
        app.close()
    return sizes


def _next_input(app: App, mind: Mind) -> Input:
    for pick in app.table.prompts:
        if isinstance(pick, Pick) and 1 in pick.seats:
            wanted, values = pick.plan(mind), [option.value for option in pick.options]
            return Choose(pick.key, values.index(wanted) if wanted in values else 0)
    return Key("enter")


if __name__ == "__main__":
    print(json.dumps(play_games(int(sys.argv[1]))))
