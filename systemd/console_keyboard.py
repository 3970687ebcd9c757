"""Takes the keyboard from Linux's console while the game runs, and gives it back. It needs root.

The game reads keys from /dev/input, but the kernel would act on them too: Ctrl+Alt+Del and Alt+SysRq+B
restart the Pi, and after Alt+F2 whatever is typed goes to a login prompt behind the game.

usage: console_keyboard.py take|release
"""

import contextlib
import fcntl
import os
import sys
from pathlib import Path

# From linux/kd.h and linux/vt.h.
KDSKBMODE, K_UNICODE, K_OFF = 0x4B45, 3, 4
VT_ACTIVATE = 0x5606

SYSRQ = Path("/proc/sys/kernel/sysrq")
SYSRQ_BEFORE = Path("/run/mathtable-sysrq")


def take(console: int) -> None:
    fcntl.ioctl(console, KDSKBMODE, K_OFF)
    fcntl.ioctl(console, VT_ACTIVATE, 1)  # each console has a mode of its own, and the one in front counts
    if SYSRQ.exists() and not SYSRQ_BEFORE.exists():
        SYSRQ_BEFORE.write_text(SYSRQ.read_text())
        SYSRQ.write_text("0")


def release(console: int) -> None:
    fcntl.ioctl(console, KDSKBMODE, K_UNICODE)
    with contextlib.suppress(FileNotFoundError):
        SYSRQ.write_text(SYSRQ_BEFORE.read_text())
        SYSRQ_BEFORE.unlink()


if __name__ == "__main__":
    {"take": take, "release": release}[sys.argv[1]](os.open("/dev/tty1", os.O_RDWR | os.O_NOCTTY))
