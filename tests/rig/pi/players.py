"""Runs in the guest. Four players who take turns to hold their buttons, and so take every first choice."""

import itertools
import time

from lines import press

from appliance.rules.seats import SEATS

for seat in itertools.cycle(SEATS):
    press(seat, seconds=0.9)
    time.sleep(0.1)
