"""The teacher's menu. While it is open the game is paused and the question hidden."""

from typing import Any

from appliance.rules.seats import SEATS, Seat
from appliance.table.game import game_of
from appliance.table.match import Match, match_on
from appliance.table.menu import Entry, Menu, way_out
from appliance.table.menus.setup import enter_pin, setup_entries
from appliance.table.prompts.pick import option
from appliance.table.stage import Stage
from appliance.table.view import Face, Page

PIN_TRIES, PIN_MEMORY = 3, 120.0  # misses allowed in so many seconds
LONGEST_PAUSE = 900.0  # seconds; then the game is saved, to be resumed from the lobby


async def teachers_menu(stage: Stage, facing: Seat, *, by_keyboard: bool) -> bool:
    """Returns False if it was left unattended."""
    menu, kiosk = Menu(stage, SEATS, facing), stage.settings.kiosk
    match = match_on(stage) if stage.match and stage.match.setup.people else None
    seconds = kiosk.abandon_seconds if kiosk.enabled else LONGEST_PAUSE
    carry_on = "Resume" if match else "Done"

    def show() -> None:
        stage.show(Page(name="menu", headline="Paused" if match else "Teacher’s menu"))

    # A kiosk with no PIN trusts only a keyboard, which visitors do not have.
    sealed = kiosk.enabled and not kiosk.pin and not by_keyboard
    while kiosk.pin or sealed:
        show()
        options = [option(False, carry_on), *([] if sealed else [option(True, "Unlock", "With the PIN")])]
        if not await menu.pick("", options, False, seconds=seconds):
            return not menu.lapsed
        if await unlocked(menu):
            break

    async def set_up(_: Menu) -> bool:
        await menu.run("Set-up", lambda: [way_out(), *setup_entries(stage)], show)
        return bool(stage.leaving)

    def entries() -> list[Entry]:
        if match is None:
            return [way_out(carry_on), *setup_entries(stage)]
        return [
            way_out(carry_on),
            *_match_entries(match),
            Entry(Face("Set-up", "Timers, volume, wiring"), set_up),
        ]

    await menu.run("", entries, show, seconds)
    return not menu.lapsed


async def unlocked(menu: Menu) -> bool:
    """Ask for the PIN, if there is one."""
    stage, pin = menu.stage, menu.stage.settings.kiosk.pin
    if not pin:
        return True
    stage.pin_misses = [missed for missed in stage.pin_misses if stage.now - missed < PIN_MEMORY]
    if len(stage.pin_misses) >= PIN_TRIES:
        await menu.tell("Too many tries", "Try again in two minutes.")
        return False
    if await enter_pin(stage, "Enter the PIN", len(pin)) == pin:
        return True
    stage.pin_misses.append(stage.now)
    stage.cues.append("wrong")
    return False


def _match_entries(match: Match[Any, Any]) -> list[Entry]:
    async def undo(_: Menu) -> bool:
        match.edit(None, back_to=match.undo_point())
        return True

    async def end(menu: Menu) -> bool:
        if sure := await menu.confirm("End the game now?", "Yes, show the standings"):
            game_of(match).stop(match)
        return sure

    entries = []
    if (index := match.undo_point()) is not None:
        entries.append(Entry(Face("Undo", game_of(match).describe_undo(match.history[index].state)), undo))
    entries += game_of(match).menu_entries(match)
    if not match.state.outcome:
        entries.append(Entry(Face("End the game"), end))
    return entries
