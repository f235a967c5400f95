"""Reads a tune as the scores write it. Time is counted in eighth notes.

A melody is bars between `|`. A note is a name and an octave, or `r` for a rest, and lasts one
eighth unless a length follows: `f#5:3`. Chords are one to a bar, or share it as `C,G7`.
"""

import re
from dataclasses import dataclass
from typing import NamedTuple

_LETTERS = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
_SIGNS = {"": 0, "#": 1, "b": -1}
_QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "sus": (0, 5, 7),
}


class Note(NamedTuple):
    start: float
    length: float
    pitch: int  # a MIDI number
    force: float = 1.0


class Chord(NamedTuple):
    start: int
    length: int
    tones: tuple[int, ...]  # semitones above C, the root first

    def pitches(self, lowest: int) -> list[int]:
        """Each tone once, in the octave from `lowest` up, which keeps chord changes smooth."""
        return sorted(lowest + (tone - lowest) % 12 for tone in self.tones)

    def root(self, lowest: int) -> int:
        return lowest + (self.tones[0] - lowest) % 12


@dataclass(frozen=True)
class Tune:
    bar: int  # eighths in a bar
    chords: list[Chord]
    melody: list[Note]

    @property
    def length(self) -> int:
        return self.chords[-1].start + self.chords[-1].length

    def chord_at(self, time: float) -> Chord:
        return next(chord for chord in reversed(self.chords) if chord.start <= time)


def read_tune(bar: int, chords: str, melody: str = "") -> Tune:
    bars = melody.split("|") if melody else []
    if bars and len(bars) != len(chords.split()):
        raise ValueError(f"{len(bars)} bars of melody over {len(chords.split())} of chords")
    notes = [note for index, text in enumerate(bars) for note in _bar(text, index * bar, bar)]
    return Tune(bar, _chords(chords, bar), notes)


def _bar(text: str, start: int, length: int) -> list[Note]:
    notes, time = [], start
    for word in text.split():
        name, _, eighths = word.partition(":")
        if name != "r":
            pitch = _tone(name[:-1]) + 12 * (int(name[-1]) + 1)
            notes.append(Note(time, int(eighths or 1), pitch))
        time += int(eighths or 1)
    if time - start != length:
        raise ValueError(f"the bar '{text.strip()}' has {time - start} eighths, not {length}")
    return notes


def _chords(text: str, bar: int) -> list[Chord]:
    chords = []
    for index, shared in enumerate(text.split()):
        names = shared.split(",")
        length = bar // len(names)
        for place, name in enumerate(names):
            _, root, quality = re.split(r"^([A-G][#b]?)", name)
            tones = tuple((_tone(root.lower()) + step) % 12 for step in _QUALITIES[quality])
            chords.append(Chord(index * bar + place * length, length, tones))
    return chords


def _tone(name: str) -> int:
    return _LETTERS[name[0]] + _SIGNS[name[1:]]
