"""Performs a score: a file of `scores` that holds tunes, and a form that says who plays what."""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np

from studio.instruments import BAND, sound_of
from studio.notation import Note, read_tune
from studio.parts import PARTS
from studio.waves import RATE, Part, Samples, in_a_room, mix, panned, shaped

SCORES = Path(__file__).with_name("scores")
_SLOWING_BARS, _SLOWEST = 3, 1.35
_LOOSENESS = 0.007  # seconds by which a player is early or late


class Score:
    def __init__(self, path: Path) -> None:
        written = tomllib.loads(path.read_text("utf-8"))
        self._name = path.stem
        self._bar: int = written["eighths"]
        self._eighth: float = 30 / written["tempo"]
        self._swing: float = written.get("swing", 0.0)
        self._room: float = written.get("room", 1.8)
        self._form: list[dict[str, str]] = written["form"]
        self.tunes = {name: read_tune(self._bar, **tune) for name, tune in written["tunes"].items()}

    def perform(self) -> Samples:
        length = sum(self.tunes[section["tune"]].length for section in self._form)
        times, random = self._times(length), Random(self._name)
        tracks: dict[str, list[Part]] = {}
        for player, note in self._notes():
            start, end = np.interp([note.start, note.start + note.length], range(length + 1), times)
            stress = 1.0 if note.start % self._bar == 0 else 0.88
            # Each phrase of four bars swells towards its middle.
            phrasing = 0.86 + 0.14 * np.sin(np.pi * (note.start / self._bar % 4) / 4)
            gain = BAND[player].gain * note.force * stress * phrasing * random.uniform(0.92, 1.08)
            sound = sound_of(player, note.pitch, round(float(end - start), 2))
            tracks.setdefault(player, []).append(
                (start + random.gauss(0.1, _LOOSENESS), gain, sound)
            )
        band = mix((0, 1, panned(mix(track), BAND[name].side)) for name, track in tracks.items())
        return shaped(in_a_room(band, self._room, 0.38), 1 / RATE, 1.0)

    def _notes(self) -> Iterator[tuple[str, Note]]:
        start = 0
        for section in self._form:
            tune = self.tunes[section["tune"]]
            for player in sorted(section.keys() - {"tune"}):
                for part in section[player].split():
                    for note in PARTS[part](tune):
                        yield player, note._replace(start=start + note.start)
            start += tune.length

    def _times(self, length: int) -> Samples:
        """When each eighth begins, with the swing, and slowing down at the end."""
        steps = np.arange(length)
        slowing = np.interp(steps, [length - _SLOWING_BARS * self._bar, length], [1, _SLOWEST])
        swing = np.where(steps % 2, 1 - self._swing, 1 + self._swing)
        return np.concatenate([[0], np.cumsum(self._eighth * slowing * swing)])
