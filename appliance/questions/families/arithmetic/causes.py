"""Slips that several arithmetic families share."""

from appliance.questions.writing.slips import Cause

ADDED_NOT_MULTIPLIED = Cause("added-not-multiplied", "That adds the numbers, but we need to multiply")
NEXT_FACT = Cause("neighbouring-fact", "{wrong} is {a} × {b}, which is next door")
