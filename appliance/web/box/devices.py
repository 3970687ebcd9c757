"""Each connected device: who it is, what it may do, and keeping it up to date."""

import secrets
import time
from dataclasses import dataclass, field

from cachetools import LRUCache

from appliance.errors import MathtableError
from appliance.records.members import Member
from appliance.table.room.room import Room, RoomError
from appliance.table.stage import Stage
from appliance.web import limits
from appliance.web.box.link import Link
from appliance.web.box.parts import Parts
from appliance.web.box.views import Views
from appliance.web.limits import Allowance
from appliance.web.wire import Message


@dataclass
class _Device:
    token: str = ""
    pupil: str = ""
    given_for: str = ""  # the room's key when it gave the right code
    replaced: bool = False  # by another tab with the same token
    shown: Message | None = None
    guesses: Allowance = field(default_factory=lambda: Allowance(*limits.GUESSES_A_DEVICE))


class Devices:
    def __init__(self, stage: Stage, room: Room, link: Link, parts: Parts) -> None:
        self._stage, self._room, self._link, self._parts = stage, room, link, parts
        self._open: dict[int, _Device] = {}
        self._spoke: dict[int, None] = {}  # two queues without repeats; these go first
        self._stale: dict[int, None] = {}
        self._moment: object = None
        self._racing = False
        self._guesses = Allowance(*limits.GUESSES_IN_ALL)
        self._guesses_from: LRUCache[str, Allowance] = LRUCache(1000)
        self.sent = 0  # messages

    @property
    def behind(self) -> bool:
        return bool(self._spoke or self._stale)

    def hear(self, key: int, address: str, message: Message) -> None:
        device = self._open.setdefault(key, _Device())
        self._spoke[key] = None
        try:
            self._act(device, address, message)
        except MathtableError as error:
            self._post({"kind": "tell", "device": key, "text": str(error)})

    def gone(self, key: int) -> None:
        if (device := self._open.pop(key, None)) and device.pupil:
            self._room.disconnect(device.pupil)

    def all_gone(self) -> None:
        for key in list(self._open):
            self.gone(key)

    def look_at_the_table(self, *, racing: bool) -> None:
        stage, room, self._racing = self._stage, self._room, racing
        step = stage.match and (stage.match.id, stage.match.history[-1].number)
        moment = (room.changes, room.round, step, stage.scene.name, stage.settings.play.timers, racing)
        if moment != self._moment:
            self._moment = moment
            self._stale |= dict.fromkeys(self._open)

    def acknowledge(self) -> None:
        """Answer those who have spoken. The room must have been saved."""
        self._update(self._spoke, float("inf"))

    def catch_up(self, seconds: float) -> None:
        """A few devices in each pass, so that a new round costs no frame."""
        self._update(self._stale, time.perf_counter() + seconds)

    def _act(self, device: _Device, address: str, message: Message) -> None:
        room, member = self._room, self._member(device)
        match message:
            case {"say": "hello", "token": str(token)} if not device.token:
                device.token = token
                if member := room.member_with(token):
                    self._attach(device, member)
            case {"say": "code", "code": str(code)}:
                self._check_code(device, address, code)
            case {"say": "join", "player": str(player)} if device.token and device.given_for == room.key:
                if member is None:
                    self._attach(device, room.join(device.token, player or None))
            case {"say": "leave"} if member:
                room.leave(member)
                device.given_for = room.key
            case {"say": "next"} if member:
                room.read.add(member.id)
            case {"say": "answer", "round": str(id_), "extra": bool(extra), "choice": int(choice)} if member:
                if member.removed or room.round is None or room.round.id != id_:
                    raise RoomError("That round is over.")
                room.round.answer(member.id, extra, choice)
            case _:
                raise RoomError("Join the room first.")

    def _check_code(self, device: _Device, address: str, code: str) -> None:
        room = self._room
        if not secrets.compare_digest(code, room.key):
            if len(code) != len(room.code):  # an old key, which is nobody's guess
                raise RoomError("That QR code is out of date. Scan it again, or type the room code.")
            shared = self._guesses_from.setdefault(address, Allowance(*limits.GUESSES_AN_ADDRESS))
            allowances = (device.guesses, shared, self._guesses)
            if any(each.wait for each in allowances):
                raise RoomError("Too many wrong codes. Wait a moment, or scan the QR code.")
            if not secrets.compare_digest(code, room.code):
                for each in allowances:
                    each.spend()
                raise RoomError("That is not the room code. It is on the big screen.")
        device.given_for = room.key

    def _attach(self, device: _Device, member: Member) -> None:
        for other in self._open.values():
            if other.pupil == member.id:
                other.pupil, other.replaced = "", other.token == device.token
        device.pupil, device.replaced = member.id, False
        self._room.connect(member)

    def _member(self, device: _Device) -> Member | None:
        """None also once the room has signed its pupil out."""
        if device.pupil and not self._room.is_online(device.pupil):
            device.pupil = ""
        return self._room.members.get(device.pupil)

    def _update(self, keys: dict[int, None], until: float) -> None:
        if not keys:
            return
        views = Views(self._stage, self._room, self._parts, racing=self._racing)
        for key in list(keys):
            del keys[key]
            if device := self._open.get(key):
                self._show(key, device, views, anyway=keys is self._spoke)
            if time.perf_counter() > until:
                return

    def _show(self, key: int, device: _Device, views: Views, *, anyway: bool) -> None:
        if member := self._member(device):
            view = views.of(member)
        elif device.replaced:
            view = {"screen": "elsewhere"}
        else:
            view = views.of_a_stranger(knows_the_code=device.given_for == self._room.key)
        if anyway or view != device.shown:
            device.shown, current = view, self._room.round
            if current and "seconds" in view:
                view = view | {"left": round(view["seconds"] - current.gone(), 2)}
            self._post({"kind": "show", "device": key, "view": view, "joined": member is not None})

    def _post(self, message: Message) -> None:
        self._link.send(message)
        self.sent += 1
