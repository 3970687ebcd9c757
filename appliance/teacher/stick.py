"""A teacher's USB stick: the sheets on it, and our own folder, where we overwrite only what we wrote."""

import errno
import hashlib
import os
import re
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain, count, islice
from pathlib import Path

from appliance.errors import MathtableError
from appliance.records.saving import write_whole
from appliance.teacher.sheets.readers.files import SUFFIXES

FOLDER = "Mathtable"
REPORT, NOTES = "Mathtable report", "Import notes"
DEEPEST = 4  # folders down
MOST_LOOKED_AT = 20_000  # files and folders, so that a stick full of photographs does not take all day

# The SHA-256 of each file that we wrote. A file that somebody has changed is no longer listed, and is theirs.
_LEDGER = ".written-by-mathtable"
_NOT_FOR_IMPORT = (".", "~$", "$", "system volume information", REPORT.lower(), NOTES.lower())
_TROUBLES = {
    **dict.fromkeys((errno.ENOSPC, errno.EFBIG), "The stick is full. Make room on it, or use another."),
    **dict.fromkeys(
        (errno.EROFS, errno.EACCES, errno.EPERM), "The stick is read-only. Unlock it, or use another."
    ),
}


class StickError(MathtableError):
    """The stick could not be written to."""


class Stick:
    """`flush` returns once everything written has reached the stick."""

    def __init__(self, top: Path, flush: Callable[[Path], None]) -> None:
        self.top, self._flush = top, flush

    @property
    def folder(self) -> Path:
        return next(
            path for path in _numbered(self.top / FOLDER) if _is_folder(path) or not os.path.lexists(path)
        )

    def sheets(self) -> list[Path]:
        """Files that may hold questions, newest first. A template counts once it has been filled in."""
        changed = {}
        for path in islice(self._everything(), MOST_LOOKED_AT):
            with suppress(OSError):
                is_sheet = path.suffix.lower() in SUFFIXES and path.is_file()
                if is_sheet and not (path.parent == self.folder and self._is_ours(path)):
                    changed[path] = path.stat().st_mtime
        return sorted(changed, key=lambda path: (-changed[path], path))

    def write(self, name: str, content: bytes) -> Path:
        """Into our folder, whole or not at all, and under another name if this one is somebody's."""
        try:
            folder = self.folder
            folder.mkdir(exist_ok=True)  # never the stick's own folder, which goes when it is pulled
            names = _numbered(folder / re.sub(r'[<>:"/\\|?*]', "_", name))
            path = next(path for path in names if not os.path.lexists(path) or self._is_ours(path))
            if (digest := hashlib.sha256(content).hexdigest()) not in self._ledger():
                _append(folder / _LEDGER, f"\n{digest}".encode())
            write_whole(path, content)
        except OSError as error:
            raise _trouble(error) from error
        return path

    def release(self) -> None:
        """After this it may be pulled."""
        try:
            self._flush(self.top)
        except OSError as error:
            raise _trouble(error) from error

    def _everything(self) -> Iterator[Path]:
        """Our folder first, then the rest from the top down."""
        ours = self.folder
        waiting = deque([ours, self.top])
        while waiting:
            with suppress(OSError):
                for path in waiting.popleft().iterdir():
                    if path == ours or path.name.lower().startswith(_NOT_FOR_IMPORT) or path.is_symlink():
                        continue
                    if len(path.relative_to(self.top).parts) <= DEEPEST and _is_folder(path):
                        waiting.append(path)
                    yield path

    def _ledger(self) -> list[str]:
        try:
            return (self.folder / _LEDGER).read_text("ascii", "replace").split()
        except OSError:
            return []

    def _is_ours(self, path: Path) -> bool:
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest() in self._ledger()


def _numbered(path: Path) -> Iterator[Path]:
    return chain([path], (path.with_stem(f"{path.stem} {number}") for number in count(2)))


def _is_folder(path: Path) -> bool:
    return os.path.isdir(path) and not os.path.islink(path)  # noqa: PTH112, PTH114 - these never raise


def _append(path: Path, content: bytes) -> None:
    with path.open("ab") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _trouble(error: OSError) -> StickError:
    unknown = (
        f"The stick could not be written to: {error.strerror or error}. Plug it in again, or use another."
    )
    return StickError(_TROUBLES.get(error.errno or 0, unknown))
