"""The short report, as lines of text for the box's screen or a terminal."""

from appliance.teacher.counting import counted
from appliance.teacher.reports import words
from appliance.teacher.reports.summary import Report

_LONGEST_TITLE = 48


def totals(report: Report) -> str:
    counts = f"{counted(report.games, 'game')}, {counted(report.answers, 'answer')}"
    return f"{counts}, {words.percent(report.overall.share)} right" if report.overall else counts


def sections(report: Report) -> dict[str, list[str]]:
    """The lines under each heading that has any."""
    every = {
        "What to reteach": _reteach(report),
        "Topics, lowest first": _topics(report),
        "Commonest slips": _slips(report),
        "Pirates’ tests": _tests(report),
        "Plays per day": _days(report),
    }
    return {heading: lines for heading, lines in every.items() if lines}


def _reteach(report: Report) -> list[str]:
    if report.overall and not report.reteach:
        return [words.nothing_to_reteach(report)]
    lines = []
    for lesson in report.reteach:
        doubt = "" if lesson.clear else " (only a hint)"
        lines.append(f"{words.shortened(lesson.title, _LONGEST_TITLE)}: {words.score(lesson.tally)}{doubt}")
    return lines


def _topics(report: Report) -> list[str]:
    lines = []
    for tally in sorted(report.topics, key=lambda tally: tally.share):
        time = "" if tally.seconds is None else f", in about {tally.seconds:.0f} s"
        lines.append(f"{words.shortened(tally.topic, _LONGEST_TITLE)}: {words.score(tally)}{time}")
    return lines


def _slips(report: Report) -> list[str]:
    return [
        f"{words.shortened(tally.answers[0].slip, _LONGEST_TITLE + 12)} ({words.how_often(tally.count)})"
        for tally in report.slips[:5]
    ]


def _tests(report: Report) -> list[str]:
    gains = report.gains
    if gains.overall is None:
        return ["Nobody has taken both tests yet."] if gains.unpaired else []
    before, after = words.percent(gains.overall.before), words.percent(gains.overall.after)
    return [f"{before} right before the game, {after} after.", words.movement(gains), words.verdict(gains)]


def _days(report: Report) -> list[str]:
    latest = [day for day in report.days if day.day][-5:][::-1] or report.days
    return [
        f"{words.dated(day.day)}: {counted(day.games, 'game')}, {words.duration(day.minutes)}"
        for day in latest
    ]
