"""Decides how a sheet is meant from all of its rows together. The rows that can be checked are the evidence."""

from collections.abc import Sequence

from appliance.teacher.sheets.conventions.choice_keys import with_keys_settled
from appliance.teacher.sheets.conventions.rivals import with_rivals_settled
from appliance.teacher.sheets.answers.judging import Judge
from appliance.teacher.sheets.layout.entry import Entry


def settled(entries: Sequence[Entry], judge: Judge) -> list[Entry]:
    """A row that still has two readings is given a `doubt` or a `fault` that names both."""
    return with_keys_settled(with_rivals_settled(entries, judge), judge)
