"""Time running out is nobody's choice, so Undo never stops at it."""

import pytest

from appliance.rules.pirates.state import Phase
from tests.rules.pirates.scenes import scene
from tests.table.pirates.crew import aboard, enter, move_on, ready
from tests.table.pirates.test_building import building


def in_the_shop():
    players = building()
    players.type("x * y")
    players.until("shop")
    return players


def at_the_parley():
    players = aboard(scene())
    players.choose(1, "Give or trade")
    return players


def with_a_finished_row():
    players = building()
    enter(players, "x * y")
    return players


@pytest.mark.parametrize(
    "sit", [lambda: aboard(scene()), at_the_parley, building, with_a_finished_row, in_the_shop]
)
def test_no_pick_that_lapses_is_stored_as_a_choice(sit):
    players = ready(sit())
    history = players.stage.match.history
    before = len(history)
    players.until(lambda: len(history) > before)
    assert not history[before].by_person


def test_undo_goes_past_the_next_captains_time_out_to_the_last_choice():
    players = in_the_shop()
    before = players.state
    players.hold(1)
    players.until(lambda: players.state.turn == 2 and players.state.phase is Phase.REVIEW)
    players.menu("Undo")
    assert players.state == before


def test_undo_gives_no_retry_to_a_captain_who_ran_out_of_time_and_saw_the_solution():
    players = building()
    players.until("solution")
    move_on(players)
    players.menu("Undo")
    assert (players.state.turn, players.state.phase) == (1, Phase.REVIEW)
