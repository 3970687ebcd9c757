"""Puts the game on the card, whole or not at all."""

import hashlib
import os
import shutil
from contextlib import suppress
from pathlib import Path

from appliance.card import boot, game
from appliance.card.boot import OURS, CardError
from appliance.card.libraries import libraries
from appliance.records.saving import flush_folder, write_whole

LOG = "mathtable-log.txt"  # the Pi writes it, beside our folder
SPARE = 5_000_000  # bytes, for the log and for what each file wastes
_UNCHANGED = "Nothing on it was changed."


def prepare_card(
    card: Path, *, kiosk: bool | None = None, dry_run: bool = False, machine: str = "aarch64"
) -> list[str]:
    """Returns the files that it writes. With `kiosk` None, a used card stays as it was in that."""
    hooked, with_the_hook = boot.hook(card)
    if not os.access(card, os.W_OK):
        raise CardError(
            f"The card is read-only. Slide its lock away from LOCK, and put it in again. {_UNCHANGED}"
        )
    files = _files(kiosk, machine)
    needed, free = sum(map(len, files.values())) + SPARE, shutil.disk_usage(card).free
    if free < needed:
        raise CardError(
            f"The card is full: it needs {needed / 1e6:.0f} MB, and has {free / 1e6:.0f}. {_UNCHANGED}"
        )
    if not dry_run:
        _write(card, files, hooked, with_the_hook)
    return [*(f"{OURS}/{name}" for name in files), hooked]


def _files(kiosk: bool | None, machine: str) -> dict[str, bytes]:
    name, content = game.wheel()
    files = {f"systemd/{path}": text for path, text in game.installer().items()}
    files |= {f"wheels/{path}": each for path, each in {f"any/{name}": content, **libraries(machine)}.items()}
    sums = "".join(f"{hashlib.sha256(each).hexdigest()}  {path}\n" for path, each in files.items())
    options = {None: b"", True: b"--kiosk\n", False: b"--no-kiosk\n"}[kiosk]
    return files | {"SHA256SUMS": sums.encode(), "to-install": options}


def _write(card: Path, files: dict[str, bytes], hooked: str, with_the_hook: bytes) -> None:
    fresh, ours, old = (card / f"{OURS}{suffix}" for suffix in (".new", "", ".old"))
    try:
        for left_over in filter(Path.exists, (fresh, old)):
            shutil.rmtree(left_over)
        for name, content in files.items():
            (fresh / name).parent.mkdir(parents=True, exist_ok=True)
            write_whole(fresh / name, content)
        if ours.exists():
            ours.rename(old)
        fresh.rename(ours)
        try:
            write_whole(card / hooked, with_the_hook)
        except OSError:
            ours.rename(fresh)
            raise
    except OSError as error:
        with suppress(OSError):
            if old.exists() and not ours.exists():
                old.rename(ours)
        shutil.rmtree(fresh, ignore_errors=True)
        raise CardError(f"The card could not be written: {error.strerror}. {_UNCHANGED}") from error
    shutil.rmtree(old, ignore_errors=True)
    flush_folder(card)
