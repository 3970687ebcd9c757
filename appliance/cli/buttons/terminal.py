"""Shows the button tester in a terminal, and takes its keys."""

import contextlib
import dataclasses
import math
import queue
from collections.abc import Callable, Iterator
from pathlib import Path

from rich.console import Console, Group
from rich.live import Live
from rich.table import Table
from rich.text import Text

from appliance.cli.buttons import trace
from appliance.cli.buttons.keys import END, typed_keys
from appliance.cli.buttons.tester import ButtonTester
from appliance.cli.output import emit, warn
from appliance.cli.parts import load_settings
from appliance.hw import service
from appliance.hw.box import open_box
from appliance.hw.clock import MonotonicClock
from appliance.pinout import pin_name
from appliance.records.settings.file import SettingsFile
from appliance.rules.buzzer.arbiter import Verdict, Window
from appliance.rules.buzzer.presses import SECOND, Edge, Press
from appliance.rules.seats import COLOURS, NAMES, SIDES

PASS_SECONDS = 0.02


def watch_buttons(record: Path | None, seconds: float | None, as_json: bool) -> bool:
    """Runs until it is told to stop. Returns whether all was well."""
    stored = load_settings()
    clock = MonotonicClock()
    with _recorder(record) as write, contextlib.closing(open_box(stored.settings, clock)) as box:
        for problem in stored.problems:
            warn(problem)
        if box.mock:
            warn("No GPIO is in use here, so the keys 1 to 4 stand for the four buttons.")
        elif box.pin_problems and service.unit_properties().get("ActiveState") == "active":
            warn("The installed game is holding the pins. Stop it first: sudo systemctl stop mathtable")
        tester = ButtonTester(box, clock, stored.settings.buttons.pins, write)
        terminal = _Terminal(tester, stored, as_json)
        ends_ns = clock.now_ns() + seconds * SECOND if seconds else math.inf
        with contextlib.suppress(KeyboardInterrupt), typed_keys() as keys, terminal.live:
            while clock.now_ns() < ends_ns and terminal.obey(keys, timed=bool(seconds)):
                terminal.show(tester.step())
                clock.sleep(PASS_SECONDS)
        terminal.sum_up()
        return not box.problems and not any(button.fault for button in tester.health)


@contextlib.contextmanager
def _recorder(path: Path | None) -> Iterator[Callable[[Edge | Window], None]]:
    if path is None:
        yield lambda event: None
        return
    if path.exists():
        raise trace.TraceError(f"{path} is there already. Choose another name, or delete it first.")
    with path.open("x", encoding="utf-8", buffering=1) as file:
        print(trace.HEADER, file=file)
        yield lambda event: print(trace.trace_line(event), file=file)


class _Terminal:
    """On a real terminal, a table that keeps up with the buttons. Otherwise, a line for each event."""

    def __init__(self, tester: ButtonTester, stored: SettingsFile, as_json: bool) -> None:
        self._tester = tester
        self._stored = stored
        self._pins = stored.settings.buttons.pins
        self._as_json = as_json
        self._news = ""
        self._out_of_keys = False
        self._console = Console(highlight=False)
        self._is_live = self._console.is_terminal and not as_json
        self.live: contextlib.AbstractContextManager[object] = contextlib.nullcontext()
        if self._is_live:
            self.live = Live(console=self._console, get_renderable=self._picture, refresh_per_second=20)

    def obey(self, keys: queue.SimpleQueue[str], timed: bool) -> bool:
        """Act on the next key, if there is one. Returns whether to carry on."""
        if not self._tester.ready_for_a_key:
            return True
        key = "" if keys.empty() else keys.get()
        if key in ("1", "2", "3", "4"):
            self._tester.tap(int(key))
        elif key == " ":
            self._tester.start_race()
        elif key == "s":
            self._save_order()
        self._out_of_keys |= key == END
        nothing_can_happen = self._out_of_keys and bool(self._tester.box.mock) and not self._tester.racing
        return key != "q" and (timed or not nothing_can_happen)

    def show(self, events: list[Press | Verdict]) -> None:
        for event in events:
            if isinstance(event, Verdict):
                self._news = f"Race: {trace.describe(event)}."
                self._print({"event": "window", **trace.verdict_fields(event)}, self._news)
            else:
                fields = {"event": "press", "seat": event.seat, "time_ns": event.time_ns}
                self._print(
                    fields, f"{event.time_ns / SECOND:.3f} s  {NAMES[event.seat]} (seat {event.seat})"
                )

    def sum_up(self) -> None:
        if self._as_json:
            for button in self._tester.health:
                fields = {"event": "health", "pin": self._pins[button.seat - 1], **dataclasses.asdict(button)}
                emit(True, fields, "")
            for problem in self._tester.box.problems:
                emit(True, {"event": "problem", "detail": problem}, "")
        elif not self._is_live:
            self._console.print(self._table(), *self._remedies(), sep="\n")

    def _print(self, fields: dict[str, object], text: str) -> None:
        if not self._is_live:
            emit(self._as_json, fields, text)

    def _new_order(self) -> tuple[int, ...] | None:
        pins = self._tester.test.corrected_pins()
        return pins if pins != self._stored.settings.buttons.pins and not self._tester.box.mock else None

    def _save_order(self) -> None:
        if pins := self._new_order():
            self._stored.change("buttons", pins=pins)
            saved = f"Saved pins = {list(pins)}. Run the test again to check them."
            self._news = " ".join(self._stored.problems) or saved
            self._print({"event": "saved", "detail": self._news}, self._news)

    def _picture(self) -> Group:
        keys = "Space: practice race   Q: quit"
        if self._new_order():
            keys = f"S: save this order, and move no wires   {keys}"
        news = [Text(self._news)] if self._news else []
        return Group(self._table(), *self._remedies(), *news, self._prompt(), Text(keys, style="dim"))

    def _prompt(self) -> Text:
        if self._tester.window:
            return Text("STEAL!", style="bold reverse")
        if self._tester.racing:
            return Text("Get ready...", style="bold")
        if seat := self._tester.test.expected:
            return Text(f"Press the {SIDES[seat]} button ({NAMES[seat]}).", style="bold")
        return Text("Now watch the lamps and the ring: south, east, north, west.", style="bold")

    def _table(self) -> Table:
        table = Table("Seat", "Pin", "Level", "Presses", "Bounce", "Verdict")
        heard = self._tester.test.arrived_on
        for button, pin in zip(self._tester.health, self._pins, strict=True):
            red, green, blue = COLOURS[button.seat]
            verdict = Text("good", style="green") if button.seat in heard else Text("not tried", style="dim")
            table.add_row(
                Text(f"{NAMES[button.seat]}, {SIDES[button.seat]}", style=f"rgb({red},{green},{blue})"),
                pin_name(pin),
                Text("DOWN", style="bold reverse") if button.down else "up",
                str(button.presses),
                f"{button.bounce_ms:.1f} ms",
                Text(button.fault, style="bold red") if button.fault else verdict,
            )
        return table

    def _remedies(self) -> list[Text]:
        remedies = [
            f"{NAMES[button.seat]}: {button.remedy}" for button in self._tester.health if button.fault
        ]
        return [Text(line, style="yellow") for line in (*self._tester.box.problems, *remedies)]
