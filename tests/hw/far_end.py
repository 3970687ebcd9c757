"""The far end of a serial lead: a real pseudo-terminal, under a name that can come and go."""

import os
import select
import time

import pytest

tty = pytest.importorskip("tty", reason="needs pseudo-terminals")


class FarEnd:
    def __init__(self, path):
        self.path = path
        self.plugged_in = False

    def plug_in(self):
        self._ours, self._theirs = os.openpty()
        tty.setraw(self._theirs)
        self.path.symlink_to(os.ttyname(self._theirs))
        self.plugged_in = True

    def unplug(self):
        if self.plugged_in:
            self.path.unlink()
            os.close(self._ours)
            os.close(self._theirs)
            self.plugged_in = False

    def say(self, words):
        os.write(self._ours, words)

    def read(self, count, seconds=20):
        """Up to `count` bytes: fewer if the line goes quiet."""
        heard = b""
        while len(heard) < count and select.select([self._ours], [], [], seconds)[0]:
            heard += os.read(self._ours, count - len(heard))
        return heard

    def frame(self):
        header = self.read(6)
        assert header[:3] == b"Ada"
        assert header[5] == header[3] ^ header[4] ^ 0x55
        return header + self.read(3 * (header[3] * 256 + header[4] + 1))


def eventually(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.005)
