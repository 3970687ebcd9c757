"""Redraws everything that comes from the pin table. Run: .venv/bin/python -m wiring.drawing"""

from pathlib import Path

from appliance.pinout import LAMP_GROUND, LAMP_SUPPLY, RESERVED, WIRING, pin_name
from appliance.rules.seats import NAMES, SEATS, SIDES
from wiring.drawing import circuits, lid

FOLDER = Path(__file__).parents[1]


def pin_table() -> str:
    rows = [
        f"| {seat} | {NAMES[seat]}, {SIDES[seat]} | {pin_name(wiring.button)} | pin {wiring.ground} "
        f"| {pin_name(wiring.lamp)} to IN{seat} |"
        for seat, wiring in zip(SEATS, WIRING, strict=True)
    ]
    reserved = ", ".join(f"GPIO {pin}" for pin in RESERVED)
    lines = [
        "<!-- Made from appliance/pinout.py by: .venv/bin/python -m wiring.drawing -->",
        "# Pins",
        "",
        '"GPIO" is the BCM number, which the settings use. "Pin" is the place on the header.',
        "",
        "| Seat | Player | Button's NO tab | Button's COM tab (ground) | Lamp driver |",
        "|---|---|---|---|---|",
        *rows,
        "",
        f"The lamp driver takes 5 V from pin {LAMP_SUPPLY} and ground from pin {LAMP_GROUND}.",
        "",
        f"Reserved, and refused in the settings: {reserved}.",
    ]
    return "\n".join(lines) + "\n"


def drawings() -> dict[str, str]:
    return {
        "pins.md": pin_table(),
        "buttons.svg": str(circuits.buttons()),
        "lamps.svg": str(circuits.lamps()),
        "ring.svg": str(circuits.ring()),
        "lid.svg": str(lid.whole()),
        "lid-quarter.svg": str(lid.quarter()),
    }


if __name__ == "__main__":
    for name, content in drawings().items():
        (FOLDER / name).write_text(content, encoding="utf-8", newline="\n")
