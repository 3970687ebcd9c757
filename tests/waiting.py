"""Waiting for a thread or a child process, however busy the machine."""

import time


def eventually(condition):
    end = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < end
        time.sleep(0.002)
