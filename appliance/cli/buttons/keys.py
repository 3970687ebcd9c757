"""Single keys from the terminal, without waiting for Enter."""

import contextlib
import os
import queue
import sys
import threading
from collections.abc import Iterator

END = "end of input"


@contextlib.contextmanager
def typed_keys() -> Iterator[queue.SimpleQueue[str]]:
    """A queue that fills with keys as they are typed, and then with END if the input runs out."""
    keys: queue.SimpleQueue[str] = queue.SimpleQueue()

    def listen() -> None:
        with contextlib.suppress(OSError):
            while key := _read_key():
                keys.put(key.lower())
        keys.put(END)

    with _unbuffered():
        threading.Thread(target=listen, name="keys", daemon=True).start()
        yield keys


def _read_key() -> str:
    if sys.platform == "win32" and os.isatty(0):
        import msvcrt

        return msvcrt.getwch().replace("\x03", "q")  # here Ctrl+C arrives as a key
    return os.read(0, 1).decode(errors="replace")


@contextlib.contextmanager
def _unbuffered() -> Iterator[None]:
    if sys.platform == "win32" or not os.isatty(0):
        yield
        return
    import termios
    import tty

    before = termios.tcgetattr(0)
    tty.setcbreak(0)
    try:
        yield
    finally:
        termios.tcsetattr(0, termios.TCSADRAIN, before)
