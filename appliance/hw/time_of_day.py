"""The local time, if it can be trusted. A Pi that was switched off wakes up believing it is still then."""

import time
from datetime import datetime
from pathlib import Path

from appliance.hw.gpio import pi_model

SET_BY_NETWORK = Path("/run/systemd/timesync/synchronized")
BATTERY_CLOCK = Path("/sys/class/rtc/rtc0/since_epoch")
AGREEING = 300  # seconds


def time_of_day() -> datetime | None:
    return datetime.now() if not pi_model() or SET_BY_NETWORK.exists() or _kept_by_a_battery() else None


def _kept_by_a_battery() -> bool:
    """A Pi 5's clock with no battery starts from 1970, while Linux carries on from when it last ran."""
    try:
        return abs(int(BATTERY_CLOCK.read_text()) - time.time()) < AGREEING
    except (OSError, ValueError):
        return False
