"""What the journals say about a class, as a web page or a spreadsheet."""

import gc
import importlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from appliance.errors import MathtableError

if TYPE_CHECKING:
    from appliance.records.history import Scope
    from appliance.teacher.reports.summary import Report

# The module that renders each format. Only the one that is wanted is imported.
FORMATS = {".html": "page", ".csv": "csv_file", ".xlsx": "workbook"}


class ReportError(MathtableError):
    pass


@contextmanager
def _without_collecting() -> Iterator[None]:
    """A year is a million objects with no cycles among them, which each collection would visit."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_without_collecting()
def read_report(journals: Sequence[Path], scope: "Scope | None" = None) -> "Report":
    """Merge the journals and sum them up. With none, the report is empty."""
    from appliance.records.history import EVERYTHING, read_history
    from appliance.teacher.reports.summary import summarise
    from appliance.teacher.reports.visits import read_visits

    scope = scope or EVERYTHING
    return replace(summarise(read_history(journals, scope)), visits=read_visits(journals, scope))


@_without_collecting()
def write_report(journals: Sequence[Path], out: Path, scope: "Scope | None" = None) -> "Report":
    """Write the report in the format that `out`'s suffix names, and return its figures."""
    from appliance.records.saving import save

    if out.suffix.lower() not in FORMATS:
        raise ReportError(f"A report's name must end in one of {', '.join(FORMATS)}. {out.name} does not.")
    report = read_report(journals, scope)
    if out.exists() and any(out.samefile(journal) for journal in journals):
        raise ReportError(f"{out} is one of the journals. Give the report another name.")
    save(out, importlib.import_module(f"{__name__}.{FORMATS[out.suffix.lower()]}").render(report))
    return report
