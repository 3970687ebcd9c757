import threading
from contextlib import closing

import pytest

from appliance.app import MOST_REST
from appliance.table.ahead import loader as module
from appliance.table.ahead.loader import Loader
from appliance.table.games import load_game
from tests.players import Players
from tests.waiting import eventually


@pytest.fixture
def loader():
    with closing(Loader(ahead=True)) as loader:
        yield loader


def finish(loader):
    eventually(lambda: loader.carry_on() or not loader.busy)


def test_nothing_loads_before_the_first_pass_ends_and_each_load_runs_once(loader):
    done = []
    for course in ("algebra", "calculus", "algebra"):
        loader.want(done.append, course)
    assert (loader.busy, done) == (True, [])
    finish(loader)
    loader.want(done.append, "calculus")
    loader.want(done.append, "geometry")
    finish(loader)
    assert done == ["algebra", "calculus", "geometry"]


def test_a_load_that_fails_costs_only_itself(loader):
    done = []
    loader.want(int, "no number")
    loader.want(done.append, "next")
    finish(loader)
    assert done == ["next"]


def test_on_a_simulated_clock_there_is_nothing_to_wait_for():
    loader = Loader()
    loader.want(pytest.fail)
    loader.carry_on()
    assert not loader.busy


@pytest.mark.parametrize("pass_ends", [True, False])
def test_a_load_stands_still_during_a_pass_but_not_for_ever(loader, monkeypatch, pass_ends):
    monkeypatch.setattr(module, "GIVE_WAY", 60 if pass_ends else 0.01)
    begun, in_a_pass, went_on = threading.Event(), threading.Lock(), threading.Event()

    def load():
        begun.set()
        with in_a_pass:
            went_on.set()

    with in_a_pass:
        loader.want(load)
        loader.carry_on()
        assert begun.wait(60)
        loader.hold()
    if pass_ends:
        assert not went_on.wait(0.05)
        loader.carry_on()
    assert went_on.wait(60)


@pytest.mark.parametrize("in_the_lobby", [False, True])
@pytest.mark.parametrize("game", ["steal", "allplay"])
def test_a_resumed_game_waits_for_its_own_questions_to_load(data, loader, monkeypatch, game, in_the_lobby):
    players = Players(data, play={"game": game, "topics": ("series",)})
    players.begin(1, 2)
    players.until("question")
    players.power_off()
    players, done = Players(data), []
    if in_the_lobby:
        players.choose(1, "New game")
        players.tap(1)
    players.stage.loader = loader
    monkeypatch.setattr(load_game(game), "load_questions", done.append)
    players.choose(1, "Resume")
    players.wait(40)
    assert players.stage.match is None
    finish(loader)
    players.until("question")
    assert done == [("series",)]


@pytest.mark.parametrize(
    ("pass_seconds", "loading", "rest"),
    [(0.005, True, 0.015), (0.03, False, 0), (0.03, True, 0.03), (2, True, MOST_REST)],
)
def test_a_slow_loop_still_leaves_the_loader_time(loader, monkeypatch, pass_seconds, loading, rest):
    players = Players()
    players.stage.loader = loader
    if loading:
        loader.want(print)
    monkeypatch.setattr(players.screen, "show", lambda *_: players.clock.sleep(pass_seconds))
    before = players.clock.now_ns()
    players.app.step()
    assert (players.clock.now_ns() - before) / 1e9 == pytest.approx(pass_seconds + rest)
