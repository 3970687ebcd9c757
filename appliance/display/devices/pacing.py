"""Keeps vsync from holding up the loop during a race."""

REFRESHES = 2  # between flips: a picture that is finished late misses one refresh


class RacePacer:
    """Keys are stamped when they are read, and none is read while a flip waits for the one before it.

    Two keys 10 ms apart would then be a dead heat. So in a race, a picture is put off until the screen
    must be ready for it.
    """

    def __init__(self, vsync_seconds: float) -> None:
        self._gap = REFRESHES * vsync_seconds
        self._ready_at = 0.0
        self._just_flipped = self._was_racing = False

    def flipped(self) -> None:
        self._just_flipped = True

    def must_wait(self, racing: bool, now: float) -> bool:
        """Ask once a pass. The picture that opens a race is never put off: the race is timed from it."""
        if self._just_flipped:  # this is the first time that is known to be after the flip
            self._just_flipped, self._ready_at = False, now + self._gap
        under_way, self._was_racing = racing and self._was_racing, racing
        return under_way and now < self._ready_at
