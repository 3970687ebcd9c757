"""The part of the teacher's menu that changes and remembers settings."""

from appliance.rules.seats import NAMES, SEATS
from appliance.table.kiosk.keeper import kiosk_entry
from appliance.table.menu import Entry, Menu, setting, way_out
from appliance.table.menus.pairing import pairing_entry
from appliance.table.menus.ring import ring_menu
from appliance.table.menus.speaker import speaker_entries
from appliance.table.menus.topics import topics_entry
from appliance.table.menus.wiring import assign_buttons, wiring_test
from appliance.table.prompts.pick import Option, option
from appliance.table.prompts.race import AnyPress
from appliance.table.stage import Stage
from appliance.table.view import ButtonView, Face, Page

PIN_LENGTH = 4

_TIMERS = (
    option(0.75, "Shorter"),
    option(1.0, "Normal"),
    option(1.5, "50% longer"),
    option(2.0, "Double"),
)
_EXTRA_TIME = (option(1.0, "None"), option(1.25, "25% more"), option(1.5, "50% more"), option(2.0, "Double"))
_LAYOUTS = (
    option("auto", "Automatic"),
    option("table", "Table", "Turned towards each seat"),
    option("wall", "Wall", "All upright"),
)


_CHOOSING = (
    option("auto", "Automatic", "Tap only in a kiosk"),
    option("hold", "Tap and hold", "A hold chooses"),
    option("tap", "Tap only", "Waiting chooses"),
)
_HOLDS = (option(0.35, "Quick"), option(0.5, "Normal"), option(0.8, "Slow"), option(1.2, "Very slow"))
_WAITS = (option(1.5, "Quick"), option(2.5, "Normal"), option(4.0, "Slow"), option(6.0, "Very slow"))


def setup_entries(stage: Stage) -> list[Entry]:
    play, screen = stage.settings.play, stage.settings.screen
    extra = [NAMES[seat] for seat in SEATS if play.extra_time[seat - 1] != 1]
    return [
        topics_entry(stage),
        setting(stage, "play", "timers", "Timers", _TIMERS, play.timers),
        Entry(Face("Extra time", ", ".join(extra) or "For one seat"), _extra_time),
        Entry(Face("Volume", "Mute" if screen.mute else f"{screen.volume}%"), _volume),
        *(Entry(Face(extra.label, extra.detail), extra.run) for extra in stage.extras),
        pairing_entry(stage),
        Entry(Face("The box", "Wiring, network, PIN, kiosk"), _the_box),
        Entry(Face("Shut down" if stage.can_power_off else "Quit"), _shut_down),
    ]


class _Digit(AnyPress):
    def buttons(self, now: float) -> tuple[ButtonView, ...]:
        return tuple(ButtonView(seat, str(seat)) for seat in SEATS)


async def enter_pin(stage: Stage, headline: str, length: int) -> str:
    """A run of presses, as seat numbers. It is cut short if they stop."""
    digits = ""
    while len(digits) < length:
        dots = " ".join("•" if place < len(digits) else "_" for place in range(length))
        stage.show(Page(name="pin", headline=headline, detail=dots), "tap")
        press = _Digit(SEATS, "", 10, timed=False, typing=True)
        if (seat := await press) is None:
            break
        digits += press.typed or str(seat)
    return digits


async def _extra_time(menu: Menu) -> None:
    times = list(menu.stage.settings.play.extra_time)
    seats = [Option(seat, Face(NAMES[seat], f"× {times[seat - 1]:g}", seat=seat)) for seat in SEATS]
    while seat := await menu.choose("Extra time for whom?", seats):
        if stretch := await menu.choose(f"Extra time for {NAMES[seat]}", _EXTRA_TIME, times[seat - 1]):
            times[seat - 1] = stretch
            menu.stage.file.change("play", extra_time=tuple(times))
            return


