"""Every release's commands and Python names still work. Never edit a snapshot: add to `old_names.py`."""

import importlib
import json
import sys
from pathlib import Path

import pytest

from appliance.cli import main
from tests.releases.names import commands, lost_from, names_in

SNAPSHOTS = sorted(Path(__file__).parent.glob("*/names.json"))
each_release = pytest.mark.parametrize("path", SNAPSHOTS, ids=lambda path: path.parent.name)

RELEASED = """
LIMIT = 3
def play(game, seed=0, *, quick=False): ...
class Box:
    size = 1
    def open(self, slowly): ...
"""


@each_release
def test_every_command_and_flag_is_still_there(path):
    assert sorted(set(json.loads(path.read_bytes())["commands"]) - commands(main)) == []


@each_release
def test_every_name_is_still_there_and_takes_the_same_arguments(path):
    lost = []
    for module, names in json.loads(path.read_bytes())["modules"].items():
        try:
            lost += [f"{module}: {name}" for name in lost_from(importlib.import_module(module), names)]
        except ImportError:
            lost.append(module)
    assert not lost, "\n".join(lost)


@pytest.mark.parametrize(
    ("old", "new", "lost"),
    [
        ("seed=0,", "seed=0, level=1,", []),
        ("*, quick=False", "quick=False", []),
        ("LIMIT", "MOST", ["LIMIT"]),
        ("size", "width", ["Box.size"]),
        ("def open", "def unlock", ["Box.open"]),
        ("slowly", "gently", ["Box.open"]),
        ("seed=0,", "level=1, seed=0,", ["play"]),
        ("seed=0", "seed", ["play"]),
        ("seed=0, *", "*, seed=0", ["play"]),
        ("quick=False", "quick=False, level", ["play"]),
        (", *, quick=False", "", ["play"]),
    ],
)
def test_the_check_tells_a_break_from_an_addition(tmp_path, monkeypatch, old, new, lost):
    def module(name, source):
        (tmp_path / f"{name}.py").write_text(source)
        monkeypatch.delitem(sys.modules, name, raising=False)
        importlib.invalidate_caches()
        return importlib.import_module(name)

    monkeypatch.syspath_prepend(tmp_path)
    names = names_in(module("released", RELEASED))
    found = lost_from(module("changed", RELEASED.replace(old, new)), names)
    assert [each.partition("(")[0] for each in found] == lost
