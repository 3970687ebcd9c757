"""Reads journals for reports, and never writes to them. Copies of one game merge into one."""

import json
import math
import sqlite3
import zlib
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, timedelta
from pathlib import Path
from sys import intern
from typing import Any, NamedTuple

from appliance.questions.question import Question
from appliance.records.classes.merging import Rolls
from appliance.records.classes.roll import Class
from appliance.records.plain import UNREADABLE, from_json
from appliance.records.read_only import WRONG_KIND, expect, has_classes, reading
from appliance.records.read_only import UnreadableJournalError as UnreadableJournalError
from appliance.rules.seats import Seat

FIRST_YEAR = 2024  # an earlier date comes from a clock that was never set

_NUMBER = (int, float)
_GAMES = "SELECT id, game, started, ended_by, seconds, {} FROM games"
_ANSWERS = """
    SELECT move, place, computer OR voided, seat, kind, given, correct, seconds, slip, slip_id, players,
           topic, problem, expected, latex, question, family, method, digest, level
    FROM {} WHERE game = ? ORDER BY move, rowid
"""
_ANSWERS_OF_FORMAT_1 = """(
    SELECT rowid AS rowid, *, NULL AS place, '' AS slip_id, '' AS players, '' AS family, '' AS method,
           '' AS digest, NULL AS level
    FROM answers
)"""


@dataclass(frozen=True)
class Scope:
    """Which games to read. A period leaves out the games whose date is unknown."""

    class_name: str | None = None  # None for all; `NO_CLASS` for the games played without one
    since: date | None = None
    until: date | None = None  # the last day that counts
    player: str | None = None  # one player of that class: their answers, and the games that they were in

    def has(self, day: date | None) -> bool:
        if day is None:
            return self.since is None and self.until is None
        return (self.since or day) <= day <= (self.until or day)


EVERYTHING = Scope()


@dataclass(frozen=True)
class Played:
    id: str
    game: str
    day: date | None  # None if the box did not know the date
    finished: bool
    seconds: float
    class_name: str = ""
    started: str = ""


@dataclass(eq=False, slots=True)  # not frozen, which would make a year's worth much slower to read
class Asked:
    """A question, shared by all the answers to it."""

    topic: str
    problem: str
    latex: str
    expected: str
    family: str
    method: str
    stored: str  # JSON, which is slow to build into a Question; only format 1 has it here
    kept_in: tuple[Path, str, str] | None = None  # otherwise the journal, game and digest to look it up by
    level: int | None = None  # within its course, for a built-in question

    def question(self) -> Question | None:
        """The question, if the journal kept it. It has its solution if anybody missed it."""
        with suppress(UnreadableJournalError, RecursionError, zlib.error, *UNREADABLE):
            if self.kept_in is None:
                return from_json(self.stored, Question)
            path, *key = self.kept_in
            with reading(path) as connection:
                query = "SELECT question FROM questions WHERE game = ? AND digest = ?"
                for (stored,) in connection.execute(query, key).fetchall():
                    return from_json(zlib.decompress(stored).decode(), Question)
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
    slip_id: str = ""
    players: tuple[str, ...] = ()  # names in the game's class; empty for a partner who has been erased


@dataclass(frozen=True)
class History:
    games: tuple[Played, ...]  # oldest first
    answers: tuple[Answer, ...]  # by people, and never voided; in the order of play
    classes: tuple[Class, ...] = ()
    scope: Scope = EVERYTHING  # with its names as the journals spell them
    undated: int = 0  # games that the period left out because their date is unknown


def read_history(journals: Sequence[Path], scope: Scope = EVERYTHING) -> History:
    """What the journals hold, each game and answer once, whatever order they come in."""
    merger = _Merger()
    for path in journals:
        with reading(path) as connection:
            merger.add_games(connection)
    scope = merger.narrow(scope)
    for path in journals:
        with reading(path) as connection:
            merger.add_answers(connection, path)
    return merger.history(scope)


