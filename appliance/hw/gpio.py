"""The Pi's own pins. Only lgpio passes on the kernel's stamps, so no other pin factory will do."""

import contextlib
import os
import tempfile
from pathlib import Path
from typing import Any

from appliance.errors import MathtableError

MODEL = Path("/proc/device-tree/model")
CHIP = Path("/dev/gpiochip0")


class GpioError(MathtableError):
    pass


def pi_model() -> str:
    """Such as "Raspberry Pi 4 Model B Rev 1.4"; empty on any other computer."""
    try:
        model = MODEL.read_text(errors="replace").rstrip("\0\n")
    except OSError:
        return ""
    return model if "Raspberry Pi" in model else ""


def open_factory() -> Any:
    """gpiozero's LGPIOFactory, or a GpioError that gives the remedy."""
    if not pi_model():
        raise GpioError(
            "This computer is not a Raspberry Pi, so it has no GPIO buttons. "
            'Set hardware = "auto" under [buttons] in the settings, and play with the keyboard.'
        )
    try:
        return _lgpio_factory()
    except (ImportError, AttributeError) as error:  # pip's stand-in for lgpio imports, but is empty
        raise GpioError(
            "The buttons need the lgpio library. Run: sudo apt install python3-lgpio, "
            "and make the Python environment with --system-site-packages."
        ) from error
    except Exception as error:  # lgpio's errors have no narrower base
        if CHIP.exists() and not os.access(CHIP, os.R_OK | os.W_OK):
            raise GpioError(
                f"This user may not open {CHIP}. Run: sudo adduser $USER gpio, then log in again."
            ) from error
        raise GpioError(
            f"The GPIO pins could not be opened: {error}. Update the Pi with: sudo apt full-upgrade"
        ) from error


def _lgpio_factory() -> Any:
    # As it is imported, lgpio makes a pipe in the working folder, which may be read-only or shared.
    with tempfile.TemporaryDirectory(prefix="mathtable-") as folder, contextlib.chdir(folder):
        from gpiozero.pins.lgpio import LGPIOFactory, LGPIOPin

    class GuardedPin(LGPIOPin):  # type: ignore[misc]
        def _call_when_changed(self, *report: int) -> None:
            # An edge that meets a closing pin raises, and that would end the thread that serves them all.
            with contextlib.suppress(Exception):
                super()._call_when_changed(*report)

    factory = LGPIOFactory()
    factory.pin_class = GuardedPin
    return factory
