"""The journal's SQLite file: its tables, and opening it safely."""

import sqlite3
from itertools import count
from pathlib import Path

from appliance.errors import MathtableError

FILE_NAME = "journal.sqlite3"

# One script for each format. A released script never changes; a new format appends one.
MIGRATIONS = (
    """
    CREATE TABLE games (
        id TEXT PRIMARY KEY,       -- random, so that several boxes' journals merge
        game TEXT NOT NULL,
        preset TEXT NOT NULL,
        setup TEXT NOT NULL,       -- JSON
        started TEXT NOT NULL,     -- local time; a Pi with no clock may have it wrong
        ended_by TEXT,             -- NULL while it can be resumed
        winners TEXT,              -- JSON
        seconds REAL NOT NULL DEFAULT 0
    );
    CREATE TABLE moves (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        kind TEXT NOT NULL,
        move TEXT NOT NULL,        -- JSON
        by_person INTEGER NOT NULL,
        elapsed REAL NOT NULL,
        undone INTEGER NOT NULL DEFAULT 0,
        state TEXT,                -- JSON; dropped once it can no longer be returned to
        PRIMARY KEY (game, number)
    );
    CREATE TABLE answers (
        game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
        move INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        computer INTEGER NOT NULL,
        kind TEXT NOT NULL,
        topic TEXT NOT NULL,
        problem TEXT NOT NULL,
        latex TEXT NOT NULL,
        expected TEXT NOT NULL,
        given TEXT,
        correct INTEGER NOT NULL,
        seconds REAL NOT NULL,
        slip TEXT NOT NULL,
        question TEXT,             -- JSON
        voided INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX answers_by_game ON answers (game, move);
    """,
)


class NewerJournalError(MathtableError):
    pass


class InUseError(MathtableError):
    pass


# Damage can reach even SQLite's own error messages, which then cannot be decoded.
FAULTS = (sqlite3.Error, OSError, UnicodeDecodeError, MemoryError, NewerJournalError)


def connect(path: Path) -> sqlite3.Connection:
    """Open the file for writing, at today's format."""
    path.parent.mkdir(parents=True, exist_ok=True)
    connection = sqlite3.connect(path, timeout=0.5)
    try:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > len(MIGRATIONS):
            raise NewerJournalError(f"{path.name} is from a newer Mathtable. Upgrade this one")
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA foreign_keys = ON")
        for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
            connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT;")
    except BaseException:
        connection.close()
        raise
    return connection


def is_damage(error: Exception) -> bool:
    if isinstance(error, OSError | NewerJournalError):
        return False
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def set_aside(path: Path) -> Path:
    """Rename a damaged file, with its write-ahead log, so that it can still be rescued."""
    names = (path.with_name(f"{path.stem}-damaged-{number}{path.suffix}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    for ending in ("-wal", "-shm", ""):
        if (part := Path(f"{path}{ending}")).exists():
            part.rename(f"{aside}{ending}")
    return aside


def claim(folder: Path) -> sqlite3.Connection | None:
    """Keep a second copy from playing on this data. The claim ends with the process, however it dies."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock = sqlite3.connect(folder / "playing.lock", timeout=0)
    except (OSError, sqlite3.Error):
        return None  # nothing can be written here, so there is nothing to protect
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise InUseError(
                f"Mathtable is already running on {folder}. "
                "Close it, or set MATHTABLE_DATA to another folder."
            ) from error
        return None
    return lock