class _Merger:
    def __init__(self) -> None:
        self._rolls = Rolls()
        self._games: dict[str, Played] = {}
        self._class_ids: dict[str, str] = {}  # by game
        self._undated = 0
        # By game, then move and place. None stands for one that does not count.
        self._answers: dict[str, dict[tuple[int, int], Answer | None]] = defaultdict(dict)
        self._asked: dict[tuple[str, str, str], Asked] = {}

    def add_games(self, connection: sqlite3.Connection) -> None:
        self._rolls.add(connection)
        query = _GAMES.format("class" if has_classes(connection) else "''")
        for game_id, game, started, ended_by, seconds, class_id in connection.execute(query):
            expect(str, game_id, game, started, class_id)
            finished = ended_by not in (None, "abandoned", "crash")
            played = Played(game_id, game, day_of(started), finished, _duration(seconds), started=started)
            copies = (played, self._games.get(game_id, played))
            self._games[game_id] = max(copies, key=lambda copy: (copy.finished, copy.seconds))
            self._class_ids[game_id] = class_id

    def narrow(self, scope: Scope) -> Scope:
        class_name, player = self._rolls.spelling(scope.class_name, scope.player)
        games = [
            replace(game, class_name=self._rolls.class_name(self._class_ids[game.id]))
            for game in self._games.values()
        ]
        games = [game for game in games if class_name in (None, game.class_name)]
        self._games = {game.id: game for game in games if scope.has(game.day)}
        self._undated = sum(game.day is None and game.id not in self._games for game in games)
        return replace(scope, class_name=class_name, player=player)

    def add_answers(self, connection: sqlite3.Connection, path: Path) -> None:
        query = _ANSWERS.format("answers" if has_classes(connection) else _ANSWERS_OF_FORMAT_1)
        for game_id in self._games:
            self._add_game(game_id, connection.execute(query, [game_id]), path)

    def history(self, scope: Scope) -> History:
        games = sorted(self._games.values(), key=lambda game: (game.day is not None, game.started, game.id))
        answers = [each for game in games for _, each in sorted(self._answers[game.id].items()) if each]
        classes = [group for group in self._rolls.classes if scope.class_name in (None, group.name)]
        if scope.player is not None:
            answers = [answer for answer in answers if scope.player in answer.players]
            own = {answer.game for answer in answers}
            games = [game for game in games if game.id in own]
            classes = [replace(group, players=(group.player(scope.player),)) for group in classes]
        return History(tuple(games), tuple(answers), tuple(classes), scope, self._undated)

    def _add_game(self, game_id: str, rows: sqlite3.Cursor, path: Path) -> None:
        """This loop is most of a year's report, so it makes as few calls as it can."""
        answers, met, names, last = self._answers[game_id], self._asked, self._rolls.names, (0, -1)
        for row in rows.fetchall():
            move, place, left_out, seat, kind, given, correct, seconds, slip, slip_id, players = row[:11]
            if place is None:  # one move can hold several answers, and its third is the same in every copy
                place = last[1] + 1 if last[0] == move else 0
            if not type(move) is type(place) is type(seat) is int:
                raise ValueError(WRONG_KIND)
            last = (move, place)
            if left_out:
                answers[last] = None  # a void is never taken back, so the copy that has it is newer
            elif last not in answers:
                if not type(kind) is type(slip) is type(slip_id) is type(players) is str:
                    raise ValueError(WRONG_KIND)
                if given is not None and type(given) is not str:
                    raise ValueError(WRONG_KIND)
                if type(seconds) is not float or not 0 <= seconds < math.inf:
                    seconds = _duration(seconds)
                asked = met.get(row[11:14]) or self._first_met(path, game_id, *row[11:])
                if not correct:
                    slip, slip_id = intern(slip), intern(slip_id)
                    if digest := row[-2]:  # only a missed one is kept with its solution
                        asked.kept_in = (path, game_id, digest)
                kind, correct, players = intern(kind), correct != 0, names(players)
                fields = (game_id, seat, kind, asked, given, correct, seconds, slip, slip_id, players)
                answers[last] = tuple.__new__(Answer, fields)

    def _first_met(self, path: Path, game_id: str, *columns: Any) -> Asked:
        topic, problem, expected, latex, stored, family, method, digest, level = columns
        expect(str, topic, problem, expected, latex, "" if stored is None else stored, family, method, digest)
        expect(int, level or 0)
        family, method = _kind_of(stored) if stored else (intern(family), intern(method))
        kept_in = (path, game_id, digest) if digest else None
        asked = Asked(intern(topic), problem, latex, expected, family, method, stored or "", kept_in, level)
        self._asked[asked.topic, problem, expected] = asked
        return asked


def _kind_of(stored: str) -> tuple[str, str]:
    """A stored question's family and method. "The teacher's key" is not a method that can be taught."""
    try:
        question = json.loads(stored)
        return str(question["family"]), str(question["method"]) if question["verified"] else ""
    except (ValueError, TypeError, KeyError, RecursionError):
        return "", ""


def _duration(seconds: object) -> float:
    if not isinstance(seconds, _NUMBER) or not math.isfinite(seconds):
        raise ValueError("a time is not a number")
    return seconds if seconds > 0 else 0


def day_of(started: str) -> date | None:
    """None if it is impossible. Tomorrow is allowed, for a box set to another time zone."""
    try:
        day = date.fromisoformat(started[:10])
    except ValueError:
        return None
    today = date.today()
    in_the_future = today.year >= FIRST_YEAR and day > today + timedelta(days=1)
    return None if day.year < FIRST_YEAR or in_the_future else day
