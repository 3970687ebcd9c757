"""An import put into words, the same for the screen, the terminal and the USB stick."""

from appliance.maths.answers import SKULL, spoken
from appliance.records.packs import Pack
from appliance.teacher import counting
from appliance.teacher.sheets.importing import Import

_LONGEST_QUESTION = 100


def contents(pack: Pack) -> str:
    unchecked = f", {pack.unverified:,} on your key" if pack.unverified else ""
    return counting.counted(len(pack.questions), "question") + unchecked


def headline(checked: Import) -> str:
    rows = counting.counted(len(checked.accepted), "row")
    return f"{rows} accepted, {len(checked.rejected) or 'none'} rejected"


def summary(checked: Import) -> list[str]:
    """What the teacher should know without reading every row."""
    rows = checked.accepted
    counts = {
        "Checked by two methods": sum(row.question.verified for row in rows),
        "Not checked, resting on your key": sum(not row.question.verified for row in rows),
        "On no card, so the skull": sum(row.question.card == SKULL for row in rows),
        "Repeats, kept once": sum(row.duplicate for row in rows),
    }
    return [f"{label}: {count:,}" for label, count in counts.items() if count] + list(checked.notes)


def acceptances(checked: Import) -> list[str]:
    """Each accepted row with its answer and notes."""
    lines = []
    for row in checked.accepted:
        lines.append(f"Row {row.place}: {shortened(row.question.problem)}  →  {spoken(row.question.card)}")
        lines += (f"    {note}" for note in row.notes)
    return lines


def rejections(checked: Import) -> list[str]:
    """Each rejected row with its reason."""
    lines = []
    for row in checked.rejected:
        lines += [f"Row {row.place} rejected: {shortened(row.text) or '(no question)'}", f"    {row.reason}"]
    return lines


def shortened(text: str, length: int = _LONGEST_QUESTION) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"
