"""Choosing the speaker, with a test tone through each one that is tried."""

from appliance.rules.seats import SEATS
from appliance.table.menu import Entry, Menu
from appliance.table.prompts.pick import option
from appliance.table.prompts.race import AnyPress
from appliance.table.stage import Speakers, Stage
from appliance.table.view import Face, Page

AUTOMATIC = option("auto", "Automatic", "The likeliest one")
# A television stays silent for a second or two after sound begins, so one tone is not enough.
TONES, TONE_SECONDS = 3, 1.5


def speaker_entries(stage: Stage) -> list[Entry]:
    """One entry, or none where the table has no sound."""
    if (speakers := stage.speakers) is None:
        return []
    wanted = stage.settings.screen.speaker
    shown = "Automatic" if wanted == "auto" else speakers.choices().get(wanted, wanted)
    return [Entry(Face("Speaker", shown), lambda menu: _choose(menu, speakers))]


async def _choose(menu: Menu, speakers: Speakers) -> None:
    stage = menu.stage
    while True:
        wanted = stage.settings.screen.speaker
        stage.show(Page(name="menu", headline="Speaker", detail=speakers.use(wanted)))
        options = [AUTOMATIC, *(option(card, name) for card, name in speakers.choices().items())]
        if (chosen := await menu.choose("Choose one to hear it", options, wanted)) is None:
            return
        stage.file.change("screen", speaker=chosen)
        await _test_tone(menu, speakers.use(chosen))


async def _test_tone(menu: Menu, report: str) -> None:
    screen = menu.stage.settings.screen
    if screen.mute or not screen.volume:
        await menu.tell("The sound is muted", "Turn it up under Volume, then try again.")
        return
    for _ in range(TONES):
        menu.stage.show(Page(name="message", headline="Can you hear this?", detail=report), "win")
        if await AnyPress(SEATS, "Stop", TONE_SECONDS, timed=False):
            return
