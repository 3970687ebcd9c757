"""Notes a kiosk's faults in the journal, since nobody is there to see them."""

from appliance.rules.seats import NAMES
from appliance.table.stage import Stage


class FaultWatch:
    """A fault that lasts is noted once."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._known: set[str] = set()

    def look(self) -> None:
        stage = self._stage
        if not stage.settings.kiosk.enabled:
            return
        present = {*stage.faults, *(f"{NAMES[seat]}’s button was held down or stuck" for seat in stage.stuck)}
        for fault in sorted(present - self._known):
            stage.journal.note_fault(fault)
        self._known = present

    def error(self) -> None:
        stage = self._stage
        if stage.settings.kiosk.enabled and stage.scene.name != "fault":
            stage.journal.note_fault(f"An unexpected error, in the scene “{stage.scene.name}”")
