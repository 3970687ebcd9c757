"""Everything in a data folder as one zip file, and putting it back."""

import io
import json
import re
import shutil
import sqlite3
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path
from typing import IO, TypeAlias

from appliance.errors import MathtableError
from appliance.records import database, locks, packs
from appliance.records.folder import LOGO
from appliance.records.read_only import UnreadableJournalError, reading
from appliance.records.saving import flush_folder, large_scratch, replacing, write_whole
from appliance.records.settings.check import FORMAT as SETTINGS_FORMAT

Progress: TypeAlias = Callable[[float], None]

NAME, SETTINGS_NAME = "Mathtable backup", "Mathtable settings"
MOST_UNPACKED, MOST_IN_PACKS = 4_000_000_000, 200_000_000  # bytes

_MANIFEST, _SETTINGS, _JOURNAL = "mathtable-backup.json", "settings.toml", database.FILE_NAME
_FORMATS = {
    "backup": 1,
    "journal": len(database.MIGRATIONS),
    "packs": packs.FORMAT,
    "settings": SETTINGS_FORMAT,
}
_SMALL_FILE = re.compile(
    rf"{re.escape(_SETTINGS)}|{re.escape(LOGO)}|{packs.FOLDER_NAME}/[^/\\:.][^/\\:]*\.json"
)
_LIMITS = f"{MOST_UNPACKED // 10**9} GB in all, and {MOST_IN_PACKS // 10**6} MB of packs"
_UNCHANGED = "Nothing was changed."
# What a spoilt zip file, manifest or journal can raise.
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, sqlite3.DatabaseError),
    *(ValueError, LookupError, TypeError, AttributeError, OverflowError),
)


class BackupError(MathtableError):
    pass


@dataclass(frozen=True)
class Backup:
    """One that has been checked."""

    source: bytes | Path = field(repr=False)
    made: date  # by that box's clock
    games: int
    classes: int
    packs: int
    results: bool = True  # without them, restoring it leaves the journal and any other packs alone


def write_backup(folder: Path, out: Path, *, results: bool = True) -> Backup:
    """The journal, packs, settings and logo. A game may be going on. The file is known to restore."""
    try:
        with replacing(out) as fresh:
            _zip(folder, fresh, results=results)
            return replace(examine(fresh), source=out)
    except (UnreadableJournalError, BackupError, sqlite3.Error, OSError) as error:
        cause = str(getattr(error, "strerror", None) or error).removesuffix(f" {_UNCHANGED}")
        raise BackupError(f"No backup was made. {cause.rstrip('.')}.") from error


def back_up(folder: Path) -> bytes:
    """`write_backup`, into memory. A school year can take 200 MB."""
    with large_scratch() as scratch:
        write_backup(folder, scratch / "backup.zip")
        return (scratch / "backup.zip").read_bytes()


def examine(source: bytes | Path) -> Backup:
    """Read every byte of a backup, and refuse it if any part is damaged or too new."""
    with _unpacked(source) as (made, results, journal, files):
        games, classes = (
            journal.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in ("games", "classes")
        )
        return Backup(source, made, games, classes, len(files.keys() - {_SETTINGS, LOGO}), results)


def restore(backup: Backup, folder: Path, progress: Progress = lambda _: None) -> Path:
    """Returns the backup that it first makes of what it replaces. No game may be in play there.

    `progress` may raise to stop it, and is not called once anything has changed.
    """
    with _unpacked(backup.source) as (_, results, journal, files):
        progress(0.3)
        try:
            with locks.held(folder / f"{packs.FOLDER_NAME}.lock", packs.PATIENCE):
                before, kept = _small_files(folder), _next_copy(folder)
                with replacing(kept) as fresh:
                    _zip(folder, fresh, even_damaged=True)
                    progress(0.7)
                if not results:
                    files = {name: it for name, it in before.items() if name not in (_SETTINGS, LOGO)} | files
                _replace(folder, journal if results else None, files, before, kept)
        except locks.BusyError as error:
            raise BackupError(f"Another program is changing the packs. {_UNCHANGED}") from error
        except OSError as error:
            cause = f"No copy could be kept of what the box holds now: {error.strerror}."
            raise BackupError(f"{cause} {_UNCHANGED}") from error
    return kept


def kept_copies(folder: Path) -> list[Path]:
    """What each restore replaced, the latest first."""
    return sorted(folder.glob(database.KEPT_BY_RESTORE), key=_number, reverse=True)


def _number(copy: Path) -> int:
    return int(re.sub(r"\D", "", copy.stem) or 0)


def _next_copy(folder: Path) -> Path:
    number = 1 + max(map(_number, kept_copies(folder)), default=0)
    return folder / database.KEPT_BY_RESTORE.replace("*", str(number))


def _small_files(folder: Path) -> dict[str, bytes]:
    paths = (folder / _SETTINGS, folder / LOGO, *sorted(folder.glob(f"{packs.FOLDER_NAME}/*.json")))
    named = {path.relative_to(folder).as_posix(): path for path in paths if path.is_file()}
    return {name: path.read_bytes() for name, path in named.items() if _SMALL_FILE.fullmatch(name)}


