"""The keeper sets a kiosk up with nothing but its buttons."""

import tomllib

import pytest

from appliance.table.games import GAMES
from tests.display.looks import flaws, one_of_each
from tests.players import Players


def saved(folder):
    return tomllib.loads((folder / "settings.toml").read_text())


def test_the_keeper_chooses_games_courses_computers_and_hours(data):
    players = Players(data)
    players.menu("The box", "Kiosk", "Games", "Polynomial Pirates", "All Play", "Polynomial Pirates", "Done")
    players.choose(1, "Courses", "Calculus", "Algebra", "Done", "Computers", "Steady")
    players.choose(1, "Opening hours", "Closes at", "18:30", "Closed on", "Monday", "Done")
    assert saved(data)["kiosk"] == {
        "games": ["pirates"],
        "courses": ["counting", "arithmetic", "pre-algebra"],
        "hours": "09:00-18:30",
        "closed_on": ["monday"],
    }
    assert saved(data)["play"] == {"computers": "steady"}
    assert [flaw for view in one_of_each(players.screen.views) for flaw in flaws(view)] == []


def test_it_becomes_a_kiosk_only_once_there_is_a_pin_to_get_back_in_with():
    players = Players()
    players.menu("The box", "Kiosk", "Run as a kiosk")
    assert (players.scene.headline, players.stage.settings.kiosk.enabled) == ("Set a PIN first", False)
    players.stage.file.override("kiosk", pin="1234")
    players.choose(1, "OK", "Run as a kiosk", "Back", "Back", "Done")
    assert players.scene.name == "attract"


@pytest.mark.parametrize("game", GAMES)
def test_with_a_pin_nothing_in_the_lobby_changes_a_setting_until_it_is_entered(game):
    players = Players(play={"game": game}, kiosk={"pin": "1234"})
    players.tap(1)
    locked = ["Begin", "Change the game", "Teacher’s menu", "Clear the seats"]
    assert players.labels() == locked
    players.choose(1, "Change the game")
    players.tap(1, 1, 1, 1)
    assert players.labels() == locked
    players.choose(1, "Change the game")
    players.tap(1, 2, 3, 4)
    assert players.scene.joined == (1,)
    assert {"Game", "Length", "Computers"} <= set(players.labels())
    players.choose(1, "Clear the seats")
    players.tap(2)
    assert players.labels() == locked
