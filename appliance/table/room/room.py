"""Who has joined, in which team, and who is here now. It knows nothing of networks."""

import hashlib
import random
import secrets
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass

from appliance.errors import MathtableError
from appliance.records import members as stored
from appliance.records.classes.roll import Class, Pupil
from appliance.records.entries import SavedGame, Setup
from appliance.records.journal import Journal, Statement
from appliance.records.members import Member
from appliance.records.pairing import Pairing
from appliance.rules.seats import SEATS, Seat
from appliance.rules.teams.state import TeamsState
from appliance.table.input.events import Remote
from appliance.table.room.names import made_up_name
from appliance.table.room.round import OpenRound

MOST_MEMBERS = 150
GRACE = 12.0  # seconds for which a pupil whose device has dropped out is still waited for
STRETCHES = (1.0, 1.25, 1.5, 2.0)


class RoomError(MathtableError):
    """What a pupil or the teacher asked for cannot be done. The message is for them to read."""


@dataclass(frozen=True)
class Door:
    """How devices get in, or else why they cannot."""

    address: str = ""  # such as "192.168.1.20:8080"
    trouble: str = "The server is off. Turn it on under The box, Network."
    others: tuple[str, ...] = ()  # its addresses on other networks
    warning: str = ""  # why devices will probably not reach this address


