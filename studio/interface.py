"""The sounds of the menus and the clicker."""

from collections.abc import Mapping

import numpy as np

from studio.waves import Samples, bend, hertz, mix, noise, run, shaped, swell, tone


def _struck(note: float, seconds: float, partials: Mapping[float, float]) -> Samples:
    pitch, share = bend(seconds, hertz(note), hertz(note)), bend(seconds, 0, 1)
    dying = (tone(pitch, {n: gain}) * np.exp(-(3 + n) * share) for n, gain in partials.items())
    return shaped(np.sum(list(dying), axis=0) * (1 - share), 0.003, 0.003)


def _wood(note: float, seconds: float = 0.3) -> Samples:
    return _struck(note, seconds, {1: 1, 4: 0.25})


def _bell(note: float, seconds: float = 0.7) -> Samples:
    return _struck(note, seconds, {1: 1, 2: 0.4, 2.76: 0.2})


def _string(note: float, seconds: float) -> Samples:
    return _struck(note, seconds, {1: 1, 2: 0.45, 3: 0.2, 4: 0.08})


def _glide(start: float, end: float, seconds: float) -> Samples:
    return shaped(tone(bend(seconds, start, end), {1: 1}), 0.002, seconds)


def _hiss(seconds: float, brightest: float) -> Samples:
    return 0.3 * swell(noise(seconds, 100, brightest), 0.02)


def interface_sounds() -> dict[str, tuple[float, Samples]]:
    """Each sound's peak level and samples."""
    ring = run([_bell(88 + 3 * (i % 2), 0.12) for i in range(10)], 0.04)
    shards = [(0.03 * i, 0.3, _bell(90 + i * 7 % 11, 0.25)) for i in range(9)]
    return {
        "click": (0.4, _wood(76, 0.09)),
        "focus": (0.16, _wood(83, 0.05)),
        "back": (0.35, run([_wood(72, 0.08), _wood(67, 0.1)], 0.05)),
        "error": (0.4, run([_string(50, 0.14), _string(47, 0.22)], 0.11)),
        "hit": (0.6, mix([(0, 1, _glide(350, 900, 0.06)), (0.02, 0.9, _wood(79))])),
        "miss": (0.3, _glide(280, 140, 0.22)),
        "thud": (0.45, mix([(0, 1, _glide(150, 60, 0.14)), (0, 0.6, _hiss(0.07, 900))])),
        "tick": (0.35, _wood(72, 0.16)),
        "level_up": (0.6, run([_bell(n) for n in (72, 76, 79, 84)], 0.08)),
        "level_down": (0.35, run([_wood(n, 0.4) for n in (72, 67)], 0.14)),
        "chime": (0.45, run([_bell(79), _bell(86)], 0.1)),
        "success": (0.6, run([_bell(n, 1.0) for n in (67, 72, 76, 79, 76, 79, 84)], 0.12)),
        "coin": (0.4, run([_bell(91, 0.12), _bell(96, 0.45)], 0.07)),
        "phone": (0.4, run([ring, ring], 0.62)),
        "glass": (0.65, mix([(0, 2, _hiss(0.35, 9000)), *shards])),
        "paper": (0.25, run([_hiss(0.07, 3500), _hiss(0.14, 5500)], 0.06)),
        "wrench": (0.4, run([_struck(90, 0.05, {1: 1, 1.47: 0.8, 2.3: 0.6})] * 5, 0.055)),
    }
