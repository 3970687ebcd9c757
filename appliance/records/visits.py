"""What a kiosk keeps about its visitors and its faults. None of it says who anybody was."""

import sqlite3
from dataclasses import dataclass
from datetime import date
from typing import Literal, TypeAlias

from appliance.records.plain import UNREADABLE, from_json

# A visit is stored as "cut off" until it ends, so that a power cut leaves it saying so.
Ending: TypeAlias = Literal["finished", "left", "cut off"]

OWN = ""  # the course of a visitor who plays the keeper's packs


@dataclass(frozen=True)
class Played:
    """One visitor's part in a visit."""

    course: str | None  # None if they left without one, or the game has none
    best_run: int = 0  # right answers in a row


@dataclass(frozen=True)
class StoredVisit:
    id: str
    started: str  # local time, as for a game
    game: str  # empty if they left without one
    ending: Ending
    last_round: int  # the last in which anybody did anything; 0 if nobody got that far
    players: tuple[Played, ...]


def visits_in(connection: sqlite3.Connection, day: date | None = None) -> list[StoredVisit]:
    rows = connection.execute("SELECT visit FROM visits WHERE started LIKE ?", [f"{day or ''}%"])
    try:
        return [from_json(visit, StoredVisit) for (visit,) in rows]
    except UNREADABLE as error:
        raise sqlite3.DataError("a visit cannot be read") from error


def faults_in(connection: sqlite3.Connection) -> list[tuple[str, str]]:
    """When each happened, and what it was."""
    return [(str(at), str(what)) for at, what in connection.execute("SELECT at, what FROM faults")]
