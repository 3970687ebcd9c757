"""Times a fresh process up to its first frame and to its lobby, against a bare pygame window."""

import os
import statistics
import subprocess
import sys
import tempfile
import time

RUNS = 9

# Each program prints the two clocks at the moment that is being timed, and stops there.
_STOP = """
import os, sys, time, pygame
def stop(*_):
    print(time.monotonic(), time.process_time(), flush=True)
    os._exit(0)
"""
_AT_FIRST_FRAME = """
flip = pygame.display.flip
pygame.display.flip = lambda: stop(flip())
"""
# The loop has drawn the lobby, and has come round to read presses again.
_AT_THE_LOBBY = """
get = pygame.event.get
def reading(*args, **kwargs):
    caller = sys._getframe()
    while caller and type(app := caller.f_locals.get("self")).__name__ != "App":
        caller = caller.f_back
    if caller and app.display.frame:
        if app.stage.scene.name != "lobby" or not app.table.view().buttons:
            sys.exit(f"The first scene is {app.stage.scene.name}, not a lobby that takes presses.")
        stop()
    return get(*args, **kwargs)
pygame.event.get = reading
"""
_BARE = "pygame.display.init(); pygame.display.set_mode((1920, 1080)); pygame.display.flip()"
_GAME = "from appliance.cli import main; main(['--size', '1920x1080', '--game', '{}'])"


def start_times(game: str, *, cpu: bool = False) -> tuple[float, float, float]:
    """Median seconds to a bare window, to Mathtable's first frame, and to its lobby."""
    programs = (
        _STOP + _AT_FIRST_FRAME + _BARE,
        _STOP + _AT_FIRST_FRAME + _GAME.format(game),
        _STOP + _AT_THE_LOBBY + _GAME.format(game),
    )
    _seconds(programs[-1], cpu)  # leaves the bytecode that an installation has
    runs = [[_seconds(program, cpu) for program in programs] for _ in range(RUNS)]
    bare, first, lobby = map(statistics.median, zip(*runs, strict=True))
    return bare, first, lobby


def _seconds(program: str, cpu: bool) -> float:
    with tempfile.TemporaryDirectory() as folder:
        environment = {**os.environ, "MATHTABLE_DATA": folder}
        started = time.monotonic()
        done = subprocess.run(
            [sys.executable, "-c", program], env=environment, check=True, stdout=subprocess.PIPE, timeout=120
        )
    stopped, used = map(float, done.stdout.split()[-2:])
    return used if cpu else stopped - started
