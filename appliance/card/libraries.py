"""The game's libraries, built for the Pi. This PC keeps them, so only the first card needs a network."""

import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterable
from email import message_from_bytes
from importlib.metadata import requires
from pathlib import Path

import platformdirs
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from appliance.card.boot import CardError
from appliance.card.game import CONSTRAINTS

PYTHONS = ("3.11", "3.13")  # Bookworm's and Trixie's
_GLIBC = range(17, 37)  # up to Bookworm's 2.36


def libraries(machine: str) -> dict[str, bytes]:
    """Each wheel, in a folder named for its Python, or in `any` if both take the same."""
    sets = {python: _wheels_for(python, machine) for python in PYTHONS}
    return {
        f"{'any' if all(name in other for other in sets.values()) else python}/{name}": content
        for python, wheels in sets.items()
        for name, content in wheels.items()
    }


def _wheels_for(python: str, machine: str) -> dict[str, bytes]:
    """pip would choose what each library needs by this PC's system and Python, so that is done here."""
    the_pi = {
        "python_version": python,
        "python_full_version": f"{python}.2",
        "os_name": "posix",
        "sys_platform": "linux",
        "platform_system": "Linux",
        "platform_machine": machine,
        "extra": "",
    }
    wheels: dict[str, bytes] = {}
    needs = requires("mathtable") or []
    while True:
        have = {canonicalize_name(name.partition("-")[0]) for name in wheels}
        wanted = {
            f"{need.name}{need.specifier}"
            for need in map(Requirement, needs)
            if canonicalize_name(need.name) not in have and (not need.marker or need.marker.evaluate(the_pi))
        }
        if not wanted:
            return wheels
        with tempfile.TemporaryDirectory() as folder:
            _fetch(sorted(wanted), python, machine, Path(folder))
            fetched = list(Path(folder).iterdir())
            wheels |= {path.name: path.read_bytes() for path in fetched}
            needs = [need for path in fetched for need in _needs(path)]


def _fetch(wanted: list[str], python: str, machine: str, into: Path) -> None:
    kept = platformdirs.user_cache_path("mathtable", appauthor=False, ensure_exists=True)
    platforms = [f"manylinux2014_{machine}", *(f"manylinux_2_{minor}_{machine}" for minor in _GLIBC)]
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check", "--no-deps"]
    command += ["--only-binary=:all:", f"--python-version={python}", f"--constraint={CONSTRAINTS}"]
    command += [*(f"--platform={each}" for each in reversed(platforms)), *wanted]

    def pip(*more: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [*command, *more], capture_output=True, text=True, errors="replace", check=False
        )

    from_what_is_kept = ("--no-index", f"--find-links={kept}", f"--dest={into}")
    if pip(*from_what_is_kept).returncode:
        done = pip(f"--dest={kept}")
        if (done := done if done.returncode else pip(*from_what_is_kept)).returncode:
            reason = done.stderr.strip().rpartition("\n")[2].removeprefix("ERROR: ")
            raise CardError(
                f"The Pi’s libraries could not be fetched. Check this PC’s network. pip says: {reason}"
            )


def _needs(wheel: Path) -> Iterable[str]:
    with zipfile.ZipFile(wheel) as archive:
        name = min((each for each in archive.namelist() if each.endswith(".dist-info/METADATA")), key=len)
        return message_from_bytes(archive.read(name)).get_all("Requires-Dist", [])
