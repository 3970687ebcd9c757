"""Linux's sound cards, in the order in which somebody is likely to be listening to them.

ALSA's own default is the headphone jack on a Pi 4, and on a Pi 5 an HDMI port that may be empty.
"""

import re
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

ASOUND = Path("/proc/asound")
CONNECTORS = Path("/sys/class/drm")

# A card's first line, such as " 1 [vc4hdmi0       ]: vc4-hdmi - vc4-hdmi-0".
_CARD = re.compile(r"^ *(\d+) \[(\S+) *\]: (.*?) - (.*)$", re.MULTILINE)


class Kind(IntEnum):
    USB = 1
    ADDED = 2  # a board on the header, or a PC's own card
    HDMI = 3
    JACK = 4
    EMPTY_HDMI = 5


@dataclass(frozen=True)
class SoundCard:
    id: str  # unlike the number, the same after a restart
    number: int
    kind: Kind
    name: str

    @property
    def device(self) -> str:
        """`hw:` names fail on HDMI, and `default:` ones once a file has redefined the default."""
        return f"sysdefault:CARD={self.id}"

    def is_open(self) -> bool:
        """Whether some program is playing through it."""
        states = (ASOUND / f"card{self.number}").glob("pcm*p/sub*/status")
        return any(_read(state).startswith("state:") for state in states)

    def __str__(self) -> str:
        return f"{self.name} ({self.id})"


def sound_cards() -> list[SoundCard]:
    """Those that can play, best first. There are none on Windows or macOS."""
    cards = [
        _card(int(number), card_id, driver, name.strip())
        for number, card_id, driver, name in _CARD.findall(_read(ASOUND / "cards"))
        if any((ASOUND / f"card{number}").glob("pcm*p"))  # a webcam is a card too
    ]
    return sorted(cards, key=lambda card: (card.kind, card.id))


def _card(number: int, card_id: str, driver: str, name: str) -> SoundCard:
    if driver == "USB-Audio":
        return SoundCard(card_id, number, Kind.USB, name if "USB" in name else f"USB: {name}")
    if hdmi := re.fullmatch(r"vc4hdmi(\d?)", card_id):
        port = int(hdmi[1] or 0)  # as printed on the board; the kernel's connectors count from 1
        states = CONNECTORS.glob(f"card*-HDMI-A-{port + 1}/status")
        if any(_read(state).strip() == "connected" for state in states):
            return SoundCard(card_id, number, Kind.HDMI, f"Screen on HDMI {port}")
        return SoundCard(card_id, number, Kind.EMPTY_HDMI, f"HDMI {port}, with no screen")
    if card_id == "Headphones":
        return SoundCard(card_id, number, Kind.JACK, "Headphone jack")
    return SoundCard(card_id, number, Kind.ADDED, name)


def _read(path: Path) -> str:
    try:
        return path.read_text("utf-8", errors="replace")
    except OSError:
        return ""
