"""Fitting the LED ring to the box, while it shows its test pattern."""

from appliance.records.settings import FEWEST_LEDS, MOST_LEDS
from appliance.table.menu import Entry, Menu, setting, way_out
from appliance.table.prompts.pick import option
from appliance.table.view import Face, Page

SCENE = "ring"
_STEPS = (1, 10, -1, -10)
_DIRECTIONS = (option("clockwise", "Clockwise"), option("anticlockwise", "Anticlockwise"))
_BRIGHTNESS = tuple(option(level, f"{level}%") for level in (10, 25, 50, 100))
_HINTS = {
    "leds": "Count the LEDs on the strip",
    "offset": "Move the white LED until it is in front of Circle",
}


async def ring_menu(menu: Menu) -> None:
    stage = menu.stage

    def entries() -> list[Entry]:
        ring = stage.settings.ring
        return [
            way_out(),
            Entry(Face("LEDs", str(ring.leds)), lambda menu: _adjust(menu, "leds")),
            Entry(Face("Offset", str(ring.offset)), lambda menu: _adjust(menu, "offset")),
            setting(stage, "ring", "direction", "Direction", _DIRECTIONS, ring.direction),
            setting(stage, "ring", "brightness", "Brightness", _BRIGHTNESS, ring.brightness),
        ]

    page = Page(name=SCENE, headline="LED ring", detail="Each seat’s colour should light in front of it")
    await menu.run("", entries, lambda: stage.show(page))


async def _adjust(menu: Menu, key: str) -> None:
    stage = menu.stage

    def step_by(step: int) -> Entry:
        async def change(_: Menu) -> None:
            ring = stage.settings.ring
            leds = min(max(ring.leds + step, FEWEST_LEDS), MOST_LEDS) if key == "leds" else ring.leds
            stage.file.change("ring", leds=leds, offset=(ring.offset + step * (key == "offset")) % leds)

        return Entry(Face(f"{step:+}".replace("-", "−")), change)

    def show() -> None:
        stage.show(Page(name=SCENE, headline=str(getattr(stage.settings.ring, key)), detail=_HINTS[key]))

    await menu.run("", lambda: [*map(step_by, _STEPS), way_out("Done")], show)
