"""The sentences that a report's formats have in common."""

from collections.abc import Sequence
from datetime import date

from appliance.rules.pirates.expressions.slips import RULES
from appliance.teacher.counting import counted
from appliance.teacher.reports.gains import Gains
from appliance.teacher.reports.summary import ENOUGH, Lesson, Report
from appliance.teacher.reports.tally import WEAK, Tally


def percent(share: float) -> str:
    return f"{round(100 * share)}%"


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def duration(minutes: float) -> str:
    return f"{minutes:.0f} min" if minutes < 120 else f"{minutes / 60:,.0f} h"


def dated(day: date | None) -> str:
    return f"{day.day} {day:%b %Y}" if day else "Date unknown"


def shortened(text: str, most: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= most else f"{text[: most - 1].rstrip()}…"


def score(tally: Tally) -> str:
    return f"{tally.right:,} of {tally.count:,} right"


def times(counts: Sequence[tuple[str, int]], most: int = 3) -> str:
    """Such as "0 (3 times); DNE (once)"."""
    return "; ".join(f"{text} ({how_often(count)})" for text, count in counts[:most])


def how_often(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count:,} times")


def remedy(slip: str) -> str:
    """The rule behind one of Pirates' named slips. The other game's slips explain themselves."""
    return RULES.get(slip, "")


def evidence(lesson: Lesson) -> str:
    if lesson.clear:
        return "Strong evidence"
    return "A hint: few answers" if lesson.tally.few else "A hint: could be chance"


def nothing_to_reteach(report: Report) -> str:
    if all(topic.count < ENOUGH for topic in report.topics):
        verdict = f"It is too early to say: no topic has {ENOUGH} answers yet."
    else:
        verdict = (
            f"Nothing stands out: no topic or method with {ENOUGH} answers is under {percent(WEAK)} right."
        )
    skill = min(report.gains.skills, key=lambda gain: gain.after, default=None)
    if skill and skill.after < WEAK:
        score = f"{skill.right_after} of {skill.items} right"
        return f"{verdict} In the quiz after Pirates, the weakest skill was “{skill.skill}”: {score}."
    return verdict


def movement(gains: Gains) -> str:
    split = f"{gains.better:,} did better, {gains.same:,} the same and {gains.worse:,} worse"
    return f"Of {counted(gains.seats, 'player')} who took both tests, {split}."


def verdict(gains: Gains) -> str:
    if not gains.beyond_chance:
        return "Chance alone could give that split."
    return f"That is more of a {'rise' if gains.better > gains.worse else 'fall'} than chance would explain."
