"""Picking up a game from the journal."""

import logging
from typing import Any

from appliance.records.entries import SavedGame
from appliance.records.plain import UNREADABLE, from_json
from appliance.table.games import CLASS_GAME, all_games, load_game
from appliance.table.match import Match
from appliance.table.stage import Stage

log = logging.getLogger(__name__)


def unfinished_game(stage: Stage) -> SavedGame | None:
    """The game that can be resumed, if any. One that was switched off at its standings is closed instead."""
    saved = stage.journal.unfinished()
    if saved is None or saved.setup.game not in (*all_games(), CLASS_GAME):
        return None
    game = load_game(saved.setup.game)
    try:
        state = from_json(saved.moves[-1].state, game.state_type)
    except UNREADABLE:
        _set_aside(stage, saved)
        return None
    if game.is_over(state):
        stage.journal.finish(saved.id, state.outcome.ended_by, state.outcome.winners)
        return None
    return saved


def resumed(stage: Stage, saved: SavedGame) -> Match[Any, Any] | None:
    try:
        return Match(stage, load_game(saved.setup.game), saved.setup, saved)
    except UNREADABLE:
        _set_aside(stage, saved)
        return None


def _set_aside(stage: Stage, saved: SavedGame) -> None:
    log.exception("game %s cannot be read", saved.id)
    stage.journal.finish(saved.id, "crash")
    stage.journal.notice = "The unfinished game could not be read, and has been set aside."
