"""What the central screen says about the room."""

from dataclasses import dataclass
from functools import lru_cache

from appliance.records.classes.roll import Class
from appliance.table.menus.players import shown_names
from appliance.table.room.room import Room


@dataclass(frozen=True)
class Invitation:
    address: str = ""
    code: str = ""
    link: str = ""  # for the QR code
    trouble: str = ""  # in place of the rest


def screen_name(room: Room, pupil: str) -> str:
    return (_screen_names(room.group) if room.group else {}).get(pupil) or room.name(pupil)


@lru_cache(maxsize=1)
def _screen_names(group: Class) -> dict[str, str]:
    return {pupil.id: name for pupil, name in shown_names(group).items()}


def invitation_to(room: Room) -> Invitation:
    if room.door.trouble or room.locked:
        return Invitation(trouble=room.door.trouble or "The room is locked")
    return Invitation(room.door.address, room.code, f"http://{room.door.address}/#{room.key}")
