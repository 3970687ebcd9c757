"""Writes data folders as this release would leave them, each with a game cut off in mid-play.

To record a release, run this at its commit: python -m tests.releases.store tests/releases/VERSION
"""

import os
import random
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from click.testing import CliRunner

from appliance.cli import main
from appliance.cli.parts import load_settings
from appliance.records import database
from tests.faults.busy import hurry
from tests.players import Players

SHEET = "question,answer\nHow many legs has a spider?,8\nlim x->0 sin(3x)/x,\nd/dx x^2 at x=2,\n"

# Each folder's settings, the people at the table, and the moment at which the power goes.
CASES = {
    "steal-question-open": (
        {"game": "steal", "preset": "quick", "packs": ("Week 1",)},
        (1, 3),
        lambda state: state.turns >= 5 and state.question and state.turn == 1,
    ),
    "steal-printed": (
        {"game": "steal", "preset": "arcade", "cards": "printed"},
        (1, 2, 4),
        lambda state: state.turns >= 2,
    ),
    "pirates-building": (
        {"game": "pirates", "preset": "quick", "quiz": True},
        (2, 4),
        lambda state: state.turns >= 3 and state.attempts and state.phase.value == "build",
    ),
    "pirates-in-the-quiz": (
        {"game": "pirates", "preset": "classic", "quiz": True},
        (1, 2),
        lambda state: len(state.scripts[0].pre) >= 3,
    ),
}


def store(folder, play, people, is_time):
    os.environ["MATHTABLE_DATA"] = str(folder)
    if "packs" in play:
        CliRunner().invoke(main, ["import", "-", "--name", *play["packs"]], SHEET, catch_exceptions=False)
    load_settings().change("play", **play)
    players, rng = Players(folder), random.Random(1)
    players.begin(*people)
    while not is_time(players.state):
        hurry(players, rng)
    players.power_off()
    with closing(sqlite3.connect(folder / database.FILE_NAME)) as connection:
        connection.execute("VACUUM")


if __name__ == "__main__":
    for name, case in CASES.items():
        with TemporaryDirectory() as scratch:
            store(Path(scratch), *case)
            shutil.copytree(scratch, Path(sys.argv[1], name), ignore=shutil.ignore_patterns("*.lock"))
