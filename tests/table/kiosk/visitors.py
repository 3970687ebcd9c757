"""Short ways to walk up to a kiosk."""

import sqlite3
from contextlib import closing

from appliance.records.visits import faults_in, visits_in
from tests.players import Players
from tests.table.allplay.table import answer


def kiosk(folder=None, *, play=None, seed=1, size=None, **settings):
    return Players(folder, seed=seed, size=size, play=play or {}, kiosk={"enabled": True, **settings})


def walk_up(players, seat=2, course="Arithmetic"):
    players.tap(seat)
    players.until("welcome", lambda: players.stage.match, seconds=2)
    players.choose(seat, course)


def asked(players, seat):
    """Until this seat has a question of a round to answer."""
    players.until(lambda: players.scene.name == "question" and seat in players.scene.people)
    players.wait(1.05)


def play_on(players, right=True):
    """To the end of a game of All Play, never stealing."""
    while players.scene.name != "end":
        if players.scene.name == "question":
            players.wait(1.05)
            for seat in players.scene.people:
                answer(players, seat, right)
            players.until("marks")
        players.app.step()


def visits(folder):
    with closing(sqlite3.connect(folder / "journal.sqlite3")) as journal:
        return visits_in(journal)


def faults(folder):
    with closing(sqlite3.connect(folder / "journal.sqlite3")) as journal:
        return faults_in(journal)


def endings(folder):
    with closing(sqlite3.connect(folder / "journal.sqlite3")) as journal:
        return [ended_by for (ended_by,) in journal.execute("SELECT ended_by FROM games")]
