"""Slips that several counting families share. The children never see these: they are for the report."""

from appliance.questions.writing.slips import Cause, Mistake

ADDED_INSTEAD = Cause("added-instead-of-taking", "The numbers were added instead of taken away")
COUNTED_ONE_TWICE = Cause("counted-one-twice", "One was counted twice")
COUNTED_THE_START = Cause("counted-the-start", "The starting number was counted as a step")
GAVE_A_PART = Cause("gave-one-part", "That is only one of the parts")
LEFT_OUT_THE_TEN = Cause("left-out-the-ten", "A full ten was left out")
MISSED_ONE = Cause("missed-one", "One was missed in the count")
ONES_FOR_TENS = Cause("ones-for-tens", "The tens were counted as ones")
STEPPED_BY_ONE = Cause("stepped-by-one", "The steps are of {step}, not of 1")
SWAPPED_DIGITS = Cause("swapped-digits", "The tens and the ones were swapped")
TOOK_AWAY_INSTEAD = Cause("took-instead-of-adding", "The numbers were taken away instead of added")
WENT_THE_WRONG_WAY = Cause("counted-the-wrong-way", "The count went the wrong way")


def miscounts(count: int) -> list[Mistake]:
    return [COUNTED_ONE_TWICE(count + 1), MISSED_ONE(count - 1)]


def swapped(number: int) -> list[Mistake]:
    """Such as 31 for 13."""
    tens, ones = divmod(number, 10)
    return [SWAPPED_DIGITS(10 * ones + tens)] if 0 < tens < 10 and ones else []
