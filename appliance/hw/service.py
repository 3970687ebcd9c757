"""The box's dealings with systemd: the watchdog, the state of the service, and switching off."""

import contextlib
import os
import socket
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from appliance.hw.clock import Clock
from appliance.rules.buzzer.presses import SECOND

UNIT = "mathtable.service"
WEB_LINK = Path("/run/mathtable/web.sock")  # while it exists, systemd runs the server
ALL_WELL = "No hardware faults"
BETWEEN_PROBLEMS = " | "
FEED_EVERY_NS = 1 * SECOND


class Watchdog:
    """Fed by the loop itself, so that systemd restarts a game that has frozen. Idle outside systemd."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._address = os.environ.get("NOTIFY_SOCKET", "")
        self._ready = False
        self._due_ns = 0

    def feed(self, problems: Sequence[str]) -> None:
        """The problems show in `systemctl status`, which is also where `doctor` reads them."""
        if not self._address or self._clock.now_ns() < self._due_ns:
            return
        self._due_ns = self._clock.now_ns() + FEED_EVERY_NS
        status = BETWEEN_PROBLEMS.join(problems).replace("\n", " ") or ALL_WELL
        message = f"WATCHDOG=1\nSTATUS={status}" + ("" if self._ready else "\nREADY=1")
        with contextlib.suppress(OSError):  # the next feed tries again
            self._send(message.encode(errors="replace"))
            self._ready = True

    def _send(self, message: bytes) -> None:
        if sys.platform == "win32":
            return
        abstract = self._address.startswith("@")
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as channel:
            channel.setblocking(False)
            channel.sendto(message, "\0" + self._address[1:] if abstract else self._address)


def is_the_service() -> bool:
    """Whether this process is the installed game, which the unit says by setting this variable."""
    return os.environ.get("MATHTABLE_SERVICE") == "1"


def unit_properties() -> dict[str, str]:
    """What systemd knows of the installed game; empty if it is not installed or there is no systemd."""
    try:
        shown = systemctl("show", "--property=LoadState,ActiveState,UnitFileState,StatusText", UNIT)
    except (OSError, subprocess.TimeoutExpired):
        return {}
    properties = dict(line.split("=", 1) for line in shown.stdout.splitlines() if "=" in line)
    return properties if properties.get("LoadState") == "loaded" else {}


def power_off() -> str:
    """Ask the system to shut down. Returns the reason it cannot, or nothing."""
    if not is_the_service():
        return "Only an installed box can switch itself off."
    try:
        asked = systemctl("poweroff")
    except (OSError, subprocess.TimeoutExpired):
        return "The system did not answer. It is safe to unplug the box."
    if asked.returncode:
        return f"The system refused to shut down ({asked.stderr.strip()}). Run the installer again."
    return ""


def systemctl(*arguments: str, seconds: float = 10) -> subprocess.CompletedProcess[str]:
    command = ["systemctl", "--no-ask-password", *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=seconds, check=False)
