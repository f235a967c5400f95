"""What is heard round a garden, as loops. Their lengths differ, so two never repeat together."""

from collections.abc import Callable
from functools import partial
from random import Random

import numpy as np

from studio import creatures
from studio.waves import (
    RATE,
    Samples,
    bend,
    gusts,
    hertz,
    in_a_room,
    looped,
    mix,
    noise,
    panned,
    ringing,
    run,
    swell,
    tone,
)

Call = Callable[[Random], Samples]


def _calls(seconds: int, call: Call, count: int) -> Samples:
    """`count` calls from near and far on every side, roughly evenly spread."""
    random = Random(call.__name__)
    parts = (
        (
            (index + random.uniform(0, 0.8)) * seconds / count,
            random.uniform(0.35, 1),
            panned(call(random), random.uniform(-0.8, 0.8)),
        )
        for index in range(count)
    )
    loop = looped(seconds, in_a_room(mix(parts), 1.1, 0.3))
    # Lossy encoding leaves a faint click in a note that crosses the join, so join in a lull.
    tenths = np.abs(loop).reshape(seconds * 10, -1).max(axis=1)
    return np.roll(loop, -round((int(tenths.argmin()) + 0.5) * RATE / 10), axis=0)


def _rush(seconds: int, band: tuple[int, int], pace: float, depth: float) -> Samples:
    """Air or water, rising and falling."""
    sides = [noise(seconds, *band, seed) * gusts(seconds, pace, depth / 3, seed) for seed in (1, 2)]
    return np.stack([side * gusts(seconds, pace, depth, seconds) for side in sides], axis=1)


def _drop(random: Random) -> Samples:
    """A bubble's note rises as it bursts."""
    pitch = 500 * 5 ** random.random()
    return swell(tone(bend(random.uniform(0.015, 0.05), pitch, pitch * 1.5), {1: 1}), 0.08)


def _patter(random: Random) -> Samples:
    return swell(noise(0.006, 900, 4000, random.getrandbits(8)), 0.1)


def _car(random: Random) -> Samples:
    seconds = random.uniform(6, 9)
    motor = tone(bend(seconds, 74, 74, 72, 62, 61), {1: 0.3, 2: 0.3, 3: 0.15})
    return swell(noise(seconds, 120, 700, random.getrandbits(8)) + motor, 0.5) * bend(
        seconds, 0, 1, 0
    )


def _wind_chime(random: Random) -> Samples:
    """Tubes in a pentatonic scale, whose overtones are those of a free bar."""
    pitches = [hertz(random.choice((79, 81, 84, 86, 88, 91))) for _ in range(random.randint(2, 6))]
    tubes = [ringing(3, {pitch: 1, pitch * 2.76: 0.25}, 1.7) for pitch in pitches]
    return mix((random.uniform(0, 2.2), random.uniform(0.3, 1), tube) for tube in tubes)


def _tower_clock(random: Random) -> Samples:
    """A far-off clock's quarter."""
    pitches = [hertz(note) for note in random.sample((55, 60, 62, 64), 4)]
    bells = (ringing(5, {p / 2: 0.3, p: 1, p * 1.2: 0.3, p * 2: 0.4}, 1.1) for p in pitches)
    return run(bells, 1.1)


AMBIENCE: dict[str, Callable[[], Samples]] = {
    "songbirds": partial(_calls, 47, creatures.songbird, 15),
    "skylark": partial(_calls, 37, creatures.skylark, 5),
    "pigeons": partial(_calls, 43, creatures.pigeon, 3),
    "rooks": partial(_calls, 41, creatures.rook, 7),
    "ducks": partial(_calls, 44, creatures.duck, 4),
    "hens": partial(_calls, 38, creatures.hen, 7),
    "sheep": partial(_calls, 53, creatures.sheep, 6),
    "frogs": partial(_calls, 31, creatures.frog, 9),
    "crickets": partial(_calls, 23, creatures.cricket, 8),
    "bees": partial(_calls, 29, creatures.bee, 7),
    "chimes": partial(_calls, 39, _wind_chime, 5),
    "clock": partial(_calls, 83, _tower_clock, 1),
    "street": lambda: _calls(49, _car, 3) + 0.03 * _rush(49, (60, 300), 0.2, 0.2),
    "trees": partial(_rush, 27, (900, 3800), 0.3, 0.45),
    "lake": lambda: 0.12 * _rush(26, (180, 750), 0.8, 0.55) + 0.5 * _calls(26, _drop, 45),
    "fountain": lambda: 0.12 * _rush(13, (900, 4200), 5, 0.1) + _calls(13, _drop, 800),
    "rain": lambda: 0.22 * _rush(17, (700, 5000), 0.3, 0.1) + _calls(17, _patter, 700),
    "wind": partial(_rush, 33, (140, 520), 0.35, 0.5),
}
