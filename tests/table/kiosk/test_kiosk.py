import random
import sqlite3
from contextlib import closing

import pytest

from appliance.display.devices.screen import volume
from appliance.table.input.events import Key
from appliance.table.steal.flow import StealFlow
from tests.display.looks import flaws, one_of_each
from tests.faults.busy import play_to_the_end
from tests.players import Players


def kiosk(folder=None, **settings):
    return Players(folder, kiosk={"enabled": True, **settings})


def visit(players, seat=2, questions="Warm-up"):
    players.tap(seat)
    players.choose(seat, questions)


def endings(folder):
    with closing(sqlite3.connect(folder / "journal.sqlite3")) as journal:
        return [ended_by for (ended_by,) in journal.execute("SELECT ended_by FROM games")]


def test_it_plays_itself_silently_and_keeps_no_record(data):
    players = kiosk(data)
    players.until("solution")
    assert players.view.silent
    assert any(view.picks and view.picks[0].holding_since for view in players.screen.views)
    players.until("attract-0")
    assert endings(data) == []
    assert [flaw for view in one_of_each(players.screen.views) for flaw in flaws(view)] == []


def test_any_button_starts_an_arcade_game_that_others_may_join(data):
    players = kiosk(data)
    players.until("question")
    visit(players)
    setup = players.stage.match.setup
    assert (setup.preset, setup.people, setup.computers, setup.topics) == (
        "arcade",
        (2,),
        (1, 3, 4),
        ("warm-up",),
    )
    players.until(lambda: players.scene.name == "question" and players.scene.turn == 2)
    assert players.state.asked.card in players.state.player(2).hand
    players.tap(4)
    assert players.view.computers == {1, 3}
    assert players.stage.journal.unfinished().setup.people == (2, 4)
    players.until(lambda: players.scene.name == "question" and players.scene.turn == 4)
    assert [flaw for view in one_of_each(players.screen.views) for flaw in flaws(view)] == []


def test_a_computers_turn_is_brisk():
    players = kiosk()
    visit(players)
    players.until("question")
    assert players.state.turn == 2, "the visitor starts"
    players.wait(0.4)
    players.type(players.state.asked.card)
    players.until(lambda: players.scene.name == "turn" and players.scene.turn != 2)
    start = players.stage.now
    players.until(lambda: players.state.tries)
    assert players.stage.now - start < 3


def test_an_abandoned_game_resets(data):
    players = kiosk(data)
    visit(players, questions="Calculus")
    players.until("attract-0", seconds=90)
    assert endings(data) == ["abandoned"]


def test_with_no_pin_buttons_can_only_pause_and_a_keyboard_opens_the_menu():
    players = kiosk()
    visit(players, seat=1)
    players.send(Key("escape"))
    assert "Set-up" in players.labels()
    players.send(Key("escape"))
    players.until(lambda: players.scene.name == "question" and players.scene.turn == 1)
    for down, seconds in ((True, 3.2), (False, 0.1)):
        players.drive(2, down)
        players.drive(4, down)
        players.wait(seconds)
    assert players.labels() == ["Resume"]
    players.until("attract-0", seconds=64)


def test_it_dims_when_idle_and_caps_the_volume():
    players = kiosk(dim_minutes=0.5, max_volume=30)
    assert volume(players.stage.settings) == 0.3
    players.wait(31)
    assert players.view.dimmed
    players.tap(1)
    assert not players.view.dimmed


@pytest.mark.parametrize(
    ("failures", "scene", "ending"), [(1, "question", None), (2, "question", None), (99, "lobby", "crash")]
)
def test_errors_resume_the_game_then_skip_the_question_then_set_it_aside(
    data, monkeypatch, caplog, failures, scene, ending
):
    real, left = StealFlow._answer, [RuntimeError("a bug")] * failures

    async def faulty(flow):
        if left:
            raise left.pop()
        await real(flow)

    monkeypatch.setattr(StealFlow, "_answer", faulty)
    players = Players(data)
    players.begin(1)
    players.app.fail_safe = True
    players.until("fault")
    assert flaws(players.view) == []
    players.until(scene, seconds=20)
    assert endings(data) == [ending]
    assert "a bug" in caplog.text


def test_a_fault_that_outlasts_one_pass_does_not_cost_the_game(data):
    players = Players(data)
    players.begin(1)
    players.until("question")
    asked, show, left = players.state.asked, players.screen.show, [OSError("no display")] * 5

    def flaky(*arguments):
        if left:
            raise left.pop()
        return show(*arguments)

    players.screen.show, players.app.fail_safe = flaky, True
    players.until("fault")
    players.until("question")
    assert players.state.asked == asked


def test_a_computer_that_leaves_in_mid_press_is_no_stuck_button():
    players = kiosk()
    players.until(lambda: players.stage.lines.held())
    visit(players, *players.stage.lines.held())
    assert players.stage.lines.held() == set()


def test_again_skips_the_attract_screen_and_keeps_the_players():
    players = kiosk()
    visit(players)
    players.tap(3)
    players.send(Key("enter"))
    assert players.view.computers == {1, 4}, "a stray Enter takes no seat"
    play_to_the_end(players, random.Random(1))
    people = players.stage.match.setup.people
    players.wait(2)
    players.tap(3)
    players.choose(3, "Calculus")
    assert players.stage.match.setup.people == people


def test_the_chord_works_on_the_attract_screen():
    players = kiosk(pin="1234")
    players.drive(1, True)
    players.drive(3, True)
    players.until("menu", seconds=3.2)
    assert "Unlock" in players.labels()