def _zip(folder: Path, out: Path, *, even_damaged: bool = False, results: bool = True) -> None:
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive:
        if results and (folder / _JOURNAL).exists():
            try:
                with large_scratch() as scratch:
                    with (
                        reading(folder / _JOURNAL) as journal,
                        closing(sqlite3.connect(scratch / _JOURNAL)) as copy,
                    ):
                        journal.backup(copy)
                    archive.write(scratch / _JOURNAL, _JOURNAL)
            except UnreadableJournalError:
                if not even_damaged:
                    raise
                for path in filter(Path.exists, (folder / _JOURNAL, folder / f"{_JOURNAL}-wal")):
                    archive.write(path, path.name)
        for name, content in _small_files(folder).items():
            archive.writestr(name, content)
        manifest = {"formats": _FORMATS, "made": date.today().isoformat(), "files": archive.namelist()}
        archive.writestr(_MANIFEST, json.dumps({**manifest, "results": results}, indent=1))


@contextmanager
def _unpacked(source: bytes | Path) -> Iterator[tuple[date, bool, sqlite3.Connection, dict[str, bytes]]]:
    """Its date, whether it has results, a scratch copy of its journal at today's format, and the rest."""
    with large_scratch() as scratch:
        path = scratch / _JOURNAL
        try:
            with source.open("rb") if isinstance(source, Path) else io.BytesIO(source) as file:
                made, results, files = _extract(file, path)
            journal = _checked(path)
        except database.NewerJournalError as error:
            raise _too_new() from error
        except OSError as error:
            cause = f"The backup could not be read: {error.strerror or error}."
            raise BackupError(f"{cause} {_UNCHANGED}") from error
        except _DAMAGE as error:
            raise BackupError(f"The backup is damaged. Try an earlier one. {_UNCHANGED}") from error
        with closing(journal):
            yield made, results, journal, files


def _extract(source: IO[bytes], journal: Path) -> tuple[date, bool, dict[str, bytes]]:
    """Reading a member to its end checks its checksum."""
    not_ours = BackupError(f"That is not a Mathtable backup. {_UNCHANGED}")
    if source.read(2) != b"PK":
        raise not_ours
    with zipfile.ZipFile(source) as archive:
        sizes = {member.filename: member.file_size for member in archive.infolist()}
        if _MANIFEST not in sizes:
            raise not_ours
        if (
            sum(sizes.values()) > MOST_UNPACKED
            or sum(sizes.values()) - sizes.get(_JOURNAL, 0) > MOST_IN_PACKS
        ):
            raise BackupError(f"The backup is larger than a box can hold: {_LIMITS}. {_UNCHANGED}")
        manifest = json.loads(archive.read(_MANIFEST))
        if any(number > _FORMATS.get(part, 0) for part, number in manifest["formats"].items()):
            raise _too_new()
        names = set(manifest["files"])
        if names != sizes.keys() - {_MANIFEST} or not all(map(_SMALL_FILE.fullmatch, names - {_JOURNAL})):
            raise ValueError("its files are not the ones that it lists")
        if _JOURNAL in names:
            with archive.open(_JOURNAL) as packed, journal.open("wb") as file:
                shutil.copyfileobj(packed, file)
        files = {name: archive.read(name) for name in names - {_JOURNAL}}
        return date.fromisoformat(manifest["made"]), bool(manifest["results"]), files


def _checked(path: Path) -> sqlite3.Connection:
    journal = database.connect(path)
    try:
        if journal.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
            raise ValueError("its journal fails SQLite's check")
        journal.execute("SELECT 1 FROM games, moves, answers, classes LIMIT 0")
    except BaseException:
        journal.close()
        raise
    return journal


def _too_new() -> BackupError:
    return BackupError(f"The backup is from a newer Mathtable. Upgrade this one first. {_UNCHANGED}")


def _replace(
    folder: Path,
    journal: sqlite3.Connection | None,
    files: Mapping[str, bytes],
    before: Mapping[str, bytes],
    kept: Path,
) -> None:
    """The journal goes last and in one transaction, so a failure has only small files to put back."""
    try:
        _put(folder, files)
        if journal:
            _put_journal(journal, folder / _JOURNAL)
    except (OSError, sqlite3.Error) as error:
        outcome = f"The box holds a mixture now. Restore again, or restore {kept.name}."
        with suppress(OSError):
            _put(folder, before)
            outcome = _UNCHANGED
        cause = getattr(error, "strerror", None) or error
        raise BackupError(f"The backup could not be restored: {cause}. {outcome}") from error


def _put(folder: Path, files: Mapping[str, bytes]) -> None:
    (folder / packs.FOLDER_NAME).mkdir(exist_ok=True)
    there = _small_files(folder)
    for name in there.keys() - files.keys():
        (folder / name).unlink()
    for name, content in files.items():
        if there.get(name) != content:
            write_whole(folder / name, content)
    flush_folder(folder / packs.FOLDER_NAME)
    flush_folder(folder)


def _put_journal(journal: sqlite3.Connection, path: Path) -> None:
    """Through SQLite, so that a program that has the old one open sees the new one."""

    def give_up_if_locked(status: int, *_: int) -> None:  # or it would wait for ever
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise sqlite3.OperationalError("another program is writing to the journal")

    def copy() -> None:
        with closing(sqlite3.connect(path, timeout=5)) as target:
            journal.backup(target, progress=give_up_if_locked)

    try:
        copy()
    except sqlite3.Error as error:
        if not database.is_damage(error):
            raise
        database.set_aside(path)
        copy()
