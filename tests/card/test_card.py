"""`mathtable card`, on folders. The rig starts machines from what it writes."""

import errno
import hashlib
import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest
from click.testing import CliRunner

from appliance.card import boot, game, libraries, writing
from appliance.cli import main
from tests.card.cards import CMDLINE, KINDS, stock_card


@pytest.fixture(autouse=True)
def quick(monkeypatch, request):
    """Without the wait for the real libraries and the packing of the game."""
    if "really" not in request.node.name:
        monkeypatch.setattr(writing, "libraries", lambda machine: {f"3.11/some-{machine}.whl": b"wheel"})
        monkeypatch.setattr(game, "wheel", lambda: ("mathtable-1-py3-none-any.whl", b"game"))


def card(folder, *options):
    return CliRunner().invoke(main, ["card", str(folder), "--json", *options])


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def refused(folder):
    before = contents(folder)
    done = card(folder)
    assert (done.exit_code, done.stdout, contents(folder)) == (1, "", before)
    return done.stderr


@pytest.mark.parametrize("kind", KINDS)
def test_it_keeps_imagers_settings_and_twice_is_the_same_as_once(tmp_path, kind):
    folder = stock_card(tmp_path / "boot fs", kind)
    before = contents(folder)
    listed = json.loads(card(folder, "--dry-run").stdout)["files"]
    assert contents(folder) == before
    assert json.loads(card(folder).stdout)["files"] == listed
    once = contents(folder)
    assert {name for name in once if once[name] != before.get(name)} == set(listed)
    if kind == "firstrun":
        assert once["firstrun.sh"].replace(boot.CALL, b"") == before["firstrun.sh"]
        assert once["firstrun.sh"].index(boot.CALL) < once["firstrun.sh"].index(b"exit")
    else:
        assert (
            once["cmdline.txt"].decode()
            == f"{before['cmdline.txt'].decode().strip()} {' '.join(boot.WORDS)}\n"
        )
    card(folder)
    assert contents(folder) == once
    for line in once["mathtable/SHA256SUMS"].decode().splitlines():
        digest, name = line.split("  ")
        assert hashlib.sha256(once[f"mathtable/{name}"]).hexdigest() == digest


@pytest.mark.parametrize(
    ("options", "flag"), [((), b""), (("--kiosk",), b"--kiosk\n"), (("--no-kiosk",), b"--no-kiosk\n")]
)
def test_the_kiosk_choice_travels_and_what_an_earlier_run_left_goes(tmp_path, options, flag):
    folder = stock_card(tmp_path / "card")
    card(folder, "--kiosk")
    (folder / "mathtable/wheels/any/older.whl").touch()
    card(folder, *options)
    assert (folder / "mathtable/to-install").read_bytes() == flag
    assert not list(folder.rglob("older.whl"))


def test_an_editors_marks_make_no_difference(tmp_path, monkeypatch):
    clean, edited = stock_card(tmp_path / "clean"), stock_card(tmp_path / "edited")
    card(clean)
    (edited / "cmdline.txt").write_bytes(f"\ufeff{CMDLINE} \r\n\r\n".encode())
    for name, text in game.installer().items():
        (tmp_path / "systemd").mkdir(exist_ok=True)
        (tmp_path / "systemd" / name).write_bytes(b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n"))
    monkeypatch.setattr(game, "INSTALLER", tmp_path / "systemd")
    card(edited)
    assert contents(edited) == contents(clean)


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("cmdline.txt", None, "not a Pi’s boot partition"),
        ("config.txt", None, "no config.txt"),
        ("kernel8.img", None, "not Raspberry Pi OS"),
        ("kernel7.img", b"", "32-bit"),
        ("initramfs8", None, "older than Bookworm"),
        ("cmdline.txt", b"", "one line"),
        ("cmdline.txt", f"{CMDLINE}\nquiet".encode(), "one line"),
        ("cmdline.txt", CMDLINE.encode("utf-16"), "one line"),
        ("cmdline.txt", f"{CMDLINE} systemd.run=/boot/other.sh".encode(), "Another program"),
        ("cmdline.txt", f"{CMDLINE} systemd.unit=rescue.target".encode(), "systemd.unit"),
    ],
)
def test_a_wrong_folder_is_refused_with_nothing_changed(tmp_path, name, content, words):
    path = stock_card(tmp_path / "card") / name
    path.unlink() if content is None else path.write_bytes(content)
    assert words in refused(path.parent)
    assert "There is no folder" in refused(tmp_path / "missing")


