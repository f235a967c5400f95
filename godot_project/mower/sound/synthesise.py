"""Write the mower's sounds beside this file: `python3 godot_project/mower/sound/synthesise.py`."""

import math
import random
import struct
import wave
from pathlib import Path

RATE = 22050
FIRINGS_PER_SECOND = 50

Samples = list[float]


def noise(seconds: float, low: float, high: float) -> Samples:
    """Noise between two one-pole filters, whose coefficients run from 0 (dull) to 1 (bright)."""
    source, slow, fast, samples = random.Random(3), 0.0, 0.0, []
    for _ in range(int(seconds * RATE)):
        fast += high * (source.uniform(-1, 1) - fast)
        slow += low * (fast - slow)
        samples.append(fast - slow)
    return samples


def ringing(seconds: float, partials: dict[int, float], decay: float) -> Samples:
    """Something struck. `partials` maps frequency to loudness."""
    return [
        math.exp(-decay * i / RATE)
        * sum(gain * math.sin(math.tau * hertz * i / RATE) for hertz, gain in partials.items())
        for i in range(int(seconds * RATE))
    ]


def swell(samples: Samples, peak: float) -> Samples:
    """Rise until `peak`, a share of the length, then die away."""
    shares = (i / len(samples) for i in range(len(samples)))
    return [
        sample * min(share / peak, ((1 - share) / (1 - peak)) ** 2)
        for sample, share in zip(samples, shares, strict=True)
    ]


def layer(seconds: float, parts: list[tuple[float, float, Samples]]) -> Samples:
    """Add up (start, gain, samples). What runs past the end wraps round, so loops are seamless."""
    total = [0.0] * int(seconds * RATE)
    for start, gain, samples in parts:
        for i, sample in enumerate(samples, int(start * RATE)):
            total[i % len(total)] += gain * sample
    return total


def engine(exhaust: dict[int, float], roughness: float) -> Samples:
    """One cylinder: a ringing exhaust pulse each firing, never quite even, over the blade's air."""
    chance, pulse = random.Random(5), ringing(0.06, exhaust, 85)
    puff = swell(noise(0.015, 0.05, 0.3), 0.1)
    parts = [(0.0, 0.22, noise(2, 0.02, 0.1))]
    for firing in range(2 * FIRINGS_PER_SECOND):
        start = (firing + chance.uniform(0, 0.05)) / FIRINGS_PER_SECOND
        gain = 1 - roughness * (firing % 2 * 0.6 + chance.random() * 0.4)
        parts += [(start, gain, pulse), (start, gain * roughness * 1.5, puff)]
    return layer(2, parts)


def cutting() -> Samples:
    """Hundreds of tiny snips over a hiss."""
    chance, snip = random.Random(7), swell(noise(0.012, 0.3, 0.8), 0.1)
    snips = [(chance.uniform(0, 2), chance.random() ** 2, snip) for _ in range(520)]
    return layer(2, [(0, 0.45, noise(2, 0.12, 0.45)), *snips])


def cord() -> Samples:
    """The ratchet speeding up, then three coughs of compression."""
    click, cough = ringing(0.01, {1900: 1, 2700: 0.6}, 500), ringing(0.1, {85: 1, 170: 0.5}, 40)
    parts = [(0.26 * (i / 20) ** 0.7, 0.3, click) for i in range(20)]
    parts += [(0.2 + i * (0.08 + i * 0.012), 1 - i * 0.25, cough) for i in range(3)]
    return layer(0.6, [(0, 0.7, swell(noise(0.32, 0.1, 0.4), 0.7)), *parts])


def bell() -> Samples:
    """Three strokes. A church bell's partials make a minor third."""
    stroke = ringing(2.6, {147: 0.6, 294: 1, 350: 0.7, 441: 0.3, 588: 0.6, 882: 0.2}, 2.2)
    return layer(5.2, [(i * 1.3, 1, stroke) for i in range(3)])


def plane() -> Samples:
    """A propeller going by: its note drops as it passes."""
    phase, samples = 0.0, []
    for i, air in enumerate(noise(8, 0.02, 0.12)):
        phase += (96 - 14 * math.tanh((i / RATE - 5) * 1.2)) / RATE
        samples.append(air + sum(math.sin(math.tau * phase * n) / n for n in range(1, 6)) * 0.3)
    return swell(samples, 0.6)


def sounds() -> dict[str, Samples]:
    knock = swell(noise(0.04, 0.05, 0.7), 0.05)
    metal = ringing(0.6, {410: 1, 1130: 0.8, 1790: 0.6, 2930: 0.35}, 11)
    return {
        "engine": engine({100: 1, 205: 0.55, 415: 0.22}, 0.18),
        "engine_labouring": engine({82: 1, 165: 0.8, 310: 0.55, 640: 0.2}, 0.55),
        "cutting": cutting(),
        "ears": ringing(1, {3520: 1, 3523: 0.3}, 0),
        "cord": cord(),
        "clank": layer(0.6, [(0, 1, metal), (0, 3, knock)]),
        "ping": layer(0.25, [(0, 1, ringing(0.25, {2150: 1, 3400: 0.5}, 26)), (0, 2, knock)]),
        "dent": layer(0.4, [(0, 1, ringing(0.4, {140: 1, 233: 0.7, 520: 0.4}, 16)), (0, 2, knock)]),
        "splash": layer(1.3, [(0, 1, swell(noise(1.3, 0.25, 0.7), 0.04)), (0, 2, knock)]),
        "air": noise(3, 0.08, 0.4),
        "bell": bell(),
        "plane": plane(),
        "rustle": swell(noise(0.9, 0.06, 0.25), 0.3),
    }


def main() -> None:
    for name, samples in sounds().items():
        scale = 26000 / max(map(abs, samples))
        with wave.open(str(Path(__file__).with_name(f"{name}.wav")), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"<{len(samples)}h", *(int(s * scale) for s in samples)))


if __name__ == "__main__":
    main()
