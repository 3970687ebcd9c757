"""Slips that several families share. The first twelve are the ones that Polynomial Pirates names."""

from appliance.questions.writing.slips import Cause

ADDED_FOR_MULTIPLIED = Cause("adding-for-multiplying", "These are multiplied, not added")
MULTIPLIED_FOR_ADDED = Cause("multiplying-for-adding", "These are added, not multiplied")
UNLIKE_TERMS = Cause("unlike-terms", "Only terms with the same letters and powers combine")
SUBTRACTION_ORDER = Cause("order-of-subtraction", "Subtracting the other way round changes the sign")
DIVISION_ORDER = Cause("order-of-division", "That division is upside down")
MISSED_DISTRIBUTION = Cause("missed-distribution", "What is outside ( ) multiplies every term inside")
MISSING_BRACKETS = Cause("missing-brackets", "Without ( ), only the nearest term is multiplied")
ADDED_THE_NUMBERS = Cause("adding-the-numbers", "In a product, the numbers in front are multiplied")
LOST_SQUARE = Cause("lost-square", "A letter times itself is its square")
SUBTRACTED_FOR_DIVIDED = Cause(
    "subtracting-for-dividing", "Subtracting does not cancel a letter, but dividing does"
)
CANCELLING = Cause("cancelling", "A letter divided by itself is 1")
WRONG_SIGN = Cause("wrong-sign", "Each term keeps the sign in front of it")

MINUS_OUTSIDE = Cause("minus-outside", "A minus outside ( ) changes every sign inside")
ZERO_OF_A_FACTOR = Cause("zero-of-a-factor", "Set each factor equal to 0, and the sign changes")
TWO_SIDES = Cause("two-sides-of-four", "The perimeter takes in all four sides")
INSIDE_SIGN = Cause("shift-the-wrong-way", "Subtracting from x moves a graph right, and adding left")
NO_MIDDLE_TERM = Cause("middle-term-missed", "Every term multiplies every other, so there is an x term")
WRONG_PRODUCT = Cause("factors-with-the-wrong-product", "The two numbers must multiply to {product}")
RUN_OVER_RISE = Cause("run-over-rise", "Slope is the change in y over the change in x")
SLOPE_SIGN = Cause("sign-of-a-slope", "A rising line has a positive slope, a falling one negative")
RISE_ALONE = Cause("rise-alone", "That is the rise: now divide by the run")
