"""What a spreadsheet's tables are made of."""

from datetime import date
from typing import TypeAlias

from appliance.teacher.reports.tally import Tally

Cell: TypeAlias = str | float | date | None
Row: TypeAlias = dict[str, Cell]

SHARE_RIGHT = "Right %"


def score(tally: Tally | None) -> Row:
    if tally is None:
        return {"Answers": 0, "Right": 0, SHARE_RIGHT: None}
    return {"Answers": tally.count, "Right": tally.right, SHARE_RIGHT: round(100 * tally.share)}
