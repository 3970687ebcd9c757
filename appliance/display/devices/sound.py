"""Short sounds, made from sine waves and noise. Having no sound card is no error."""

import math
import random
import threading
from array import array
from collections.abc import Iterable

import pygame

from appliance.display.devices.sound_output import AUTO, RATE, SoundOutput
from appliance.table.ahead.loader import Loader
from appliance.table.view import Cue

_NOISE = 0.0  # in place of a pitch

# Each note is a pitch in hertz and a length in seconds.
_TUNES: dict[Cue, tuple[tuple[float, float], ...]] = {
    "tap": ((880, 0.03),),
    "choose": ((660, 0.04), (990, 0.07)),
    "join": ((523, 0.07), (784, 0.14)),
    "deal": ((_NOISE, 0.04), (_NOISE, 0.05)),
    "ask": ((587, 0.08), (587, 0.14)),
    "tick": ((1320, 0.025),),
    "right": ((523, 0.08), (659, 0.08), (784, 0.08), (1047, 0.25)),
    "wrong": ((233, 0.14), (175, 0.3)),
    "go": ((1175, 0.2),),
    "stole": ((784, 0.05), (988, 0.05), (1319, 0.2)),
    "locked": ((131, 0.12),),
    "raid": ((392, 0.06), (494, 0.06), (622, 0.06), (784, 0.06), (622, 0.18)),
    "bell": ((1568, 0.35), (1568, 0.7)),
    "win": ((523, 0.12), (659, 0.12), (784, 0.12), (1047, 0.24), (784, 0.12), (1047, 0.6)),
    "dice": ((_NOISE, 0.04), (_NOISE, 0.06), (_NOISE, 0.04), (_NOISE, 0.09), (_NOISE, 0.05)),
    "cannon": ((_NOISE, 0.12), (65, 0.45)),
    "coins": ((1976, 0.05), (2637, 0.05), (1976, 0.05), (2637, 0.18)),
}


def probe(wanted: str = AUTO) -> tuple[bool, str]:
    """Open the sound card that the game would, and say how that went."""
    output = SoundOutput()
    output.use(wanted)
    return output.as_wanted, output.report


def samples(cue: Cue) -> "array[int]":
    rng, wave = random.Random(0), array("h")
    for pitch, seconds in _TUNES[cue]:
        count = round(seconds * RATE)
        for index in range(count):
            turn = math.tau * pitch * index / RATE
            level = math.sin(turn) + 0.3 * math.sin(3 * turn) if pitch else rng.uniform(-0.6, 0.6)
            envelope = min(1, index / 60) * (1 - index / count) ** 1.5
            wave.append(round(14_000 * level * envelope))
    return wave


class Speaker:
    """It opens no card until `output` is told which, or there is something to play."""

    def __init__(self) -> None:
        self.output = SoundOutput()
        self._waves: dict[Cue, bytes] = {}
        self._begun = False

    def load_ahead(self, loader: Loader) -> None:
        """Have the loader make the sounds. Otherwise a thread makes them when the first is played."""
        self._begun = loader.ahead
        loader.want(self._synthesise)

    def play(self, cues: Iterable[Cue], volume: float) -> None:
        if not self.output.report:
            self.output.use(AUTO)
        if not self.output.working:
            return
        if not self._begun:
            self._begun = True
            threading.Thread(target=self._synthesise, name="sounds", daemon=True).start()
        for cue in set(cues):
            if volume and cue in self._waves:
                sound = pygame.mixer.Sound(buffer=self._waves[cue])
                sound.set_volume(volume)
                sound.play()

    def _synthesise(self) -> None:
        for cue in _TUNES:
            self._waves[cue] = samples(cue).tobytes()
