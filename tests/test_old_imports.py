"""The table of old names, and the importer that serves it."""

import importlib
import subprocess
import sys
from pathlib import Path

import pytest

import appliance
from appliance.old_names import OLD_NAMES


def found(name):
    module, _, attribute = f"appliance.{name}".partition(":")
    module = importlib.import_module(module)
    return getattr(module, attribute) if attribute else module


def test_each_old_name_is_the_very_thing_that_it_now_stands_for():
    assert [old for old, new in OLD_NAMES.items() if found(old) is not found(new)] == []


def test_no_old_name_hides_a_file_and_each_leads_straight_to_one():
    def is_a_file(module):
        path = Path(appliance.__file__).parent.joinpath(*module.split("."))
        return path.with_suffix(".py").exists() or (path / "__init__.py").exists()

    assert [old for old in OLD_NAMES if ":" not in old and is_a_file(old)] == []
    assert [new for new in OLD_NAMES.values() if not is_a_file(new.partition(":")[0])] == []


def test_a_name_that_was_never_there_fails_as_usual():
    with pytest.raises(ModuleNotFoundError, match="no_such_module"):
        found("rules.no_such_module")
    with pytest.raises(ImportError, match="NoSuchName"):
        from appliance.questions.question import NoSuchName  # noqa: F401


@pytest.mark.parametrize(
    "program",
    [
        "import appliance.rules.arbiter; old = appliance.rules.arbiter.Window",
        "from appliance.rules import arbiter; old = arbiter.Window",
        "from appliance.rules.arbiter import *; old = Window",
        "import pickle; old = pickle.loads(b'cappliance.rules.arbiter\\nWindow\\n.')",
        "from unittest import mock; old = mock.patch('appliance.rules.arbiter.Window').start()",
    ],
)
def test_an_old_program_works_however_it_imports(program):
    check = "import appliance.rules.buzzer.arbiter as new; assert old is new.Window"
    name = "assert new.__name__ == new.__spec__.name == 'appliance.rules.buzzer.arbiter'"
    subprocess.run([sys.executable, "-c", f"{program}\n{check}\n{name}"], check=True)
