"""Showing a scene that is slow to draw for the first time."""

from appliance.table.prompts.prompt import beat
from appliance.table.stage import Stage
from appliance.table.view import Cue, Scene

REHEARSAL = 0.3  # seconds


async def show_rehearsed(stage: Stage, scene: Scene, cue: Cue | None = None) -> None:
    """The last scene stays for a moment, while idle passes draw the pictures of this one."""
    if stage.loader.ahead:
        stage.rehearse(scene)
        await beat(REHEARSAL)
    stage.show(scene, cue)
