"""Reads journals for reports, and never writes to them. Copies of one game merge into one."""

import json
import math
import shutil
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from appliance.errors import MathtableError
from appliance.questions.question import Question
from appliance.records import database
from appliance.records.plain import from_json
from appliance.rules.seats import Seat

FIRST_YEAR = 2024  # an earlier date comes from a clock that was never set

_GAMES = "SELECT id, game, started, ended_by, seconds FROM games"
_ANSWERS = """
    SELECT game, move, computer OR voided, seat, kind, given, correct, seconds, slip,
           topic, problem, latex, expected, question
    FROM answers ORDER BY rowid
"""


class UnreadableJournalError(MathtableError):
    pass


@dataclass(frozen=True)
class Played:
    id: str
    game: str
    day: date | None  # None if the box did not know the date
    finished: bool
    seconds: float


@dataclass(frozen=True, eq=False)
class Asked:
    """A question, shared by all the answers to it."""

    topic: str
    problem: str
    latex: str
    expected: str
    family: str
    method: str
    stored: str  # JSON, which is slow to build into a Question

    def question(self) -> Question | None:
        """The whole question, if the journal kept it."""
        try:
            return from_json(self.stored, Question)
        except (ValueError, TypeError, RecursionError, ExceptionGroup):
            return None


class Answer(NamedTuple):
    game: str
    seat: Seat
    kind: str
    asked: Asked
    given: str | None  # None if time ran out
    correct: bool
    seconds: float
    slip: str


@dataclass(frozen=True)
class History:
    games: tuple[Played, ...]
    answers: tuple[Answer, ...]  # by people, and never voided


def read_history(journals: Sequence[Path]) -> History:
    """Everything in the journals, each game and answer once, whatever order they come in."""
    merger = _Merger()
    for path in journals:
        try:
            with _opened(path) as connection:
                _check(connection, path)
                merger.add(connection)
        except OSError as error:
            raise UnreadableJournalError(f"{path} cannot be read: {error.strerror}.") from error
        except (sqlite3.Error, ValueError) as error:
            raise UnreadableJournalError(f"{path} {_fault(error)}") from error
    return merger.history()


class _Merger:
    def __init__(self) -> None:
        self._games: dict[str, Played] = {}
        self._answers: dict[tuple[str, int, int], Answer | None] = {}  # None for one that does not count
        self._asked: dict[tuple[str, str, str], Asked] = {}

    def add(self, connection: sqlite3.Connection) -> None:
        for game_id, game, started, ended_by, seconds in connection.execute(_GAMES):
            _expect(str, game_id, game, started)
            finished = ended_by not in (None, "abandoned", "crash")
            played = Played(game_id, game, _day(started), finished, _duration(seconds))
            copies = (played, self._games.get(game_id, played))
            self._games[game_id] = max(copies, key=lambda copy: (copy.finished, copy.seconds))
        last = ("", 0, 0)
        for row in connection.execute(_ANSWERS):
            game_id, move, left_out, seat, kind, given, correct, seconds, slip, *question = row
            _expect(str, game_id, kind, "" if given is None else given, slip)
            _expect(int, move, seat)
            # One move can hold several answers, so its third is the same answer in every copy.
            place = last = (game_id, move, last[2] + 1 if last[:2] == (game_id, move) else 0)
            if left_out:
                self._answers[place] = None  # a void is never taken back, so the copy that has it is newer
            elif place not in self._answers:
                asked = self._shared(*question)
                self._answers[place] = Answer(
                    game_id, seat, kind, asked, given, bool(correct), _duration(seconds), slip
                )

    def history(self) -> History:
        answers = (self._answers[place] for place in sorted(self._answers))
        return History(tuple(self._games[key] for key in sorted(self._games)), tuple(filter(None, answers)))

    def _shared(self, topic: str, problem: str, latex: str, expected: str, stored: str | None) -> Asked:
        key = (topic, problem, expected)
        if key not in self._asked:
            _expect(str, *key, latex, "" if stored is None else stored)
            self._asked[key] = Asked(topic, problem, latex, expected, *_kind_of(stored), stored or "")
        return self._asked[key]


def _kind_of(stored: str | None) -> tuple[str, str]:
    """A stored question's family and method. "The teacher's key" is not a method that can be taught."""
    try:
        question = json.loads(stored or "")
        return str(question["family"]), str(question["method"]) if question["verified"] else ""
    except (ValueError, TypeError, KeyError, RecursionError):
        return "", ""


def _expect(kind: type, *values: object) -> None:
    """SQLite lets any column hold anything."""
    for value in values:
        if not isinstance(value, kind):
            raise ValueError("a row holds the wrong kind of value")


def _duration(seconds: object) -> float:
    if not isinstance(seconds, int | float) or not math.isfinite(seconds):
        raise ValueError("a time is not a number")
    return max(seconds, 0)


def _day(started: str) -> date | None:
    try:
        day = date.fromisoformat(started[:10])
    except ValueError:
        return None
    return day if day.year >= FIRST_YEAR else None


@contextmanager
def _opened(path: Path) -> Iterator[sqlite3.Connection]:
    """Even a read-only SQLite makes its -wal and -shm files if they are missing, so see which are there."""
    path.stat()
    if not path.is_file():
        raise UnreadableJournalError(f"{path} is not a file. Name a journal, such as {database.FILE_NAME}.")
    path = path.resolve()
    log, index = Path(f"{path}-wal"), Path(f"{path}-shm")
    if not log.exists():  # closed, and all in the one file
        with _connected(path, "immutable=1") as connection:
            yield connection
    elif index.exists():  # in use, or cut off at the wall
        with _connected(path, "mode=ro") as connection:
            yield connection
    else:  # copied, with its latest moves still in the log
        with TemporaryDirectory() as folder:
            for part in (path, log):
                shutil.copyfile(part, Path(folder, part.name))
            with _connected(Path(folder, path.name), "mode=ro") as connection:
                yield connection


@contextmanager
def _connected(path: Path, how: str) -> Iterator[sqlite3.Connection]:
    address = path.as_uri()
    if not address.startswith("file:///"):
        address = address.replace("file://", "file:////", 1)  # SQLite's spelling of a Windows share
    with closing(sqlite3.connect(f"{address}?{how}", uri=True, timeout=2)) as connection:
        connection.execute("BEGIN")  # one view of it, while play goes on
        yield connection


def _check(connection: sqlite3.Connection, path: Path) -> None:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
    if not tables >= {"games", "moves", "answers"}:
        raise UnreadableJournalError(f"{path} is not a Mathtable journal.")
    if version > len(database.MIGRATIONS):
        raise UnreadableJournalError(f"{path} is from a newer Mathtable. Upgrade this one to read it.")


def _fault(error: Exception) -> str:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code == sqlite3.SQLITE_NOTADB:
        return "is not a Mathtable journal."
    if code == sqlite3.SQLITE_BUSY:
        return "is locked by another program. Close that and try again."
    if code in (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY):
        return f"cannot be read: {error}."
    return f"is damaged ({str(error)[:80]}). Copy it from the box again, or leave it out."
