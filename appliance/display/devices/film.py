"""A screen for a simulated clock: it draws only to save a picture of each new scene."""

from collections.abc import Sequence
from pathlib import Path

from appliance.display.devices.screen import Screen
from appliance.records.settings import Settings
from appliance.table.input.events import Input
from appliance.table.view import Cue, View

SETTLED = 0.9  # seconds into a scene by which its cards have landed


class Film:
    """With `live`, the screen is a real one that is also drawn between the pictures."""

    def __init__(self, screen: Screen, folder: Path, *, live: bool) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._screen, self._folder, self._live = screen, folder, live
        self._saved: object = None
        self._picks: set[int] = set()
        self._count = 0

    def poll(self, now_ns: int) -> list[Input]:
        return self._screen.poll(now_ns) if self._live else []

    def show(self, view: View, settings: Settings, now: float) -> bool:
        going = any(button.look == "go" for button in view.buttons)
        scene = (view.scene.name, view.since, going)
        keys = {pick.key for pick in view.picks}
        fresh, self._saved, self._picks = scene != self._saved or keys - self._picks, scene, keys
        if fresh:
            self._count += 1
            self._screen.show(view, settings, now if self._live else now + SETTLED)
            self._screen.save(self._folder / f"{self._count:04}-{view.scene.name}.png")
        return self._live and self._screen.show(view, settings, now)

    def play(self, cues: Sequence[Cue], view: View, settings: Settings, now: float) -> None:
        self._screen.play(cues, view, settings, now)
