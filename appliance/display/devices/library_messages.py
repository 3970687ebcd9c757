"""Hides what ALSA, Mesa and SDL print on standard error while a device is being opened."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def library_messages_hidden() -> Iterator[None]:
    """What they print looks like a crash, and we say what is wrong ourselves.

    They write from C, so it is the file descriptor that is redirected, not `sys.stderr`.
    """
    with Path(os.devnull).open("wb") as nowhere:
        kept = os.dup(2)
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(kept, 2)
            os.close(kept)
