"""The teacher's menu's Results: the short report on the box, and erasing the data."""

from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from appliance.errors import MathtableError
from appliance.few_words import counted
from appliance.maths.answers import spoken
from appliance.records.classes.roll import NO_CLASS, Class
from appliance.records.journal import Journal
from appliance.table.ahead.formulas import typeset
from appliance.table.menu import Entry, Menu, way_out
from appliance.table.menus.background import Progress, StoppedError, in_background
from appliance.table.menus.players import chosen_class, label
from appliance.table.prompts.pick import option
from appliance.table.stage import Extra
from appliance.table.view import Face, Page
from appliance.teacher.classes.choosing import which_player
from appliance.teacher.reports import read_report

if TYPE_CHECKING:
    from appliance.teacher.reports.summary import Report
    from appliance.teacher.reports.tally import Tally

LINES = 8  # on a page
QUESTIONS = 5
PERIODS = {0: "Any date", 1: "Today", 7: "The last 7 days", 28: "The last 4 weeks"}  # by their days


async def _results(menu: Menu) -> None:
    await _Results(menu).run()


class _Results:
    """It opens on the lobby's class."""

    def __init__(self, menu: Menu) -> None:
        self._menu, self._days = menu, 0
        self._class = chosen_class(menu.stage)
        self._class_name = self._class.name if self._class else None
        self._changed = True

    async def run(self) -> None:
        while self._changed:
            self._changed = False
            with suppress(StoppedError):
                await self._browse()

    async def _browse(self) -> None:
        menu, stage = self._menu, self._menu.stage
        try:
            report, (totals, sections) = await in_background(
                stage, "Adding up the results", self._read, facing=menu.facing
            )
            narrowing = self._narrowing(report)
        except StoppedError:
            raise
        except MathtableError as error:
            await menu.tell("The results cannot be read", lines=[str(error)])
            totals, sections, narrowing = "They cannot be read", {}, []
        entries = [
            way_out(),
            *(Entry(Face(heading), partial(_leaf_through, pages)) for heading, pages in sections.items()),
            *narrowing,
            Entry(Face("Erase the data", "Of every class"), _erase),
        ]
        headline = f"Results: {label(self._class_name)}" if self._class_name else "Results"
        page = Page(name="results", headline=headline, detail=totals)
        await menu.run("", lambda: entries, lambda: stage.show(page))

    def _read(self, _: Progress) -> tuple["Report", tuple[str, dict[str, list[Page]]]]:
        from appliance.records.history import Scope

        path, since = self._menu.stage.journal.path, date.today() - timedelta(self._days - 1)
        scope = Scope(self._class_name, since if self._days else None)
        report = read_report([path] if path and path.exists() else [], scope)
        return report, _pages(report)

    def _narrowing(self, report: "Report") -> list[Entry]:
        entries = []
        if self._class and report.games:
            entries.append(Entry(Face("One pupil"), partial(_one_pupil, self._class, report)))
        if self._menu.stage.journal.classes.all():
            entries.append(Entry(Face("Class", label(self._class_name or "All")), self._choose_class))
        if report.games or self._days:
            entries.append(Entry(Face("Period", PERIODS[self._days]), self._choose_period))
        return entries

    async def _choose_class(self, menu: Menu) -> bool:
        every = {group.name: group for group in menu.stage.journal.classes.all()}
        options = [option("", "All"), *(option(name, label(name)) for name in (*every, NO_CLASS))]
        if (name := await menu.choose("Class", options, self._class_name or "")) is not None:
            self._class, self._class_name, self._changed = every.get(name), name or None, True
        return self._changed

    async def _choose_period(self, menu: Menu) -> bool:
        options = [option(days, words) for days, words in PERIODS.items()]
        if (days := await menu.choose("Period", options, self._days)) is not None:
            self._days, self._changed = days, True
        return self._changed


async def _one_pupil(group: Class, report: "Report", menu: Menu) -> bool:
    from appliance.teacher.reports import brief, words

    player = await which_player(menu, group)
    for pupil in report.pupils:
        if player and pupil.name == player.name:
            headline, lines = label(pupil.name, 30), tuple(brief.pupil_lines(pupil))
            page = Page(name="results", headline=headline, detail=words.turnout(pupil), lines=lines)
            return await _leaf_through([page], menu)
    return menu.lapsed


def _pages(report: "Report") -> tuple[str, dict[str, list[Page]]]:
    from appliance.teacher.reports import brief

    sections = {
        heading: [
            Page(name="results", headline=heading, lines=tuple(lines[start : start + LINES]))
            for start in range(0, len(lines), LINES)
        ]
        for heading, lines in brief.sections(report).items()
    }
    if report.missed:
        sections["Most missed"] = [_missed(tally) for tally in report.missed[:QUESTIONS]]
    nothing = "No games in this period" if report.scope.since else "No games have been played yet"
    return brief.totals(report) if report.games else nothing, sections


def _missed(tally: "Tally") -> Page:
    from appliance.teacher.reports import words

    asked = tally.asked
    said = f" They said: {words.times(tally.wrong_answers, 2)}." if tally.wrong_answers else ""
    lines = [words.shortened(f"Answer: {spoken(asked.expected)}.{said}", 90)]
    for slip, _ in tally.slips[:1]:
        lines += filter(None, (words.shortened(slip, 90), words.practice(slip)))
    headline = f"Missed {words.how_often(tally.missed)} in {counted(tally.count, 'answer')}"
    if question := asked.question():
        return Page(
            name="results", headline=headline, lines=tuple(lines), question=replace(question, choices=())
        )
    if not asked.latex:
        lines.insert(0, words.shortened(asked.problem, 240))
    return Page(name="results", headline=headline, lines=tuple(lines), formula=asked.latex)


async def _leaf_through(pages: Sequence[Page], menu: Menu) -> bool:
    """Returns True, to close the results, if the teacher has walked away."""
    menu.stage.typesetter.prepare(*(latex for page in pages for latex in page.formulas))
    for number, page in enumerate(pages, start=1):
        await typeset(menu.stage, *page.formulas)
        place = f" ({number} of {len(pages)})" if len(pages) > 1 else ""
        menu.stage.show(replace(page, headline=page.headline + place))
        onward = [option(True, "Next")] if number < len(pages) else []
        if not await menu.pick("", [*onward, option(False, "Back")], False):
            break
    return menu.lapsed


async def _erase(menu: Menu) -> bool:
    stage = menu.stage
    if stage.match and stage.match.setup.people:
        await menu.tell("A game is in play", "End it first. Then the data can be erased.")
        return False
    detail = "Every game, answer and rating will be gone for good. Class lists, settings and packs stay."
    stage.show(Page(name="erase", headline="Erase all results?", detail=detail))
    if not await menu.confirm("", "Yes, erase them"):
        return menu.lapsed
    try:
        await in_background(stage, "Erasing", partial(_empty, stage.journal.path), facing=menu.facing)
    except StoppedError:
        await menu.tell("It is too late to stop", "Erasing will finish in a moment.")
        return True
    if stage.journal.erase():
        await menu.tell("The results are erased")
    else:
        await menu.tell("The results could not be erased", stage.journal.problem)
    return True


def _empty(path: Path | None, _: Progress) -> None:
    """The slow part, on a connection of its own: wiping a year of games could outlast the watchdog."""
    with closing(Journal(path)) as journal:
        journal.erase()


RESULTS = Extra("Results", "Who needs help, with what", _results)
