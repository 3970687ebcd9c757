"""Data folders as each release left them, cut off in mid-game. Never change one: add the next release's."""

import json
import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from appliance.records import database
from appliance.records.plain import to_json
from appliance.teacher.reports import read_report
from tests.faults.busy import play_to_the_end
from tests.players import Players
from tests.records.test_packs import holds

FOLDERS = sorted(path.parent for path in Path(__file__).parent.glob(f"*/*/{database.FILE_NAME}"))


def rows(data, query):
    with closing(sqlite3.connect(data / database.FILE_NAME)) as connection:
        return connection.execute(query).fetchall()


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: f"{folder.parent.name}/{folder.name}")
def test_a_game_in_progress_resumes_where_it_was_and_plays_on_to_the_end(data, folder):
    shutil.copytree(folder, data)
    answers = "SELECT move, seat, problem, given, correct FROM answers ORDER BY rowid"
    ((game,),), before = rows(data, "SELECT id FROM games WHERE ended_by IS NULL"), rows(data, answers)
    states = rows(data, "SELECT state FROM moves ORDER BY number")
    assert read_report([data / database.FILE_NAME]).games == 1

    players = Players(data)
    players.choose(1, "Resume")
    for (stored,), step in zip(states, players.stage.match.history[: len(states)], strict=True):
        assert holds(json.loads(to_json(step.state)), json.loads(stored))
    play_to_the_end(players, random.Random(1))
    players.until("lobby")

    assert players.stage.problems == ()
    assert rows(data, "SELECT id FROM games WHERE ended_by NOT IN ('abandoned', 'crash')") == [(game,)]
    after = rows(data, answers)
    assert (after[: len(before)], len(after) > len(before)) == (before, True)
