"""A visit from a USB stick: import its sheets, write to it, and say when it may be pulled."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from appliance.errors import MathtableError
from appliance.records.packs import Packs, pack_name
from appliance.table.menu import PATIENCE, Entry, Menu, way_out
from appliance.table.menus.background import Progress, StoppedError, in_background
from appliance.table.prompts.pick import option
from appliance.table.prompts.prompt import Until, first_of
from appliance.table.view import Face, Page
from appliance.teacher import stick_files
from appliance.teacher.at_the_box.paging import choose_among
from appliance.teacher.at_the_box.review import review
from appliance.teacher.at_the_box.socket import Socket
from appliance.teacher.counting import counted
from appliance.teacher.printables import PAPERS
from appliance.teacher.sheets import account
from appliance.teacher.sheets.importing import Import, check_sheet
from appliance.teacher.sheets.layout.entries import read_entries
from appliance.teacher.sheets.readers.files import read_file
from appliance.teacher.stick import NOTES, Stick, StickError

T = TypeVar("T")

SAFE = "You may pull the stick out now"


class _PulledError(Exception):
    """Work failed because the stick has gone."""


async def stick_menu(menu: Menu, packs: Packs, socket: Socket) -> None:
    if top := await _which_stick(menu, socket):
        await _Visit(menu, packs, socket, Stick(top, socket.release)).run()


async def _which_stick(menu: Menu, socket: Socket) -> Path | None:
    async def plugged_in() -> None:
        await Until(lambda: bool(socket.sticks()), PATIENCE)

    if not socket.sticks(afresh=True):
        detail = "It must be formatted as FAT or exFAT, as most are."
        menu.stage.show(Page(name="no-stick", headline="Plug in a USB stick", detail=detail))
        await first_of(plugged_in(), menu.pick("", [option(None, "Back")], None))
    socket.has_new()  # or the lobby would offer it again
    sticks = socket.sticks()
    if len(sticks) < 2:
        return sticks[0] if sticks else None
    menu.stage.show(Page(name="sticks", headline="Which stick?", detail="If in doubt, pull the others out."))
    return await choose_among(menu, [option(top, f"Stick {n}", top.name) for n, top in enumerate(sticks, 1)])


class _Visit:
    def __init__(self, menu: Menu, packs: Packs, socket: Socket, stick: Stick) -> None:
        self._menu, self._packs, self._socket, self._stick = menu, packs, socket, stick
        self._sheets: list[Path] = []
        self._reviewed = False  # a sheet has been dealt with
        self._cut_short = ""  # what pulling the stick would mean just now

    async def run(self) -> None:
        """Pulling the stick at a safe moment simply ends the visit."""
        while True:
            checked = await first_of(self._offer(), self._until_pulled())
            if self._cut_short:
                await self._menu.tell("The stick was pulled out too soon", self._cut_short)
            if checked is None:
                return
            await review(self._menu, self._packs, *checked)  # which no longer needs the stick
            self._reviewed = True
            if self._menu.lapsed or self._pulled(afresh=True):
                return

    def _pulled(self, *, afresh: bool = False) -> bool:
        return self._stick.top not in self._socket.sticks(afresh=afresh)

    async def _until_pulled(self) -> None:
        while not await Until(self._pulled, PATIENCE):
            pass

    async def _working(self, headline: str, work: Callable[[Progress], T], if_pulled: str = "") -> T:
        self._cut_short = if_pulled
        try:
            result = await in_background(self._menu.stage, headline, work, facing=self._menu.facing)
        except (MathtableError, OSError) as error:
            if self._pulled(afresh=True):
                raise _PulledError from error
            self._cut_short = ""
            raise
        self._cut_short = ""
        return result

    async def _offer(self) -> tuple[Import, str] | None:
        """The stick's own menu. It ends with a sheet to review, or with None."""
        menu, checked = self._menu, None

        async def import_one(_: Menu) -> bool:
            nonlocal checked
            checked = await self._check_a_sheet()
            return checked is not None or menu.lapsed

        def entries() -> list[Entry]:
            found = f"{counted(len(self._sheets), 'sheet')} found"
            importing = [Entry(Face("Import questions", found), import_one)] if self._sheets else []
            writing = Entry(Face("Write to it", "Report, printables, blank sheet"), self._write)
            done = way_out("Done")
            return [done, *importing, writing] if self._reviewed else [*importing, writing, done]

        def show() -> None:
            detail = f"{SAFE}." if self._reviewed else "It is safe to pull out while this menu shows."
            if not self._sheets:
                detail = f"It has no sheets to import. {detail}"
            menu.stage.show(Page(name="stick", headline="USB stick", detail=detail))

        with suppress(StoppedError, _PulledError):
            self._sheets = await self._working("Looking at the stick", lambda _: self._stick.sheets())
            await menu.run("", entries, show)
        return checked

    async def _check_a_sheet(self) -> tuple[Import, str] | None:
        menu, stick = self._menu, self._stick
        menu.stage.show(Page(name="sheets", headline="Which sheet?", detail="The newest are first."))
        sheet = await choose_among(menu, [option(path, *self._described(path)) for path in self._sheets])
        if sheet is None:
            return None

        def check(progress: Progress) -> tuple[Import, str]:
            entries = read_entries(read_file(sheet))
            checked = check_sheet(entries, sheet.stem, self._packs.listing()[0], progress)
            try:
                stick_files.write_notes(stick, sheet, checked)
            except StickError as error:
                return checked, f"No notes were written. {error}"
            return checked, f"Every row is listed in “{NOTES}”, in the stick’s {stick.folder.name} folder."

        try:
            return await self._working("Checking every row", check, "Your packs are unchanged.")
        except StoppedError:
            return None
        except MathtableError as error:
            await menu.tell("Nothing was imported", pack_name(sheet.name), [str(error)])
            return None

    def _described(self, sheet: Path) -> tuple[str, str]:
        folder = sheet.parent.relative_to(self._stick.top).name
        kind = sheet.suffix.lower() + (f" in {account.shortened(pack_name(folder), 20)}" if folder else "")
        return pack_name(sheet.stem), kind

    async def _write(self, menu: Menu) -> bool:
        try:
            request = await self._request()
            if request is None:
                return menu.lapsed
            written = await self._working(
                "Writing. Leave the stick in",
                lambda progress: stick_files.write_all(self._stick, request, progress),
                "Not everything was written. Plug it in and write to it again.",
            )
        except (MathtableError, OSError) as error:
            await menu.tell("Not everything was written", lines=[str(error)])
            return menu.lapsed
        count = counted(len(written.files), "file")
        lines = [
            account.shortened(f"Left out: {problem}", 160) for problem in dict.fromkeys(written.problems)
        ]
        page = Page(name="written", headline=SAFE, detail=f"{count} in its {self._stick.folder.name} folder")
        menu.stage.show(replace(page, lines=tuple(lines[:2]), tone="plain" if lines else "good"), "right")
        await menu.pick("", [option(None, "OK")], None)
        return menu.lapsed

    async def _request(self) -> stick_files.Request | None:
        menu, stage = self._menu, self._menu.stage
        stage.show(Page(name="paper", headline="Which paper do you print on?"))
        paper = await menu.choose("", [option(name, name) for name in PAPERS])
        if paper is None:
            return None
        own = stage.journal.path if stage.journal.path and stage.journal.path.exists() else None
        others = await self._working(
            "Looking at the stick", lambda _: stick_files.other_boxes(self._stick, own)
        )
        if others:
            detail = f"The stick holds {counted(len(others), 'other set')} of results."
            stage.show(Page(name="boxes", headline="Whose results go in the report?", detail=detail))
            merge = await menu.choose(
                "", [option(True, "All of them", "One class report"), option(False, "This box’s")]
            )
            if merge is None:
                return None
            others = others if merge else []
        questions = self._packs.questions(stage.settings.play.packs)
        journals = [own, *others] if own else others
        return stick_files.Request(
            journals, own, stage.settings, questions, paper, stage.rng.randrange(1000, 10_000)
        )