class Room:
    """A change is in the journal after the next `save`, which comes before any device hears of it."""

    def __init__(self, journal: Journal, now: Callable[[], float], rng: random.Random) -> None:
        self._journal, self._now, self._rng = journal, now, rng
        self.door = Door()
        self.reached = False  # by any browser, since the server was turned on
        self.pairing = Pairing(journal.path and journal.path.parent)
        self.code, self.key = _new_codes()
        self.locked = False
        self.group: Class | None = None
        self.members: dict[str, Member] = {}
        self.changes = 0  # counts them, so that whatever shows the room knows when to look again
        self.for_devices = True  # or else All Play's lobby is that of the four buttons
        self.playing: Collection[str] = ()  # the pupils of the game on the table
        self.round: OpenRound | None = None
        self.read: set[str] = set()  # who have finished with their solution
        self.last_game: TeamsState | None = None  # for its summaries
        self.starting: Setup | SavedGame | None = None  # for the lobby to pick up
        self.orders: list[Remote] = []  # for the table
        self._loaded = False
        self._names: dict[str, str] = {}
        self._online: set[str] = set()
        self._left_at: dict[str, float] = {}
        self._placed: set[str] = set()  # by the teacher, so evening out leaves them alone
        self._unsaved: list[Statement] = []

    # Who is here

    def name(self, pupil: str) -> str:
        member = self.members.get(pupil)
        return self._names.get(pupil) or (member.guest if member else "")

    def is_online(self, pupil: str) -> bool:
        return pupil in self._online

    def is_present(self, pupil: str) -> bool:
        member = self.members.get(pupil)
        lately = pupil in self._left_at and self._now() - self._left_at[pupil] < GRACE
        return member is not None and not member.removed and (pupil in self._online or lately)

    def present(self) -> list[Member]:
        return [member for member in self.members.values() if self.is_present(member.id)]

    def free_names(self) -> list[Pupil]:
        """Outside a game, a name is held only by a device that is here: last week's may be anywhere."""

        def is_held(member: Member) -> bool:
            in_use = member.id in self._online or member.id in self.playing
            return member.removed or (bool(member.device) and in_use)

        held = {member.id for member in self.members.values() if is_held(member)}
        return [pupil for pupil in (self.group.players if self.group else ()) if pupil.id not in held]

    # What devices do

    def member_with(self, token: str) -> Member | None:
        device = _digest(token)
        return next((member for member in self.members.values() if member.device == device), None)

    def join(self, token: str, player: str | None) -> Member:
        """As a player of the class, or with None as a guest. Joining twice is harmless."""
        if member := self.member_with(token):
            return member
        if self.locked and player not in self.playing:  # whose name is free only if the teacher has freed it
            raise RoomError("The room is locked. Ask your teacher to let you in.")
        if player is not None and player not in (pupil.id for pupil in self.free_names()):
            raise RoomError("Somebody has picked that name. If it is yours, ask your teacher.")
        if player not in self.members:
            self._make_room()
        class_id = self.group.id if self.group else ""
        if player is None:
            name = made_up_name([each.guest for each in self.members.values()], self._rng)
            member = Member(f"guest-{secrets.token_hex(4)}", class_id, name)
        else:
            member = self.members.get(player) or Member(player, class_id)
        member.device = _digest(token)
        self.members[member.id] = member
        self._changed(member)
        return member

    def connect(self, member: Member) -> None:
        """Somebody who is new, or has been away and is in no game, goes to the smallest team."""
        if not (self.is_present(member.id) or member.id in self.playing or member.id in self._placed):
            sizes = self._sizes()
            if sizes[member.team] > min(sizes.values()):
                member.team = min(SEATS, key=sizes.__getitem__)
                self._changed(member)
        self._online.add(member.id)
        self.changes += 1

    def disconnect(self, pupil: str) -> None:
        self._online.discard(pupil)
        self._left_at[pupil] = self._now()
        self.changes += 1

    def leave(self, member: Member) -> None:
        """For a pupil who picked the wrong name, or has been handed somebody else's device."""
        if member.id in self.playing or member.removed:
            raise RoomError("Ask your teacher to change that.")
        self._sign_out(member)

    def expect(self, pupils: Collection[str]) -> None:
        """After a restart, wait for these as if their devices had only just dropped out."""
        self._left_at |= dict.fromkeys(pupils, self._now())

    # What the teacher does

    def seat_class(self, group: Class | None) -> None:
        """Follow the class that is chosen, and any change to its players."""
        if self._loaded and group == self.group:
            return
        class_id = group.id if group else ""
        if not self._loaded or class_id != (self.group.id if self.group else ""):
            self._unsaved += stored.forgetting_others(class_id)
            self.save()
            self.members = {member.id: member for member in stored.members_of(self._journal, class_id)}
            self._online, self._left_at, self._placed, self.last_game = set(), {}, set(), None
        self._loaded, self.group = True, group
        self._names = {pupil.id: pupil.name for pupil in group.players} if group else {}
        for member in [each for each in self.members.values() if not self.name(each.id)]:
            self._forget(member)
        self.changes += 1

    def lock(self, locked: bool) -> None:
        """Those who have joined can still come back."""
        self.locked = locked
        self.changes += 1

    def move(self, pupil: str, team: Seat) -> None:
        """An answer in an open round still counts for the team that they had."""
        if team not in SEATS:
            raise RoomError(f"There is no team {team}. They are 1 to 4.")
        member = self._member(pupil)
        member.team = team
        self._placed.add(pupil)
        self._changed(member)

    def remove(self, pupil: str) -> None:
        member = self._member(pupil)
        member.removed = True
        self._changed(member)

    def readmit(self, pupil: str) -> None:
        """Let a removed pupil back in. If their device is not here, another may pick their name."""
        member = self._member(pupil)
        if not (member.removed or member.guest or self.is_online(pupil)):
            member.device = ""
        member.removed = False
        self._changed(member)

    def give_time(self, pupil: str, stretch: float) -> None:
        """It holds from now on, in the open round too."""
        if stretch not in STRETCHES:
            raise RoomError("Extra time is 25%, 50% or 100% more, or none.")
        member = self._member(pupil)
        member.stretch = float(stretch)
        self._changed(member)

    def empty(self) -> None:
        """Everybody joins afresh, with a new code."""
        if self.playing:
            raise RoomError("End the game first.")
        for member in list(self.members.values()):
            self._sign_out(member)
        self.code, self.key = _new_codes()
        self.locked, self.last_game = False, None
        self.changes += 1

    def even_out(self) -> None:
        """The latest to have joined are moved first."""
        for member in reversed(self.present()):
            sizes = self._sizes()
            smallest = min(SEATS, key=sizes.__getitem__)
            share = -(-sum(sizes.values()) // len(SEATS))
            spare = sizes[member.team] > share or sizes[member.team] == max(sizes.values())
            if spare and sizes[member.team] > sizes[smallest] + 1 and member.id not in self._placed:
                member.team = smallest
                self._changed(member)

    def save(self) -> None:
        """One transaction for all that has happened since the last, so that a burst of answers is cheap."""
        statements = [*self._unsaved, *(self.round.unsaved() if self.round else ())]
        if statements:
            self._unsaved = []
            self._journal.write(statements)

    def _member(self, pupil: str) -> Member:
        if pupil not in self.members:
            raise RoomError("That pupil is not in the room.")
        return self.members[pupil]

    def _sizes(self) -> dict[Seat, int]:
        sizes = Counter(member.team for member in self.present())
        return {seat: sizes[seat] for seat in SEATS}

    def _make_room(self) -> None:
        if len(self.members) < MOST_MEMBERS:
            return None
        for member in self.members.values():
            if member.guest and not self.is_present(member.id) and member.id not in self.playing:
                return self._forget(member)
        raise RoomError(f"The room is full: it holds {MOST_MEMBERS}.")

    def _sign_out(self, member: Member) -> None:
        member.device, member.removed = "", False
        self._online.discard(member.id)
        self._left_at.pop(member.id, None)
        self._placed.discard(member.id)
        self._forget(member) if member.guest else self._changed(member)

    def _forget(self, member: Member) -> None:
        del self.members[member.id]
        self._left_at.pop(member.id, None)
        self._unsaved.append(stored.forgetting(member))
        self.changes += 1

    def _changed(self, member: Member) -> None:
        self._unsaved.append(stored.storing(member))
        self.changes += 1


def _new_codes() -> tuple[str, str]:
    """Four digits to type, and for the QR code a key that is too long to guess."""
    return str(1000 + secrets.randbelow(9000)), secrets.token_hex(5)


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
