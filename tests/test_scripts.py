"""./run, ./check and a clone, on computers that are not set up like this one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PROJECT = Path(__file__).parent.parent
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="its stand-ins are Unix scripts")

STORE_STUB = "echo 'Python was not found; run without arguments to install from the Microsoft Store'; exit 49"
TOO_OLD = "exit 1"
# Makes an environment laid out as on Windows, whose mathtable says which Python made it.
WORKING = """
[ "${0##*/}" != py ] || { [ "$1" = -3 ] && shift; } || exit 2
[ "$1" = -m ] || exit 0
mkdir -p "$3/Scripts" && : >"$3/pyvenv.cfg"
printf '#!/bin/sh\\n' >"$3/Scripts/python"
printf '#!/bin/sh\\necho %s "$@"\\n' "${0##*/}" >"$3/Scripts/mathtable"
chmod +x "$3"/Scripts/*
"""


def script(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "My Documents"
    shutil.copytree(PROJECT / "scripts", folder / "scripts")
    for name in ("run", "check", "pyproject.toml", "constraints.txt"):
        shutil.copy(PROJECT / name, folder)
    return folder


def run_with(project, pythons, **environment):
    path = project.parent / "path"
    for name, text in pythons.items():
        script(path / name, text)
    for tool in ("bash", "cat", "chmod", "cksum", "dirname", "grep", "mkdir", "rm", "tee"):
        (path / tool).symlink_to(shutil.which(tool))
    return subprocess.run(
        [project / "run", "doctor"], env={"PATH": str(path), **environment}, capture_output=True, text=True
    )


@pytest.mark.parametrize(
    ("pythons", "used"),
    [
        ({"python3": WORKING, "python": WORKING}, "python3"),
        ({"python3": STORE_STUB, "python": WORKING}, "python"),
        ({"python3": STORE_STUB, "python": STORE_STUB, "py": WORKING}, "py"),
        ({"py": WORKING}, "py"),
        ({"python3": TOO_OLD, "python3.12": WORKING}, "python3.12"),
    ],
)
def test_run_uses_the_first_python_that_works(project, pythons, used):
    done = run_with(project, pythons)
    assert (done.returncode, done.stdout) == (0, f"{used} doctor\n")
    assert "Microsoft Store" not in done.stderr


def test_with_no_python_that_works_run_says_what_it_tried(project):
    done = run_with(project, {"python3": STORE_STUB, "python": TOO_OLD})
    assert (done.returncode, "python3, python or py -3" in done.stderr) == (1, True)
    assert not (project / ".venv").exists()


@pytest.mark.parametrize(("text", "output"), [(WORKING, "my python doctor\n"), (TOO_OLD, "")])
def test_a_python_that_is_named_is_used_or_refused_and_never_replaced(project, text, output):
    done = run_with(project, {"python3": WORKING, "my python": text}, PYTHON="my python")
    assert (done.stdout, "PYTHON is my python" in done.stderr) == (output, not output)


def check(project, *arguments, failing=""):
    (project / "scripts/venv.sh").write_text('prepare_venv() { bin="$1/tools"; }\n')
    for tool in ("ruff", "mypy", "lint-imports"):
        script(project / "tools" / tool, f"exit {int(tool == failing)}")
    script(project / "tools/pytest", f'exec "{sys.executable}" -m pytest -p xdist "$@" -n 0')
    (project / "tests").mkdir(exist_ok=True)
    (project / "tests/test_it.py").write_text("import pytest\ndef test_it(): pytest.skip('needs a teapot')\n")
    script(project / "tools/npm", f"exit {int(failing == 'npm')}")
    path = os.pathsep.join([str(project / "tools"), os.environ["PATH"]])
    environment = {**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PATH": path}
    return subprocess.run([project / "check", *arguments], env=environment, capture_output=True, text=True)


def test_check_says_what_it_skipped_and_why(project):
    done = check(project)
    assert done.returncode == 0
    for words in ("tests/test_it.py:2: needs a teapot", "Not run: the slow tests", "Not run: the Linux rig"):
        assert words in done.stdout


def test_check_says_what_a_failure_kept_it_from(project):
    done = check(project, "full", failing="mypy")
    assert done.returncode == 1
    assert "Not run: import-linter, because mypy failed.\nNot run: JavaScript, because" in done.stdout
    assert "slow" not in done.stdout


def test_check_fails_on_the_javascript_too(project):
    done = check(project, failing="npm")
    assert (done.returncode, "Not run: pytest, because JavaScript failed." in done.stdout) == (1, True)


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_a_clone_made_as_git_for_windows_makes_it_is_byte_for_byte_the_same(tmp_path):
    source, clone = tmp_path / "source", tmp_path / "clone"
    for folder in ("systemd", "scripts", ".ci", "tests/rig", "wiring"):
        shutil.copytree(PROJECT / folder, source / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for name in (".gitattributes", "run", "check", "constraints.txt"):
        shutil.copy(PROJECT / name, source)
    git = ["git", "-C", source, "-c", "core.autocrlf=true", "-c", "core.eol=crlf"]
    for command in (["init"], ["add", "."], ["checkout-index", "--all", f"--prefix={clone}/"]):
        subprocess.run([*git, *command], check=True, capture_output=True)
    names = [path.relative_to(clone) for path in clone.rglob("*") if path.is_file()]
    assert Path("systemd/install.sh") in names
    assert [name for name in names if (clone / name).read_bytes() != (source / name).read_bytes()] == []
