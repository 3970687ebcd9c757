"""What the display reports that people did."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from appliance.rules.buzzer.presses import Edge, Press, Release


@dataclass(frozen=True)
class Contact:
    """Something that may stand for a seat's button went down or up."""

    source: Literal["key", "joystick", "touch"]
    name: str  # "z"; "0:5" for joystick 0, button 5; the seat's number for touch
    down: bool
    time_ns: int


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Key:
    name: Literal["enter", "backspace", "escape", "up", "down", "left", "right"]


@dataclass(frozen=True)
class Choose:
    """An option was clicked or touched."""

    pick: int  # the key of the pick that was on screen
    index: int


@dataclass(frozen=True)
class Pause:
    """The pause button was clicked or touched."""


@dataclass(frozen=True)
class Quit:
    """The window was closed."""


Input: TypeAlias = Edge | Contact | Typed | Key | Choose | Pause | Quit
Event: TypeAlias = Input | Press | Release  # what a prompt hears
