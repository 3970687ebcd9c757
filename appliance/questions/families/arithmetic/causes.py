"""Slips that several arithmetic families share."""

from appliance.questions.writing.slips import Cause

ADDED_NOT_MULTIPLIED = Cause("added-not-multiplied", "That adds the numbers, but we need to multiply")
ADDED_NOT_SUBTRACTED = Cause("added-not-subtracted", "That adds the numbers, but we need the difference")
COUNTED_MARKS = Cause("counted-the-marks", "Count the steps between the marks, not the marks")
FORGOT_TO_CARRY = Cause("forgot-to-carry", "Remember to carry into the next column")
NEXT_FACT = Cause("neighbouring-fact", "Close, but {wrong} is {a} × {b}")
ONE_OUT = Cause("factor-one-out", "Close, but {a} × {wrong} is {made}")
ONE_STEP_ONLY = Cause("stopped-after-one-step", "{wrong} is a good start, but there is one more step")
STEP_SIZE = Cause("step-size", "Each step here is worth {step}")
SUBTRACTED_NOT_DIVIDED = Cause("subtracted-not-divided", "That takes {number} away, but we need to divide")
