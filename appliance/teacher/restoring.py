"""Restoring a backup on a box that is running."""

from functools import partial
from pathlib import Path

from appliance.few_words import counted
from appliance.records.backup import Backup, BackupError, restore
from appliance.table.menus.background import in_background
from appliance.table.stage import Stage

# The box keeps its own wiring, or another box's backup could leave it with no working buttons.
_WIRING = {
    "buttons": ("hardware", "pins", "chip", "keys", "joysticks"),
    "lamps": ("fitted", "pins"),
    "ring": ("port", "leds", "offset", "direction"),
    "screen": ("size", "speaker"),
}


def described(backup: Backup) -> str:
    if not backup.results:
        return f"the settings, any logo and {counted(backup.packs, 'pack')}"
    classes = f"{backup.classes} class{'es' * (backup.classes != 1)}"
    return f"{classes}, {counted(backup.games, 'game')}, {counted(backup.packs, 'pack')} and the settings"


def folder_of(stage: Stage) -> Path:
    if stage.journal.path is None:
        raise BackupError("Nothing is being saved, so there is nothing to back up or restore.")
    return stage.journal.path.parent


def check_idle(stage: Stage) -> None:
    if stage.match and stage.match.setup.people:
        raise BackupError("A game is in play. End it first, and then restore.")


async def restore_box(stage: Stage, backup: Backup) -> Path:
    """Returns the copy of what was replaced. Options given for this run still apply afterwards."""
    check_idle(stage)
    folder, before = folder_of(stage), stage.settings
    stage.journal.close()  # it opens again when it is next needed
    kept = await in_background(stage, "Restoring. Unplug nothing", partial(restore, backup, folder))
    stage.file.reread()
    for section, keys in _WIRING.items():
        own, restored = vars(getattr(before, section)), vars(getattr(stage.settings, section))
        stage.file.change(section, **{key: own[key] for key in keys if own[key] != restored[key]})
    stage.journal.catch_up()
    return kept
