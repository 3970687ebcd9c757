"""The comparison test, for the far end of a series or of an improper integral."""

from contextlib import suppress

import sympy

from appliance.maths.symbolic.constants import Exact
from appliance.maths.symbolic.oscillating import limit_bounds
from appliance.maths.symbolic.smooth import INFINITIES, T
from appliance.maths.verdicts import Unsure, Verdict, infinity

_LOG = sympy.log(T)
# Each pair is the reciprocals of a function with a finite total and of one without.
_YARDSTICKS = ((T**2, T), (T * _LOG**2, T * _LOG * sympy.log(_LOG)))


def compared(density: Exact) -> Verdict | bool:
    """∞ or −∞ if its total over large T diverges, True if it converges, and False if the test cannot say."""
    for converging, diverging in _YARDSTICKS:
        with suppress(Unsure):
            if not any(end in INFINITIES for end in limit_bounds(density * converging)):
                return True
            low, high = limit_bounds(density * diverging)
            if low > 0 or high < 0:
                return infinity(1 if low > 0 else -1)
    return False