async def _volume(menu: Menu) -> None:
    screen = menu.stage.settings.screen
    levels = [option(0, "Mute"), *(option(level, f"{level}%") for level in (20, 40, 70, 100))]
    level = await menu.choose("Volume", levels, 0 if screen.mute else screen.volume)
    if level is not None:
        menu.stage.file.change("screen", mute=not level, volume=level or screen.volume)
        menu.stage.cues.append("right")


async def _the_box(menu: Menu) -> None:
    stage = menu.stage

    def entries() -> list[Entry]:
        return [
            way_out(),
            Entry(Face("Wiring test", "Buttons, lamps and ring"), wiring_test),
            Entry(Face("Assign buttons", "Pins, USB buttons or keys"), assign_buttons),
            Entry(Face("LED ring", "Its length and where it starts"), ring_menu),
            *speaker_entries(stage),
            Entry(Face("Screen", "Layout, contrast, motion"), _screen),
            Entry(Face("Choosing", "Tap only" if stage.controls.tap_only else "Tap and hold"), _choosing),
            Entry(
                Face("Network", f"The server is {'on' if stage.settings.web.enabled else 'off'}"), _network
            ),
            Entry(Face("PIN", "On" if stage.settings.kiosk.pin else "Off"), _change_pin),
            kiosk_entry(stage),
        ]

    await menu.run(
        "", entries, lambda: stage.show(Page(name="menu", headline="The box", lines=stage.problems))
    )


async def _network(menu: Menu) -> bool:
    from appliance.table.menus.network import network_menu  # it loads the room, which few boxes need

    return await network_menu(menu)


async def _screen(menu: Menu) -> None:
    stage = menu.stage

    def switch(key: str, label: str, on: bool) -> Entry:
        async def toggle(_: Menu) -> None:
            stage.file.change("screen", **{key: not on})

        return Entry(Face(label, ticked=on), toggle)

    def entries() -> list[Entry]:
        screen = stage.settings.screen
        return [
            way_out(),
            setting(stage, "screen", "layout", "Layout", _LAYOUTS, screen.layout),
            switch("high_contrast", "High contrast", screen.high_contrast),
            switch("reduced_motion", "Reduced motion", screen.reduced_motion),
        ]

    await menu.run("Screen", entries)


async def _choosing(menu: Menu) -> None:
    stage = menu.stage

    def entries() -> list[Entry]:
        buttons = stage.settings.buttons
        return [
            way_out(),
            setting(stage, "buttons", "choose_by", "Choose by", _CHOOSING, buttons.choose_by),
            setting(stage, "buttons", "hold_seconds", "Hold time", _HOLDS, buttons.hold_seconds),
            setting(stage, "buttons", "wait_seconds", "Wait, for tap only", _WAITS, buttons.wait_seconds),
        ]

    await menu.run("Choosing", entries)


async def _change_pin(menu: Menu) -> None:
    stage = menu.stage
    wanted = await menu.choose(
        "PIN", [option("new", "Set a new PIN", "Four presses"), option("off", "No PIN")]
    )
    if wanted == "off":
        stage.file.change("kiosk", pin="")
    elif wanted:
        pin = await enter_pin(stage, "Press four buttons in any order", PIN_LENGTH)
        valid = len(pin) == PIN_LENGTH and set(pin) <= set(map(str, SEATS))
        if valid and pin == await enter_pin(stage, "And the same again", PIN_LENGTH):
            stage.file.change("kiosk", pin=pin)
            await menu.tell("The PIN is set", "It guards everything but pause.")
        else:
            await menu.tell("The PIN is unchanged", "It needs the same four buttons twice.")


async def _shut_down(menu: Menu) -> bool:
    stage = menu.stage
    action = "Shut down" if stage.can_power_off else "Quit"
    if await menu.confirm(f"{action}? A game in play can be resumed.", f"Yes, {action.lower()}"):
        stage.leaving = "power off" if stage.can_power_off else "quit"
    return bool(stage.leaving)
