"""What the journal keeps about pupils on devices: who they are, and their answers in an open round."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass

from appliance.records.journal import Journal, Statement
from appliance.rules.seats import SEATS, Seat
from appliance.rules.teams.moves import Reply


@dataclass
class Member:
    """Each field is a column of `members`. A named player's name stays with their class."""

    id: str
    class_id: str
    guest: str = ""  # a made-up name
    device: str = ""  # a digest of its token; empty while the name is free to be picked
    team: Seat = 1
    stretch: float = 1.0  # of their timers
    removed: bool = False


def members_of(journal: Journal, class_id: str) -> list[Member]:
    rows = journal.read("SELECT * FROM members WHERE class = ? ORDER BY rowid", class_id)
    return [
        Member(str(key), class_id, str(guest), str(device), team, stretch, bool(removed))
        for key, _, guest, device, team, stretch, removed in rows
        if team in SEATS and isinstance(stretch, float)
    ]


def storing(member: Member) -> Statement:
    return "INSERT OR REPLACE INTO members VALUES (?, ?, ?, ?, ?, ?, ?)", astuple(member)


def forgetting(member: Member) -> Statement:
    return "DELETE FROM members WHERE id = ?", [member.id]


def forgetting_others(class_id: str) -> list[Statement]:
    """Classes share devices, so no token outlasts its class's turn. Extra time does."""
    gone = "class != ? AND (stretch = 1 OR id NOT IN (SELECT id FROM players))"
    return [
        (f"DELETE FROM members WHERE {gone}", [class_id]),
        ("UPDATE members SET device = '', removed = 0 WHERE class != ?", [class_id]),
    ]


def replies_in(journal: Journal, game: str, dealt_by: int) -> list[Reply]:
    query = "SELECT pupil, extra, choice, seconds FROM replies WHERE game = ? AND round = ?"
    return [
        Reply(pupil, bool(extra), choice, seconds)
        for pupil, extra, choice, seconds in journal.read(query, game, dealt_by)
        if isinstance(choice, int) and isinstance(seconds, float)
    ]


def storing_replies(game: str, dealt_by: int, replies: Iterable[Reply]) -> list[Statement]:
    """Those of the game's earlier rounds are among its answers by now."""
    insert = "INSERT OR REPLACE INTO replies SELECT id, ?, ?, ?, ?, ? FROM games WHERE id = ?"
    return [
        ("DELETE FROM replies WHERE game = ? AND round != ?", [game, dealt_by]),
        *((insert, [dealt_by, *astuple(reply), game]) for reply in replies),
    ]