def test_a_full_or_locked_card_is_refused_with_nothing_changed(tmp_path, monkeypatch):
    folder = stock_card(tmp_path / "card")
    usage = shutil.disk_usage(folder)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage._replace(free=1_000_000))
    assert "The card is full" in refused(folder)
    monkeypatch.setattr(os, "access", lambda path, mode: mode != os.W_OK)
    assert "read-only" in refused(folder)


@pytest.mark.parametrize("used", [False, True])
@pytest.mark.parametrize("failing", ["install.sh", "to-install", "cmdline.txt"])
def test_a_write_that_fails_part_way_leaves_the_card_as_it_was(tmp_path, monkeypatch, used, failing):
    folder, write_whole = stock_card(tmp_path / "card"), writing.write_whole
    if used:
        card(folder, "--kiosk")

    def write(path, content):
        if path.name == failing:
            raise OSError(errno.ENOSPC, "No space left on device")
        write_whole(path, content)

    monkeypatch.setattr(writing, "write_whole", write)
    assert "No space left" in refused(folder)


def test_libraries_are_chosen_for_the_pi_and_not_for_this_pc(monkeypatch):
    needs = {
        "a": ["b; python_version < '3.12'", "c; sys_platform == 'win32'", "d; extra == 'more'"],
        "b": ["A"],
    }

    def fetch(wanted, python, machine, into):
        for name in (each.partition(">")[0] for each in wanted):
            with zipfile.ZipFile(into / f"{name}-1.whl", "w") as wheel:
                wheel.writestr(
                    f"{name}.dist-info/METADATA", "".join(f"Requires-Dist: {n}\n" for n in needs[name])
                )

    monkeypatch.setattr(libraries, "requires", lambda _: ["a>=1", "pytest; extra == 'dev'"])
    monkeypatch.setattr(libraries, "_fetch", fetch)
    assert libraries.libraries("aarch64").keys() == {"any/a-1.whl", "3.11/b-1.whl"}


def test_with_no_way_to_the_libraries_it_really_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(libraries, "requires", lambda _: ["click"])
    monkeypatch.setattr(libraries.platformdirs, "user_cache_path", lambda *_, **__: tmp_path)
    for name, value in {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(tmp_path)}.items():
        monkeypatch.setenv(name, value)
    assert "Check this PC’s network" in refused(stock_card(tmp_path / "card"))


@pytest.mark.slow
def test_the_packed_game_really_installs_and_can_pack_itself_again(tmp_path):
    name, content = game.wheel()
    (tmp_path / name).write_bytes(content)
    pip = [sys.executable, "-m", "pip", "install", "-q", "--no-index", "--no-deps", "--no-compile"]
    subprocess.run([*pip, "--target", tmp_path / "site", tmp_path / name], check=True)
    again = "from appliance.card import game; assert 'site' in str(game.INSTALLER);"
    again += "open('again', 'wb').write(game.wheel()[1])"
    subprocess.run([sys.executable, "-c", again], cwd=tmp_path / "site", check=True)
    with zipfile.ZipFile(tmp_path / name) as first, zipfile.ZipFile(tmp_path / "site/again") as second:
        assert {(each.filename, each.CRC) for each in first.filelist if "RECORD" not in each.filename} == {
            (each.filename, each.CRC) for each in second.filelist if "RECORD" not in each.filename
        }
