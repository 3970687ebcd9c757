import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st

from appliance.cli.parts import catalogue
from appliance.records.settings import Settings
from appliance.records.settings_file import SettingsFile
from appliance.table.games import load_game

GOOD = """# café
[play]
preset = "lesson"   # Year 12
topics = ["series"]

[screen]
volume = 40

[presets.steal.lesson]
bell_minutes = 30
timers = [30, 45, 90]
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.toml"


def load(path, content):
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return SettingsFile(path, catalogue())


def test_no_file_means_the_defaults(path):
    file = SettingsFile(path, catalogue())
    assert (file.settings, file.problems) == (Settings(), ())


@pytest.mark.parametrize(
    "content",
    [
        GOOD,
        GOOD.replace("\n", "\r\n"),
        GOOD.replace("\n", "\r"),
        codecs.BOM_UTF8 + GOOD.encode(),
        GOOD.encode("utf-16"),
        GOOD.encode("cp1252"),
        GOOD.replace(" = ", "\N{NO-BREAK SPACE}= "),
        GOOD.replace("[play]", "[Play]")
        .replace('"lesson"', '" Lesson "')
        .replace("volume = 40", "Volume = 40.0"),
    ],
)
def test_it_reads_the_same_however_it_was_saved(path, content):
    settings = load(path, content).settings
    assert (settings.play.preset, settings.play.topics, settings.screen.volume) == ("lesson", ("series",), 40)
    preset = load_game("steal").preset("lesson", settings)
    assert (preset.bell_minutes, preset.timers, preset.threes) == (30, (30, 45, 90), 3)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("volume = 40", "volume = 140", "line 7: volume cannot be 140. Make it a whole number from 0 to 100"),
        ("volume = 40", "volume = true", "line 7: volume cannot be true"),
        ("volume = 40", "volum = 40", 'line 7: there is no setting "volum". Write "volume"'),
        ("volume = 40", "volume 40", "line 7: it cannot be read. Write"),
        ("volume = 40", "volume = 40\nvolume = 4", "line 8: this is already set above"),
        ("volume = 40", 'size = "9x9"', "line 7: size cannot be"),
        ("[screen]", "[scren]", 'line 6: there is no section "scren". Write "screen"'),
        ('"lesson" ', "“lesson” ", "line 3: it has curly quotes"),
        ('"lesson" ', '"big" ', 'line 3: there is no preset "big". Use one of: arcade, quick'),
        ('"series"', '"serie"', 'line 4: there is no topic "serie"'),
        ("[30, 45, 90]", "[30, 45]", "line 11: timers cannot be [30, 45]. Make it a list of 3"),
        ("= 30\n", "= nan\n", "line 10: bell_minutes cannot be NaN"),
        ("steal.lesson", "steal.leson", 'line 9: there is no preset "leson"'),
        ("# café", "format = 2", "line 1: this Mathtable reads format 1"),
        ("# café", 'buttons.keys = ["z", "Z", "p", "q"]', "line 1: two seats share a key"),
        ("# café", 'buttons.keys = ["1", "m", "p", "q"]', "a key that no answer uses"),
        ("# café", "#" * 200_000, "too large"),
    ],
    ids=lambda value: value[:20],
)
def test_a_broken_file_is_explained_and_left_alone(path, old, new, message):
    text = GOOD.replace(old, new)
    file = load(path, text)
    assert message in file.problems[0]
    assert file.settings == Settings()
    file.change("screen", volume=20)
    assert file.settings.screen.volume == 20
    assert path.read_text("utf-8") == text


@given(st.integers(0, len(GOOD)), st.integers(0, 6), st.text('[]=".,#\n{}a1-\\', max_size=4))
def test_no_edit_makes_reading_fail(tmp_path_factory, place, cut, inserted):
    file = load(tmp_path_factory.getbasetemp() / "edited.toml", GOOD[:place] + inserted + GOOD[place + cut :])
    assert not file.problems or ", line " in file.problems[0]


def test_a_change_keeps_comments_and_does_not_save_an_override(path):
    file = load(path, GOOD)
    file.override("screen", layout="table")
    file.change("play", preset="quick", topics=("series", "integrals"))
    assert "# Year 12" in path.read_text("utf-8")
    again = SettingsFile(path, catalogue()).settings
    assert (again.play, again.screen.layout) == (file.settings.play, "auto")


def test_a_change_that_cannot_be_saved_is_reported_and_still_applies(path):
    path.write_text("")
    file = SettingsFile(path / "settings.toml", catalogue())
    file.change("screen", mute=True)
    assert file.settings.screen.mute
    assert "could not be saved" in file.problems[0]


def test_keys_are_read_in_any_case(path):
    assert load(path, '[buttons]\nkeys = ["A", "B", "F1", "q"]').settings.buttons.keys == (
        "a",
        "b",
        "f1",
        "q",
    )


def test_a_change_that_would_break_the_file_is_not_written(path):
    file = load(path, GOOD)
    file.change("buttons", keys=("m", "m", "p", "q"))
    assert "share a key" in file.problems[0]
    assert path.read_text("utf-8") == GOOD
