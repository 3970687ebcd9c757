"""Slips that several counting families share. The children never see these: they are for the report."""

from appliance.questions.writing.slips import Cause, Mistake

COUNTED_ONE_TWICE = Cause("counted-one-twice", "One was counted twice")
MISSED_ONE = Cause("missed-one", "One was missed in the count")


def miscounts(count: int) -> list[Mistake]:
    return [COUNTED_ONE_TWICE(count + 1), MISSED_ONE(count - 1)]
