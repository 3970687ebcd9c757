"""A stage has no room until something needs one, and then keeps it."""

import random
from contextlib import suppress

from appliance.records.classes.roll import ClassError
from appliance.table.games import CLASS_GAME
from appliance.table.room.room import Room
from appliance.table.stage import Stage


def room_of(stage: Stage) -> Room:
    if stage.room is None:
        stage.room = Room(stage.journal, lambda: stage.now, random.Random(stage.rng.getrandbits(52)))
        follow_the_class(stage)
    return stage.room


def follow_the_class(stage: Stage) -> None:
    """The room is for the class of the game in play, or else for the one that is chosen."""
    assert stage.room
    classes, match = stage.journal.classes, stage.match
    with suppress(ClassError):  # a bad disk never stops play
        if match is None:
            stage.room.seat_class(classes.chosen())
        elif match.setup.game == CLASS_GAME:
            stage.room.seat_class(next((c for c in classes.all() if c.id == match.setup.class_id), None))
