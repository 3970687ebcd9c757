"""`mathtable report`: what the journals say about a class."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from appliance.cli.output import emit, json_option
from appliance.records import database
from appliance.records.folder import data_folder
from appliance.teacher.reports import FORMATS, read_report, write_report

if TYPE_CHECKING:
    from appliance.teacher.reports.summary import Report


def own_journal() -> tuple[Path, ...]:
    """This computer's journal, if anything has been played on it."""
    path = data_folder() / database.FILE_NAME
    return (path,) if path.exists() else ()


@click.command()
@click.argument("journals", metavar="[DATABASE]...", nargs=-1, type=click.Path(path_type=Path))
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The file to write: .html, .csv or .xlsx. Without it, a short report is shown.",
)
@json_option
def command(journals: tuple[Path, ...], out: Path | None, as_json: bool) -> None:
    """Report on the games played here, or merge the journals of several boxes."""
    from appliance.teacher.reports import brief

    if out and out.suffix.lower() not in FORMATS:
        raise click.BadParameter(f"the name must end in one of {', '.join(FORMATS)}", param_hint="'--out'")
    journals = journals or own_journal()
    report = write_report(journals, out) if out else read_report(journals)
    if out:
        lines = [f"Wrote {out}: {brief.totals(report)}."]
    else:
        lines = [f"{brief.totals(report)}."]
        for heading, section in brief.sections(report).items():
            lines += ["", heading, *(f"  {line}" for line in section)]
    emit(as_json, {**_fields(report), "out": out and str(out)}, "\n".join(lines))


def _fields(report: "Report") -> dict[str, object]:
    gains = report.gains
    return {
        "games": report.games,
        "finished": report.finished,
        "answers": report.answers,
        "right": report.overall.right if report.overall else 0,
        "topics": [
            {
                "topic": tally.asked.topic,
                "title": tally.topic,
                "answers": tally.count,
                "right": tally.right,
                "out_of_time": tally.out_of_time,
                "median_seconds": tally.seconds and round(tally.seconds, 1),
            }
            for tally in report.topics
        ],
        "reteach": [
            {
                "topic": lesson.tally.asked.topic,
                "method": lesson.method or None,
                "answers": lesson.tally.count,
                "right": lesson.tally.right,
                "clear": lesson.clear,
            }
            for lesson in report.reteach
        ],
        "tests": gains.overall
        and {"players": gains.seats, "before": gains.overall.before, "after": gains.overall.after},
        "days": [{"day": day.day and day.day.isoformat(), "games": day.games} for day in report.days],
    }
