"""Whatever is or is not on the screen, a run stops when the system asks it to."""

import signal
import subprocess
import sys

import pytest

# It signals itself on the loop's first pass, and gives up if the loop goes on for long after that.
SIGNALLED = """
import itertools, os, sys
from appliance.app import App
from appliance.cli import main

def step(app, step=App.step, passes=itertools.count(), signal=int(sys.argv.pop(1))):
    number = next(passes)
    if number == 0:
        os.kill(os.getpid(), signal)
    if number == 20:
        os._exit(99)
    step(app)

App.step = step
main()
"""
FILMING = ["demo", "--headless", "--frames", "frames"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs Unix signals")
@pytest.mark.parametrize(
    ("number", "arguments", "status", "words"),
    [
        (signal.SIGTERM, FILMING, 1, "stopped before the game ended"),
        *(
            pytest.param(*case, marks=pytest.mark.slow)
            for case in [
                (signal.SIGTERM, ["demo", "--headless", "--record"], 1, "stopped before the game ended"),
                (signal.SIGTERM, ["demo"], 1, "stopped before the game ended"),
                (signal.SIGTERM, ["play"], 0, ""),
                (signal.SIGINT, FILMING, 1, "Aborted"),
                (signal.SIGINT, ["play"], 0, ""),
            ]
        ),
    ],
)
def test_a_signal_ends_it_cleanly(tmp_path, number, arguments, status, words):
    done = subprocess.run(
        [sys.executable, "-c", SIGNALLED, str(int(number)), *arguments, "--size", "800x480"],
        cwd=tmp_path,
        capture_output=True,
        text=True,
        timeout=120,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    )
    assert (done.returncode, words in done.stderr, "Traceback" in done.stderr) == (status, True, False)
