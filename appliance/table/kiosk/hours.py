"""Opening hours."""

import re
from datetime import datetime
from typing import get_args

from appliance.records.settings import HOURS, KioskSettings, Weekday

WEEKDAYS: tuple[Weekday, ...] = get_args(Weekday)
DAY = 24 * 60  # minutes


def opening_minutes(hours: str) -> tuple[int, int]:
    """Minutes after midnight at which it opens and closes."""
    found = re.fullmatch(HOURS, hours)
    if not (hours and found):
        return 0, DAY
    opens, closes = (60 * int(time[:-3]) + int(time[-2:]) for time in found.groups())
    return opens, closes


def is_closed(kiosk: KioskSettings, now: datetime | None) -> bool:
    """With no time to go by, it is open. Hours that pass midnight belong to the day they began on."""
    if now is None:
        return False
    opens, closes = opening_minutes(kiosk.hours)
    days, since_opening = divmod(60 * now.hour + now.minute - opens, DAY)
    return since_opening >= ((closes - opens) % DAY or DAY) or (
        WEEKDAYS[(now.weekday() + days) % 7] in kiosk.closed_on
    )
