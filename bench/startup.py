"""Times a fresh process up to its first frame, against a bare pygame window."""

import os
import statistics
import subprocess
import sys
import tempfile
import time

RUNS = 9

# Each program stops at the call that puts a frame on the screen: flip for the first, update for the lobby.
_STOP = "import os, pygame; pygame.display.{} = lambda *_: os._exit(0)\n"
_BARE = "pygame.display.init(); pygame.display.set_mode((1920, 1080)); pygame.display.flip()"
_GAME = "from appliance.cli import main; main(['--size', '1920x1080', '--game', '{}'])"


def start_times(game: str) -> tuple[float, float, float]:
    """Median seconds to a bare window, to Mathtable's first frame, and to its lobby."""
    programs = (
        _STOP.format("flip") + _BARE,
        _STOP.format("flip") + _GAME.format(game),
        _STOP.format("update") + _GAME.format(game),
    )
    runs = [[_seconds(program) for program in programs] for _ in range(RUNS)]
    bare, first, lobby = map(statistics.median, zip(*runs, strict=True))
    return bare, first, lobby


def _seconds(program: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        environment = {**os.environ, "MATHTABLE_DATA": folder}
        started = time.perf_counter()
        subprocess.run(
            [sys.executable, "-c", program], env=environment, check=True, stdout=subprocess.DEVNULL
        )
        return time.perf_counter() - started
