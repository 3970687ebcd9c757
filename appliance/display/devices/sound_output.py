"""Keeps the mixer open on the right sound card, and says which that is."""

import logging
import os
import re
import threading
from pathlib import Path

import pygame

from appliance.display.devices.library_messages import library_messages_hidden
from appliance.display.devices.sound_cards import Kind, SoundCard, sound_cards

log = logging.getLogger(__name__)

RATE = 22_050
AUTO = "auto"
ALSA_SETTINGS = Path("/etc/asound.conf")
LOOK_EVERY = 2.0  # seconds between looks for a speaker that has been plugged in or pulled out
TRIES = 3
PATIENCE = 0.5  # seconds for which a look waits for the old card to close


class SoundOutput:
    """`wanted` is always the setting: "auto", or a card's id."""

    def __init__(self) -> None:
        self.working = False
        self.as_wanted = False  # false if it had to make do with another card, or none
        self.report = ""
        self._opened_for: tuple[str, list[SoundCard]] | None = None
        self._next_look = 0.0
        self._tries = 0
        self._refused = False
        self._closing: threading.Thread | None = None

    def choices(self) -> dict[str, str]:
        """Each card's name by its id. There are none where the desktop does the choosing."""
        if self.working and pygame.mixer.get_driver() != "alsa":
            return {}
        return {card.id: card.name for card in sound_cards() if card.kind != Kind.EMPTY_HDMI}

    def lost(self) -> None:
        """A speaker that was pulled out must be opened afresh, even if it is back before the next look."""
        self._opened_for = None

    def follow(self, wanted: str, now: float) -> None:
        """Cheap enough to call on every pass."""
        if now >= self._next_look:
            self._next_look = now + LOOK_EVERY
            self.use(wanted)

    def use(self, wanted: str) -> str:
        """Open the best card, if anything has changed since the last time. Returns the report."""
        cards = sound_cards()
        if (wanted, cards) != self._opened_for:
            self._opened_for, self._tries = (wanted, cards), 0
        # A card is listed a moment before udev lets anyone open it, so a refusal is not final at once.
        if (self._tries == 0 or (self._refused and self._tries < TRIES)) and self._has_closed():
            self._tries += 1
            self._open_best(wanted, cards)
            log.info(self.report)
        return self.report

    def _has_closed(self) -> bool:
        """Closing waits for a thread of SDL's that runs only when nothing else does, so the loop must not."""
        if self.working:
            self.working = self.as_wanted = False
            self.report = "Changing the speaker."
            self._closing = threading.Thread(target=pygame.mixer.quit, name="closing the speaker")
            self._closing.start()
        if self._closing:
            self._closing.join(PATIENCE)
        return not (self._closing and self._closing.is_alive())

    def _open_best(self, wanted: str, cards: list[SoundCard]) -> None:
        cause, self._refused = "", False
        for card in _in_order(wanted, cards):
            if failure := _open(card):
                self._refused |= card is not None
                cause = cause or (f"{card} would not open: {failure}" if card else failure)
            elif (driver := pygame.mixer.get_driver()) != "alsa":
                return self._opened(f"the computer’s usual speaker ({driver})", as_wanted=True)
            elif card is None and cards and not _default_was_chosen():
                cause = cause or "no speaker is plugged in"  # ALSA has settled for an empty HDMI port
            elif wanted.lower() in (AUTO, card.id.lower() if card else AUTO):
                return self._opened(str(card or "ALSA’s default device"), as_wanted=True)
            else:
                lost = f'The speaker "{wanted}" is missing or busy. Choose again under The box, Speaker.'
                return self._opened(str(card or "ALSA’s default device"), as_wanted=False, note=lost)
        _close()
        self.working = self.as_wanted = False
        self.report = (
            f"No sound ({cause}). The games play without. Plug in a speaker, or join the audio group."
        )
        return None

    def _opened(self, name: str, *, as_wanted: bool, note: str = "") -> None:
        self.working, self.as_wanted = True, as_wanted
        self.report = f"Sound plays through {name}. {note}".strip()


def _in_order(wanted: str, cards: list[SoundCard]) -> list[SoundCard | None]:
    """What to try. None stands for the system's default."""
    named = [card for card in cards if card.id.lower() == wanted.lower()]
    others = [card for card in cards if card not in named and card.kind != Kind.EMPTY_HDMI]
    return [*named, None, *others] if _default_was_chosen() else [*named, *others, None]


def _default_was_chosen() -> bool:
    """Whether the computer's owner has told ALSA where sound should go."""
    try:
        settings = ALSA_SETTINGS.read_text("utf-8", errors="replace")
    except OSError:
        settings = ""
    return "AUDIODEV" in os.environ or bool(re.search(r"(?m)^\s*(defaults\.pcm\.|pcm\.!default)", settings))


def _open(card: SoundCard | None) -> str:
    """Returns why it would not open, or nothing. Only SDL's ALSA driver heeds AUDIODEV."""
    _close()
    before = os.environ.get("AUDIODEV")
    try:
        if card:
            os.environ["AUDIODEV"] = card.device
        with library_messages_hidden():
            pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
    except (pygame.error, NotImplementedError, OSError) as error:
        return str(error) or type(error).__name__
    finally:
        os.environ.pop("AUDIODEV", None)
        if before is not None:
            os.environ["AUDIODEV"] = before
    return ""


def _close() -> None:
    if pygame.mixer:  # false where pygame was built without it
        with library_messages_hidden():
            pygame.mixer.quit()
