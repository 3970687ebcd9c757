"""Slips that pre-algebra and algebra share. They stand here so that neither course loads the other."""

from appliance.questions.writing.slips import Cause

LEFT_TO_RIGHT = Cause("worked-left-to-right", "Do × and ÷ before + and −")
DOUBLED_FOR_SQUARED = Cause("doubled-for-squared", "Squaring is multiplying by itself, not by 2")
HALVED_FOR_ROOT = Cause("halved-for-root", "A square root is not a half")
NEGATIVE_SQUARED = Cause("negative-squared", "A negative number squared is positive")
SQUARED_THE_PRODUCT = Cause("squared-the-product", "Square first, then multiply")
SIGN_RULE = Cause("sign-rule", "Like signs give a positive, and unlike signs a negative")
ADDED_FOR_SCALED = Cause("added-for-scaled", "To keep a ratio, multiply: adding changes it")
SAME_NOT_INVERSE = Cause("did-not-undo", "To undo a step, do its opposite")
NOT_DIVIDED = Cause("last-division-missed", "There is still a division by {by} to do")
UNDONE_IN_THE_WRONG_ORDER = Cause("undone-in-the-wrong-order", "Undo the last step first")
SWAPPED_COORDINATES = Cause("x-and-y-swapped", "The x value comes first, then the y value")
ACROSS_ZERO = Cause("gap-across-zero", "Add the part below 0 to the part above")
MARKS_FOR_STEPS = Cause("marks-for-steps", "Count the steps, not the marks")
