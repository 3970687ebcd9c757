"""`mathtable demo`: computer players play one game by pressing mock pins."""

import signal
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

import click

from appliance.cli.launch import Choices, play_options, window_size
from appliance.cli.output import emit, json_option, warn
from appliance.cli.parts import load_settings
from appliance.pinout import BUTTON_PINS
from appliance.records import database
from appliance.records.folder import data_folder
from appliance.rules.seats import NAMES


@click.command()
@play_options
@click.option("--headless", is_flag=True, help="Use no screen, and a simulated clock.")
@click.option(
    "--frames", type=click.Path(file_okay=False, path_type=Path), help="Save a PNG of each scene here."
)
@click.option("--record", is_flag=True, help="Journal it as if people had played, to try out reports.")
@json_option
def command(headless: bool, frames: Path | None, record: bool, as_json: bool, **options: Any) -> None:
    """Watch computer players play one game, through the real loop. With --kiosk, a whole visit."""
    from appliance.app import App, Display
    from appliance.cli.staging import build_stage
    from appliance.hw.clock import MonotonicClock, SimulatedClock
    from appliance.records.classes.store import Classes
    from appliance.records.journal import Journal
    from appliance.table.computer.demo import Demo
    from appliance.table.kiosk.demo import KioskDemo

    choices, file = Choices(**options), load_settings()
    if choices.hardware == "gpio":
        raise click.BadParameter("a demo presses mock pins, never real ones", param_hint="'--hardware'")
    choices.apply(file)
    for problem in file.problems:
        warn(problem)
    file.path = None  # a demo changes no settings
    file.override("buttons", hardware="mock", pins=BUTTON_PINS)
    file.override("kiosk", enabled=bool(choices.kiosk), hours="", closed_on=())
    with ExitStack() as cleanup:
        if record and (claim := database.claim(data_folder())):
            cleanup.callback(claim.close)
        clock = SimulatedClock() if headless else MonotonicClock()
        journal = Journal(data_folder() / database.FILE_NAME if record else None, guest=True)
        if choices.class_name is not None:
            journal.classes = Classes(data_folder() / database.FILE_NAME)  # even when nothing is recorded
        journal.classes.override(choices.class_name)  # never the lobby's class, unasked
        stage = build_stage(file, journal, clock, choices.seed)

        def stop(*_: object) -> None:
            stage.leaving = "quit"

        # Left alone, SDL would turn the signal into an event, which a demo with no screen never reads.
        cleanup.callback(signal.signal, signal.SIGTERM, signal.signal(signal.SIGTERM, stop))
        display: Display | None = None
        if frames or not headless:
            from appliance.display.devices.film import Film
            from appliance.display.devices.screen import Screen
            from appliance.display.devices.window import open_window

            surface = open_window(window_size(file), fill_screen=False, headless=headless)
            screen = Screen(surface, stage.typesetter, gpio=False, sound=not headless)
            display = Film(screen, frames, live=not headless) if frames else screen
        demo = KioskDemo(stage) if choices.kiosk else Demo(stage)
        app = cleanup.enter_context(closing(App(stage, clock, display, demo.programme)))
        while not app.table.finished:
            assert app.box.mock
            demo.act(app.table.prompts, app.box.mock.drive)
            app.step()
        if journal.problem:
            raise click.ClickException(journal.problem)

    if demo.match is None or (outcome := demo.match.state.outcome) is None:
        raise click.ClickException("The demo was stopped before the game ended.")
    turns, minutes = demo.match.state.turns, round(demo.minutes, 1)
    fields = {"winners": outcome.winners, "turns": turns, "minutes": minutes, "ended_by": outcome.ended_by}
    winners = " and ".join(NAMES[seat] for seat in outcome.winners)
    emit(as_json, fields, f"{winners} won after {turns} turns and {minutes} minutes ({outcome.ended_by}).")
