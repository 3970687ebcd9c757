"""The lamps inside the buttons, switched through a driver board."""

from collections.abc import Mapping
from typing import Any

from gpiozero import OutputDevice

from appliance.hw.pins import refusal
from appliance.rules.seats import Seat


class Lamps:
    def __init__(self, pins: Mapping[Seat, int], factory: Any) -> None:
        self.problems: list[str] = []
        self._devices: dict[Seat, Any] = {}
        self._lit: frozenset[Seat] = frozenset()
        for seat, pin in pins.items():
            try:
                self._devices[seat] = OutputDevice(pin, pin_factory=factory)
            except Exception as error:  # lgpio's errors have no narrower base
                self.problems.append(refusal(seat, "lamp", pin, error))

    def light(self, seats: frozenset[Seat]) -> None:
        for seat in (seats ^ self._lit) & self._devices.keys():
            self._devices[seat].value = seat in seats
        self._lit = seats

    def close(self) -> None:
        self.light(frozenset())
        for device in self._devices.values():
            device.close()
        self._devices.clear()
