"""A board with no wires: gpiozero's mock pins, under the very code that reads the real ones."""

from gpiozero.pins.mock import MockFactory, MockPin

from appliance.hw.clock import Clock
from appliance.hw.pins import PinPlan
from appliance.rules.buzzer.presses import SECOND
from appliance.rules.seats import Seat


class _StampedPin(MockPin):  # type: ignore[misc]
    """Reports the stamp it was given, as the kernel would, and keeps no ever-growing history."""

    stamp = 0.0
    _state: bool

    def _change_state(self, value: bool) -> bool:
        changed = value != self._state
        self._state = value
        self._last_change = self.stamp
        return changed


class MockBoard:
    def __init__(self, plan: PinPlan, clock: Clock) -> None:
        self.factory = MockFactory(pin_class=_StampedPin)
        self._clock = clock
        self._buttons = {seat: self.factory.pin(pin) for seat, pin in plan.buttons.items()}
        self._lamps = {seat: self.factory.pin(pin) for seat, pin in plan.lamps.items()}

    def drive(self, seat: Seat, down: bool, time_ns: int | None = None) -> None:
        """Close or open a seat's switch. As on a real box, a seat with no usable pin does nothing."""
        if pin := self._buttons.get(seat):
            pin.stamp = (self._clock.now_ns() if time_ns is None else time_ns) / SECOND
            if down:
                pin.drive_low()
            else:
                pin.drive_high()

    def lamp(self, seat: Seat) -> bool:
        return seat in self._lamps and bool(self._lamps[seat].state)
