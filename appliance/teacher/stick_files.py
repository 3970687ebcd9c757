"""What the box writes to a stick: the report, the printables, a blank template and notes on an import."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeAlias

from appliance.errors import MathtableError
from appliance.questions.question import Question
from appliance.records.settings import Settings
from appliance.table.menus.background import Progress
from appliance.table.menus.topics import topics_on
from appliance.teacher.printables import KINDS, NothingMissedError, write_printable
from appliance.teacher.reports import FORMATS, write_report
from appliance.teacher.sheets import account
from appliance.teacher.sheets.importing import Import
from appliance.teacher.sheets.template import write_template
from appliance.teacher.stick import NOTES, REPORT, Stick

TEMPLATE = "My questions.xlsx"
_RESULTS = "Results {}.sqlite3"

Maker: TypeAlias = Callable[[Path], object]


@dataclass(frozen=True)
class Request:
    journals: Sequence[Path]  # for the report
    own_journal: Path | None  # a copy goes on the stick, for the next box's report
    settings: Settings
    own: Sequence[Question]
    paper: str
    seed: int


@dataclass
class Written:
    files: list[Path] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)  # a file that cannot be made does not stop the rest


def other_boxes(stick: Stick, own_journal: Path | None) -> list[Path]:
    """The results that other boxes have left on the stick."""
    own_name = _copy_name(own_journal)
    return sorted(path for path in stick.folder.glob(_RESULTS.format("*")) if path.name != own_name)


def write_all(stick: Stick, request: Request, progress: Progress) -> Written:
    """Each file is made on the box first, so that the stick only ever gets whole ones."""
    written, makers = Written(), list(_makers(request))
    try:
        with TemporaryDirectory() as scratch:
            for number, (name, make) in enumerate(makers):
                progress(number / len(makers))
                draft = Path(scratch, name)
                try:
                    make(draft)
                except NothingMissedError:
                    continue
                except (MathtableError, sqlite3.Error, OSError) as error:
                    written.problems.append(str(error))
                    continue
                written.files.append(stick.write(name, draft.read_bytes()))
                draft.unlink()
    finally:
        stick.release()
    return written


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


def _makers(request: Request) -> Iterator[tuple[str, Maker]]:
    """The small and the irreplaceable come first, in case the stick fills up."""
    for suffix in FORMATS:
        yield REPORT + suffix, partial(write_report, request.journals)
    if request.own_journal and (name := _copy_name(request.own_journal)):
        yield name, partial(_copy, request.own_journal)
    yield TEMPLATE, write_template
    play = request.settings.play
    printable = partial(write_printable, paper=request.paper, settings=request.settings, seed=request.seed)
    topics = topics_on(play) if play.bank or not request.own else ()
    for kind, title in KINDS.items():
        yield (
            f"{title.replace('!', '')} ({request.paper}).pdf",
            partial(printable, kind, topics=topics, own=request.own),
        )
    yield (
        f"Missed questions and key ({request.paper}).pdf",
        partial(printable, "worksheet", missed=request.journals),
    )


def _copy_name(journal: Path | None) -> str:
    """A box has no name, so its copy is called after its first game. With no games there is no copy."""
    if journal is None or not journal.exists():
        return ""
    try:
        with closing(sqlite3.connect(journal)) as connection:
            first = connection.execute("SELECT id FROM games ORDER BY rowid LIMIT 1").fetchone()
    except sqlite3.Error:
        return ""  # the report will say what is wrong with it
    return _RESULTS.format(first[0][:8]) if first else ""


def _copy(journal: Path, out: Path) -> None:
    with closing(sqlite3.connect(journal)) as connection:
        connection.execute("VACUUM INTO ?", [str(out)])
