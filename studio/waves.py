"""The raw material of every sound: noise, tones, envelopes and mixing."""

from collections.abc import Iterable, Mapping

import numpy as np
from numpy.typing import NDArray
from scipy.signal import oaconvolve

RATE = 32000

# One value a sample, or for stereo a row of two.
Samples = NDArray[np.float64]
# A start in seconds, a gain, and the sound.
Part = tuple[float, float, Samples]


def clock(seconds: float) -> Samples:
    """The time of each sample."""
    return np.arange(round(seconds * RATE)) / RATE


def hertz(note: float) -> float:
    """The frequency of a MIDI note number."""
    return float(440 * 2 ** ((note - 69) / 12))


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Samples:
    """Noise between two frequencies, of unit power. Its end joins its start."""
    count = round(seconds * RATE)
    frequencies = np.fft.rfftfreq(count, 1 / RATE)
    band = (frequencies / np.hypot(frequencies, low)) ** 2 / (1 + (frequencies / high) ** 2)
    samples = np.fft.irfft(
        np.fft.rfft(np.random.default_rng(seed).normal(size=count)) * band, count
    )
    return samples / float(samples.std())


def gusts(seconds: float, pace: float, depth: float, seed: int) -> Samples:
    """A gain that wanders round 1, about `pace` times a second. Its end joins its start."""
    count = round(seconds * RATE)
    spectrum = np.random.default_rng(seed).normal(size=(round(seconds * pace), 2)) @ [1, 1j]
    wander = np.fft.irfft([0, *spectrum], count)
    return np.exp(depth * wander / float(wander.std()))


def tone(frequencies: Samples, partials: Mapping[float, float]) -> Samples:
    """A pitch that follows `frequencies`. `partials` maps each multiple of it to a loudness."""
    phase = 2 * np.pi * np.cumsum(frequencies) / RATE
    total = np.zeros(len(phase))
    for ratio, gain in partials.items():
        if ratio * frequencies.max() < 0.45 * RATE:
            total += gain * np.sin(ratio * phase)
    return total


def bend(seconds: float, *points: float) -> Samples:
    """A line through evenly spaced values."""
    time = clock(seconds)
    return np.interp(time, np.linspace(0, seconds, len(points)), points)


def ringing(seconds: float, partials: Mapping[float, float], decay: float) -> Samples:
    """Something struck. `partials` maps each frequency to a loudness."""
    time = clock(seconds)
    return shaped(tone(np.ones(len(time)), partials) * np.exp(-decay * time), 0.0005, seconds / 4)


def shaped(samples: Samples, attack: float, release: float) -> Samples:
    """Fades in and out over so many seconds, so that neither end clicks."""
    time = np.arange(len(samples)) / RATE
    gain = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1) ** 2
    return np.asarray((samples.T * gain).T)


def swell(samples: Samples, peak: float) -> Samples:
    """Rises until `peak`, a share of the length, then dies away."""
    seconds = len(samples) / RATE
    return shaped(samples, seconds * peak, seconds * (1 - peak))


def panned(samples: Samples, side: float) -> Samples:
    """Stereo, from -1 on the left to 1 on the right, at equal power."""
    angle = (side + 1) * np.pi / 4
    return np.outer(samples, [np.cos(angle), np.sin(angle)])


def mix(parts: Iterable[Part]) -> Samples:
    placed = [(max(round(start * RATE), 0), gain, samples) for start, gain, samples in parts]
    count = max(at + len(samples) for at, _, samples in placed)
    total = np.zeros((count, *placed[0][2].shape[1:]))
    for at, gain, samples in placed:
        total[at : at + len(samples)] += gain * samples
    return total


def run(sounds: Iterable[Samples], gap: float) -> Samples:
    """One sound after another, starting `gap` seconds apart."""
    return mix((index * gap, 1, sound) for index, sound in enumerate(sounds))


def looped(seconds: float, samples: Samples) -> Samples:
    """What runs past the end is heard at the start, so the loop has no seam."""
    count = round(seconds * RATE)
    total = np.zeros((count, *samples.shape[1:]))
    for start in range(0, len(samples), count):
        lap = samples[start : start + count]
        total[: len(lap)] += lap
    return total


def in_a_room(stereo: Samples, seconds: float, wetness: float) -> Samples:
    """Adds an echo that falls by 60 dB in so many seconds."""
    fall = 10 ** (-3 * clock(seconds) / seconds)
    echo = np.stack([noise(seconds, 220, 3200, seed) * fall for seed in (1, 2)], axis=1)
    echo = shaped(echo, 0.03, 0.1) / np.sqrt((echo**2).sum(axis=0))
    return mix([(0, 1, stereo), (0.015, wetness, oaconvolve(stereo, echo, axes=0))])
