"""What can be checked without installing anything. The rig does the rest."""

import shutil
import subprocess
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[2]


@pytest.mark.skipif(not shutil.which("shellcheck"), reason="needs shellcheck")
def test_the_scripts_pass_shellcheck():
    scripts = [*PROJECT.glob("systemd/*.sh"), *PROJECT.glob("tests/rig/**/*.sh"), PROJECT / "tests/rig/run"]
    done = subprocess.run(["shellcheck", "-x", *scripts], capture_output=True, text=True, cwd=PROJECT)
    assert (done.returncode, done.stdout) == (0, "")


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")
def test_systemd_finds_no_fault_in_the_units(tmp_path):
    for unit in PROJECT.glob("systemd/*.service"):
        text = unit.read_text().replace("/opt/mathtable/venv/bin/mathtable", "/bin/true")
        (tmp_path / unit.name).write_text(text)
    done = subprocess.run(["systemd-analyze", "verify", *tmp_path.iterdir()], capture_output=True, text=True)
    assert done.returncode == 0
    assert "mathtable" not in done.stderr
