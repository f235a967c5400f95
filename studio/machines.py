"""The sounds of a job: the engine, the blade in each kind of grass, and what it hits."""

from collections.abc import Mapping
from random import Random

import numpy as np

from studio.waves import RATE, Part, Samples, bend, clock, looped, mix, noise, ringing, swell, tone

_FIRINGS_PER_SECOND = 50
_CUT_SECONDS = 3


def _engine(exhaust: Mapping[float, float], roughness: float) -> Samples:
    """One cylinder: a ringing exhaust pulse each firing, never quite even, over the blade's air."""
    chance, pulse = Random(5), ringing(0.06, exhaust, 85)
    puff = 0.2 * swell(noise(0.015, 180, 1500), 0.1)
    parts: list[Part] = [(0, 0.025, noise(2, 70, 500))]
    for firing in range(2 * _FIRINGS_PER_SECOND):
        start = (firing + chance.uniform(0, 0.05)) / _FIRINGS_PER_SECOND
        gain = 1 - roughness * (firing % 2 * 0.6 + chance.random() * 0.4)
        parts += [(start, gain, pulse), (start, gain * roughness * 1.5, puff)]
    return looped(2, mix(parts))


def _cut(band: tuple[int, int], snip: float, each_second: int, hiss: float) -> Samples:
    """Snips of `snip` seconds in a band of frequencies, over a hiss an octave lower."""
    chance, (low, high) = Random(7), band
    snips = [swell(noise(snip, low, high, seed), 0.1) for seed in range(16)]
    parts = [
        (chance.uniform(0, _CUT_SECONDS), chance.random() ** 2, chance.choice(snips))
        for _ in range(each_second * _CUT_SECONDS)
    ]
    return looped(_CUT_SECONDS, mix([(0, hiss, noise(_CUT_SECONDS, low / 2, high / 2)), *parts]))


def _cord() -> Samples:
    """The ratchet speeding up, then three coughs of compression."""
    click, cough = ringing(0.01, {1900: 1, 2700: 0.6}, 500), ringing(0.1, {85: 1, 170: 0.5}, 40)
    parts = [(0.26 * (i / 20) ** 0.7, 0.3, click) for i in range(20)]
    parts += [(0.2 + i * (0.08 + i * 0.012), 1 - i * 0.25, cough) for i in range(3)]
    return mix([(0, 0.16, swell(noise(0.32, 400, 2200), 0.7)), *parts])


def _bell() -> Samples:
    """Three strokes. A church bell's partials make a minor third."""
    stroke = ringing(2.6, {147: 0.6, 294: 1, 350: 0.7, 441: 0.3, 588: 0.6, 882: 0.2}, 2.2)
    return mix((i * 1.3, 1, stroke) for i in range(3))


def _plane() -> Samples:
    """A propeller going by: its note drops as it passes."""
    drone = tone(96 - 14 * np.tanh((clock(8) - 5) * 1.2), {n: 0.3 / n for n in range(1, 6)})
    return swell(drone + 0.12 * noise(8, 70, 600), 0.6)


def cutting_loops() -> dict[str, Samples]:
    return {
        "cut_fine": _cut((2500, 7500), 0.008, 420, 0.45),
        "cut_thick": _cut((500, 2400), 0.022, 210, 0.4),
        "cut_wet": _cut((220, 1000), 0.06, 46, 0.2),
        "cut_stalks": _cut((900, 2600), 0.006, 110, 0.1),
        "cut_leaves": _cut((2200, 6000), 0.004, 240, 0.06),
    }


def machine_loops() -> dict[str, Samples]:
    return {
        "engine": _engine({100: 1, 205: 0.55, 415: 0.22}, 0.18),
        "engine_labouring": _engine({82: 1, 165: 0.8, 310: 0.55, 640: 0.2}, 0.55),
        "ears": tone(np.ones(RATE), {3520: 1, 3523: 0.3}),
        "air": noise(3, 300, 2400),
    }


def machine_sounds() -> dict[str, Samples]:
    knock = 0.4 * swell(noise(0.04, 180, 5000), 0.05)
    metal = ringing(0.6, {410: 1, 1130: 0.8, 1790: 0.6, 2930: 0.35}, 11)
    spray = 0.3 * swell(noise(1.3, 1000, 5500), 0.04) * bend(1.3, 1, 0.8)
    return {
        "cord": _cord(),
        "clank": mix([(0, 1, metal), (0, 3, knock)]),
        "ping": mix([(0, 1, ringing(0.25, {2150: 1, 3400: 0.5}, 26)), (0, 2, knock)]),
        "dent": mix([(0, 1, ringing(0.4, {140: 1, 233: 0.7, 520: 0.4}, 16)), (0, 2, knock)]),
        "splash": mix([(0, 1, spray), (0, 2, knock)]),
        "bell": _bell(),
        "plane": _plane(),
        "rustle": swell(noise(0.9, 220, 1400), 0.3),
    }
