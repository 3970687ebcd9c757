import pytest

from tests.teacher.teacher import Teacher


@pytest.fixture
def teacher(tmp_path, monkeypatch):
    (tmp_path / "sticks").mkdir()
    monkeypatch.setenv("MATHTABLE_STICKS", str(tmp_path / "sticks"))
    teacher = Teacher(tmp_path / "box", tmp_path / "sticks" / "sda1", play={"computers": "none"})
    yield teacher
    teacher.power_off()
