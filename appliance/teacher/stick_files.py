"""What the box writes to a stick: reports, printables, backups, a blank template and notes on an import."""

import sqlite3
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeAlias

from appliance.errors import MathtableError
from appliance.questions.question import Question
from appliance.records import backup
from appliance.records.history import Scope
from appliance.records.saving import large_scratch
from appliance.records.settings import Settings
from appliance.table.menus.background import Progress, StoppedError
from appliance.table.menus.topics import course_on, topics_in
from appliance.teacher.printables import (
    KINDS,
    USUAL_COUNT,
    WITH_A_KEY,
    NothingMissedError,
    Order,
    make_printable,
)
from appliance.teacher.reports import FORMATS, ReportError, write_report
from appliance.teacher.sheets import account
from appliance.teacher.sheets.importing import Import
from appliance.teacher.sheets.template import write_template
from appliance.teacher.stick import BACKUPS, NOTES, REPORT, Stick, StickError, today
from appliance.teacher.stick_results import leave_results, readable

TEMPLATE = "My questions.xlsx"
ALL_CLASSES = "All classes"
# The small and the irreplaceable come first, in case the stick fills up.
EVERYTHING = ("report", "results", "template", *KINDS, "missed")

Maker: TypeAlias = Callable[[Path], object]


@dataclass(frozen=True)
class Request:
    journals: Sequence[Path]  # for the report and for what was missed
    own_journal: Path | None  # a copy can go on the stick, for the next box's report
    settings: Settings
    own: Sequence[Question]
    paper: str
    seed: int
    wanted: Sequence[str] = EVERYTHING
    class_name: str | None = None  # None for all of them
    count: int = USUAL_COUNT
    versions: int = 1
    choices: bool | None = None
    each_pupil: bool = False
    logo: bytes | None = None


@dataclass
class Written:
    files: list[Path] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)  # a file that cannot be made does not stop the rest


def write_all(stick: Stick, request: Request, progress: Progress) -> Written:
    """All that is `wanted`. Each file is made on the box first, so the stick only ever gets whole ones."""
    written, wanted = Written(), request.wanted
    journals, written.problems = readable(request.journals, trusted=request.own_journal)

    def share_of(number: int) -> Progress:
        return lambda share: progress((number + share) / len(wanted))

    try:
        for number, what in enumerate(wanted):
            progress(number / len(wanted))
            try:
                written.files += _write(stick, what, request, journals, share_of(number))
            except (StickError, StoppedError):
                raise
            except (MathtableError, sqlite3.Error, OSError) as error:
                if len(wanted) == 1 or not isinstance(error, NothingMissedError):
                    written.problems.append(str(error))
    finally:
        stick.release()
    return written


def write_backup(stick: Stick, folder: Path, *, results: bool = True) -> Path:
    name = backup.NAME if results else backup.SETTINGS_NAME
    try:
        with large_scratch() as scratch:
            made = backup.write_backup(folder, scratch / "backup.zip", results=results)
            return stick.keep([BACKUPS], {f"{name} {today()}.zip": made.source})[0]
    finally:
        stick.release()


def write_notes(stick: Stick, sheet: Path, checked: Import) -> None:
    """As plain text, in which nothing can act as a formula. The byte-order mark is for Notepad."""
    lines = [f"{sheet.name}: {account.headline(checked)}.", *account.summary(checked), ""]
    if checked.rejected:
        lines += ["Fix these rows in the sheet, and import it again.", "", *account.rejections(checked), ""]
    text = "\r\n".join([*lines, *account.acceptances(checked), ""])
    try:
        stick.write(f"{NOTES} - {checked.name}.txt", text.encode("utf-8-sig", "replace"))
    finally:
        stick.release()


def _write(
    stick: Stick, what: str, request: Request, journals: Sequence[Path], progress: Progress
) -> list[Path]:
    place = (request.class_name or ALL_CLASSES, today())
    if what == "report":
        return stick.keep(place, _report(journals, request.class_name, progress))
    if what == "results":
        return [leave_results(stick, request.own_journal)]
    if what == "template":
        return [stick.write(TEMPLATE, made(TEMPLATE, write_template))]
    kind = "worksheet" if what == "missed" else what
    printed = make_printable(kind, _order(what, request, journals, progress))
    if kind in WITH_A_KEY:  # the key first, so that there is never a paper without one
        return stick.keep(place, {each.name: each.content for each in reversed(printed)})
    return [stick.write(each.name, each.content) for each in printed]


def _report(journals: Sequence[Path], class_name: str | None, progress: Progress) -> dict[str, bytes]:
    def write(out: Path) -> None:
        if not write_report(journals, out, Scope(class_name)).games:
            whose = f" for {class_name}" if class_name else ""
            raise ReportError(f"There are no games to report{whose}.")

    files = {}
    for number, suffix in enumerate(FORMATS):
        progress(number / len(FORMATS))
        files[REPORT + suffix] = made(REPORT + suffix, write)
    return files


def _order(what: str, request: Request, journals: Sequence[Path], progress: Progress) -> Order:
    """A worksheet follows the topics and packs in play."""
    play = request.settings.play
    follows_topics = what == "worksheet" and (play.bank or not request.own)
    return Order(
        request.settings,
        topics_in(play, course_on(play)) if follows_topics else (),
        request.count,
        request.seed,
        request.own,
        journals if what in ("homework", "missed") else None,
        course=course_on(play) if follows_topics else "",
        choices=request.choices,
        versions=1 if request.each_pupil else request.versions,
        separate_key=True,
        paper=request.paper,
        class_name=request.class_name,
        each_pupil=request.each_pupil and what == "homework",
        progress=progress,
        logo=request.logo,
    )


def made(name: str, write: Maker) -> bytes:
    with TemporaryDirectory() as scratch:
        write(Path(scratch, name))
        return Path(scratch, name).read_bytes()
