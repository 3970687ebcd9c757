"""The teacher's menu's Teacher's page: pairing a browser, and unpairing them all."""

from typing import TYPE_CHECKING

from appliance.errors import MathtableError
from appliance.table.menu import PATIENCE, Entry, Menu, way_out
from appliance.table.prompts.pick import option
from appliance.table.prompts.prompt import Until, first_of
from appliance.table.stage import Stage
from appliance.table.view import Face, Page

if TYPE_CHECKING:
    from appliance.table.room.room import Room

CODE_LASTS = 180.0  # seconds


def pairing_entry(stage: Stage) -> Entry:
    detail = "Pair a phone or laptop" if stage.settings.web.enabled else "On a phone or laptop"
    return Entry(Face("Teacher’s page", detail), _pairing_menu)


def _room(stage: Stage) -> "Room":
    from appliance.table.room.opening import room_of  # which a box with no server never loads

    return room_of(stage)


async def _pairing_menu(menu: Menu) -> bool:
    stage, pairing = menu.stage, _room(menu.stage).pairing

    def show() -> None:
        count = pairing.browsers
        detail = f"{count} browsers are paired" if count > 1 else f"{count or 'No'} browser is paired"
        lines = ["Run the lesson, write questions and print, from your own phone or laptop."]
        lines += [] if stage.settings.kiosk.pin else ["Set a PIN under The box, or a pupil could pair too."]
        stage.show(Page(name="pairing", headline="Teacher’s page", detail=detail, lines=tuple(lines)))

    def entries() -> list[Entry]:
        how = "With a one-time code" if stage.settings.web.enabled else "Turns the server on"
        unpair = [Entry(Face("Unpair all"), _unpair_all)] if pairing.browsers else []
        return [Entry(Face("Pair a browser", how), _pair), *unpair, way_out()]

    await menu.run("", entries, show)
    return menu.lapsed


async def _pair(menu: Menu) -> bool:
    stage, room = menu.stage, _room(menu.stage)
    if not stage.settings.web.enabled:
        stage.file.change("web", enabled=True)
    pairing, code = room.pairing, room.pairing.offer()

    def show_until_used() -> bool:
        site = f"Open {room.door.address}/teacher and type this code"
        page = Page(name="code", headline=f"{code[:4]} {code[4:]}", detail=site)
        stage.show(
            Page(name="code", headline="Not yet", detail=room.door.trouble) if room.door.trouble else page
        )
        return not pairing.code

    async def used() -> bool:
        return await Until(show_until_used, CODE_LASTS + PATIENCE)

    try:
        show_until_used()
        is_used = await first_of(used(), menu.pick("", [option(False, "Back")], False, seconds=CODE_LASTS))
    finally:
        pairing.withdraw()
    if pairing.taken:
        return await _was_it_hers(menu)
    if is_used:
        await menu.tell("Too many wrong codes", "Somebody is guessing, so that code no longer works.")
    return menu.lapsed


async def _was_it_hers(menu: Menu) -> bool:
    """The whole class can see the code, and a pupil may be quicker."""
    pairing = _room(menu.stage).pairing
    page = Page(name="paired", headline="A browser is paired", detail="Was it yours?", tone="good")
    menu.stage.show(page, "right")
    if await menu.pick("", [option(True, "Yes"), option(False, "No, unpair it")], True):
        return True
    try:
        pairing.unpair(pairing.taken)
    except MathtableError as error:
        await menu.tell("It is unpaired", lines=[str(error)])
    return menu.lapsed


async def _unpair_all(menu: Menu) -> bool:
    if await menu.confirm("Unpair every browser?", "Yes, unpair all"):
        try:
            _room(menu.stage).pairing.unpair_all()
        except MathtableError as error:
            await menu.tell("They are unpaired", lines=[str(error)])
    return menu.lapsed
