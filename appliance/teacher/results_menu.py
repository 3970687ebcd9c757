"""The teacher's menu's Results: the short report on the box, and erasing the data."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from appliance.errors import MathtableError
from appliance.maths.answers import spoken
from appliance.records.journal import Journal
from appliance.table.ahead.formulas import typeset
from appliance.table.menu import Entry, Menu, way_out
from appliance.table.menus.background import Progress, StoppedError, in_background
from appliance.table.prompts.pick import option
from appliance.table.stage import Extra
from appliance.table.view import Face, Page
from appliance.teacher.counting import counted
from appliance.teacher.reports import read_report

if TYPE_CHECKING:
    from appliance.teacher.reports.summary import Report
    from appliance.teacher.reports.tally import Tally

LINES = 8  # on a page
QUESTIONS = 5


async def _results(menu: Menu) -> None:
    stage, path = menu.stage, menu.stage.journal.path

    def read(_: Progress) -> tuple[str, dict[str, list[Page]]]:
        return _pages(read_report([path] if path and path.exists() else []))

    try:
        totals, sections = await in_background(stage, "Adding up the results", read, facing=menu.facing)
    except StoppedError:
        return
    except MathtableError as error:
        await menu.tell("The results cannot be read", lines=[str(error)])
        totals, sections = "They cannot be read", {}
    entries = [
        way_out(),
        *(Entry(Face(heading), partial(_leaf_through, pages)) for heading, pages in sections.items()),
        Entry(Face("Erase the data", "Every game and answer"), _erase),
    ]
    await menu.run(
        "", lambda: entries, lambda: stage.show(Page(name="results", headline="Results", detail=totals))
    )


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
    return brief.totals(report) if report.games else "No games have been played yet", sections


def _missed(tally: "Tally") -> Page:
    from appliance.teacher.reports import words

    asked = tally.asked
    said = f" They said: {words.times(tally.wrong_answers, 2)}." if tally.wrong_answers else ""
    lines = [words.shortened(f"Answer: {spoken(asked.expected)}.{said}", 90)]
    lines += [words.shortened(slip, 90) for slip, _ in tally.slips[:1]]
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
    detail = "Every game and answer on this box will be gone for good. Settings and own questions stay."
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


RESULTS = Extra("Results", "What to reteach", _results)
