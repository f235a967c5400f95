"""The village band. Each instrument turns a note and its length into samples."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from studio.waves import Samples, clock, hertz, noise, shaped, tone


@dataclass(frozen=True)
class Struck:
    """Plucked or hit: its higher partials die sooner, and so do its higher notes."""

    partials: tuple[tuple[float, float], ...]  # a multiple of the pitch, and its loudness
    decay: float  # of middle C's fundamental, by a factor of e in a second
    ring: float  # seconds for which it sounds on after its written length
    attack: float = 0.003
    detune: float = 0.0  # of a second string

    def play(self, note: int, seconds: float) -> Samples:
        time = clock(seconds + self.ring)
        pitch = np.full(len(time), hertz(note))
        decay = self.decay * 2 ** ((note - 60) / 30)
        total = np.zeros(len(time))
        for ratio, gain in self.partials:
            strings = {ratio: gain * 0.7, ratio * (1 + self.detune): gain * 0.3}
            partial = tone(pitch, strings if self.detune else {ratio: gain})
            total += partial * np.exp(-decay * (0.55 + 0.45 * ratio) * time)
        return shaped(total, self.attack, self.ring)


@dataclass(frozen=True)
class Held:
    """Blown or bowed: it holds its note, with a vibrato that comes in late."""

    harmonics: tuple[float, ...]
    attack: float
    release: float
    vibrato: float = 0.0
    breath: float = 0.0
    players: tuple[float, ...] = (0.0,)  # how far out of tune each is

    def play(self, note: int, seconds: float) -> Samples:
        length = seconds + self.release / 2
        time, pitch = clock(length), hertz(note)
        total = self.breath * noise(length, pitch, 3 * pitch, note)
        for index, detune in enumerate(self.players):
            wobble = np.sin(2 * np.pi * (5.1 + 0.37 * index) * time) * np.clip(2 * time - 0.4, 0, 1)
            frequencies = pitch * (1 + detune + self.vibrato * wobble)
            total += tone(frequencies, dict(enumerate(self.harmonics, 1))) / (1 + 2 * index)
        return shaped(total * (0.75 + 0.25 * np.exp(-time)), self.attack, self.release)


@dataclass(frozen=True)
class Shaken:
    def play(self, note: int, _seconds: float) -> Samples:
        return shaped(noise(0.09, 4500, 8000, note), 0.012, 0.078)


@dataclass(frozen=True)
class Instrument:
    voice: Struck | Held | Shaken
    gain: float
    side: float  # where it sits, from -1 on the left


def _string(*gains: float, stiffness: float = 0.0) -> tuple[tuple[float, float], ...]:
    """A stiff string's partials run a little sharp."""
    return tuple((n * (1 + stiffness * n * n), gain) for n, gain in enumerate(gains, 1))


_PIANO = _string(1, 0.5, 0.24, 0.14, 0.07, 0.04, 0.02, stiffness=0.00015)
_GUITAR = _string(1, 0.6, 0.38, 0.17, 0.05, 0.08, 0.06, 0.03)
_BOWED = (1, 0.5, 0.32, 0.2, 0.12, 0.07, 0.04)
_REEDS = (1, 0.45, 0.5, 0.24, 0.2, 0.1, 0.08, 0.04)

BAND = {
    "piano": Instrument(Struck(_PIANO, 1.1, 0.5, 0.005, detune=0.0011), 1.0, -0.1),
    "guitar": Instrument(Struck(_GUITAR, 1.9, 0.45), 0.9, -0.45),
    "harp": Instrument(Struck(_string(1, 0.3, 0.12, 0.04), 1.4, 1.0), 1.0, 0.4),
    "marimba": Instrument(Struck(((1, 1), (4, 0.3), (9.9, 0.05)), 2.6, 0.5, 0.002), 1.35, 0.3),
    "celesta": Instrument(Struck(((1, 1), (2, 0.16), (4.1, 0.12)), 1.0, 1.2, 0.002), 0.85, 0.25),
    "bass": Instrument(Struck(_string(1, 0.6, 0.25, 0.1), 3.2, 0.15, 0.008), 1.0, 0.0),
    "flute": Instrument(Held((1, 0.22, 0.09, 0.02), 0.05, 0.14, 0.004, 0.025), 0.62, 0.15),
    "clarinet": Instrument(Held((1, 0.04, 0.42, 0.05, 0.18, 0, 0.05), 0.04, 0.12, 0.001), 0.6, 0.2),
    "accordion": Instrument(Held(_REEDS, 0.04, 0.1, players=(0, 0.004)), 0.45, 0.3),
    "horn": Instrument(Held((1, 0.62, 0.3, 0.13, 0.05), 0.06, 0.18, 0.002), 0.58, -0.2),
    "strings": Instrument(Held(_BOWED, 0.35, 0.7, 0.003, players=(0, 0.003, -0.004)), 0.45, -0.25),
    "shaker": Instrument(Shaken(), 0.08, 0.55),
}


@cache
def sound_of(instrument: str, note: int, seconds: float) -> Samples:
    return BAND[instrument].voice.play(note, seconds)
