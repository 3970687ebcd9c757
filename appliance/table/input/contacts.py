"""Makes keys, joystick buttons and touches into edges, so that all go through the one arbiter."""

from appliance.records.settings import ButtonSettings
from appliance.rules.buzzer.presses import MS, QUIET_NS, Edge
from appliance.rules.seats import SEATS, Seat
from appliance.table.input.events import Contact

CLEAR_GAP_NS = QUIET_NS + MS


class Contacts:
    def __init__(self) -> None:
        self._last_ns: dict[tuple[Seat, str], int] = {}

    def edge(self, contact: Contact, buttons: ButtonSettings) -> Edge | None:
        """The edge on the line of the seat that this contact stands for, if it stands for one."""
        names = {"key": buttons.keys, "joystick": buttons.joysticks, "touch": tuple(map(str, SEATS))}
        seats = {name.lower(): seat for seat, name in zip(SEATS, names[contact.source], strict=True)}
        if contact.name not in seats:
            return None
        line = (seats[contact.name], contact.source)
        # These do not bounce: a down and an up read in one poll are a quick tap, not noise.
        time_ns = max(contact.time_ns, self._last_ns.get(line, -CLEAR_GAP_NS) + CLEAR_GAP_NS)
        self._last_ns[line] = min(time_ns, contact.time_ns + CLEAR_GAP_NS)
        return Edge(time_ns, line[0], contact.down, contact.source)
