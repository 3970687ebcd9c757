"""`mathtable play`: the appliance itself."""

import gc
import logging
import sys
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any

import click

from appliance.cli.launch import Choices, play_options, start_log, window_size
from appliance.cli.output import warn
from appliance.cli.parts import load_settings
from appliance.errors import MathtableError
from appliance.hw.box import uses_gpio
from appliance.records import database
from appliance.records.folder import data_folder


@click.command()
@play_options
def command(**options: Any) -> None:
    """Run the games. This is also what plain `mathtable` does."""
    folder = data_folder()
    start_log(folder)
    try:
        _play(Choices(**options), folder)
    except (click.ClickException, MathtableError):
        raise
    except Exception as error:  # the loop catches its own, so this one is from starting or stopping
        logging.getLogger(__name__).exception("unexpected error")
        raise click.ClickException(f"Mathtable had to stop ({error}). Run `mathtable doctor`.") from error


def _play(choices: Choices, folder: Path) -> None:
    from appliance.display.devices.window import open_window

    file = load_settings()
    choices.apply(file)
    for problem in file.problems:
        warn(problem)
    with ExitStack() as cleanup, suppress(KeyboardInterrupt):
        gc.disable()  # starting makes little garbage, and each collection would visit all it has loaded
        cleanup.callback(gc.enable)
        if claim := database.claim(folder):
            cleanup.callback(claim.close)
        gpio = uses_gpio(file.settings)
        surface = open_window(window_size(file), fill_screen=gpio or file.settings.kiosk.enabled)

        # The title is on the screen; now there is time for the rest.
        from appliance.app import App
        from appliance.cli.staging import build_stage
        from appliance.display.devices.screen import Screen
        from appliance.hw.clock import MonotonicClock
        from appliance.records.journal import Journal
        from appliance.table.programme import from_power_on

        sys.setswitchinterval(0.001)  # so that no other thread holds up a frame for long
        clock = MonotonicClock()
        journal = Journal(folder / database.FILE_NAME)
        if choices.class_name is not None:
            journal.classes.override(choices.class_name)
        stage = build_stage(file, journal, clock, choices.seed)
        screen = Screen(surface, stage.typesetter, gpio=gpio)
        stage.speakers = screen.speaker.output if screen.speaker else None
        app = App(stage, clock, screen, from_power_on)
        for fault in stage.faults:
            warn(fault)
        gc.freeze()
        gc.enable()
        with closing(app):
            app.run()
