"""Write the game's sounds beside this file: `python3 godot_project/ui/sounds/synthesise.py`."""

import math
import random
import struct
import wave
from collections.abc import Iterable
from pathlib import Path

RATE = 22050
BEAT = 0.75  # seconds

Samples = list[float]


def hertz(note: float) -> float:
    """The frequency of a MIDI note number."""
    return 440 * math.pow(2, (note - 69) / 12)


def struck(note: float, seconds: float, partials: dict[float, float]) -> Samples:
    """A struck note whose higher partials die sooner. `partials` maps ratio to loudness."""
    count = int(seconds * RATE)
    turn = math.tau * hertz(note) / RATE
    return [
        min(i / 60, 1)
        * (1 - i / count)
        * sum(
            gain * math.sin(turn * ratio * i) * math.exp(-(3 + ratio) * i / count)
            for ratio, gain in partials.items()
        )
        for i in range(count)
    ]


def wood(note: float, seconds: float = 0.3) -> Samples:
    return struck(note, seconds, {1: 1, 4: 0.25})


def bell(note: float, seconds: float = 0.7) -> Samples:
    return struck(note, seconds, {1: 1, 2: 0.4, 2.76: 0.2})


def string(note: float, seconds: float) -> Samples:
    return struck(note, seconds, {1: 1, 2: 0.45, 3: 0.2, 4: 0.08})


def glide(start: float, end: float, seconds: float) -> Samples:
    """A sine that slides between two frequencies."""
    count = int(seconds * RATE)
    return [
        math.sin(math.tau * i / RATE * (start + (end - start) * i / count / 2))
        * min(i / 40, 1)
        * (1 - i / count) ** 2
        for i in range(count)
    ]


def hiss(seconds: float, brightness: float) -> Samples:
    """Fading noise through a one-pole low-pass filter."""
    noise, level, count, samples = random.Random(1), 0.0, int(seconds * RATE), []
    for i in range(count):
        level += brightness * (noise.uniform(-1, 1) - level)
        samples.append(level * (1 - i / count) ** 3)
    return samples


def mix(parts: Iterable[tuple[float, float, Samples]], loop_seconds: float = 0) -> Samples:
    """Add up (start, gain, samples). In a loop, what runs past the end wraps to the start."""
    placed = [(int(start * RATE), gain, samples) for start, gain, samples in parts]
    count = int(loop_seconds * RATE) or max(at + len(samples) for at, _, samples in placed)
    total = [0.0] * count
    for at, gain, samples in placed:
        for i, sample in enumerate(samples, at):
            total[i % count] += gain * sample
    return total


def run(notes: Iterable[Samples], gap: float) -> Samples:
    return mix((i * gap, 1, note) for i, note in enumerate(notes))


def music() -> Samples:
    """Twelve slow bars of waltz: picked strings, a wooden tune, and a bird now and then."""
    tonic, minor, fourth, fifth = (48, 55, 64), (45, 57, 64), (41, 57, 60), (43, 55, 62)
    chords = [tonic, minor, fourth, fifth, tonic, minor, fourth, tonic, fourth, tonic, fifth, fifth]
    tune = [
        *(76, 0, 79, 81, 0, 76, 77, 76, 72, 74, 0, 0),
        *(76, 0, 79, 84, 81, 79, 81, 0, 77, 76, 0, 0),
        *(0, 69, 72, 76, 0, 72, 74, 0, 71, 67, 0, 0),
    ]
    picked = [note for chord in chords for note in chord]
    parts = [(i * BEAT, 0.45 if i % 3 else 0.7, string(n, 2.4)) for i, n in enumerate(picked)]
    for i, note in enumerate(tune):
        if note:
            sound = wood(note, 1.5)
            parts += [(i * BEAT, 0.5, sound), ((i + 0.5) * BEAT, 0.1, sound)]
    bird = run([glide(3100, 4200, 0.09), glide(3300, 4400, 0.08), glide(4300, 3000, 0.14)], 0.13)
    parts += [(start, 0.06, bird) for start in (7.6, 16.5, 17.2, 25.4)]
    return mix(parts, len(picked) * BEAT)


def sounds() -> dict[str, tuple[float, Samples]]:
    """Each sound's peak level and samples."""
    ring = run([bell(88 + 3 * (i % 2), 0.12) for i in range(10)], 0.04)
    shards = [(0.03 * i, 0.3, bell(90 + i * 7 % 11, 0.25)) for i in range(9)]
    return {
        "click": (0.4, wood(76, 0.09)),
        "focus": (0.16, wood(83, 0.05)),
        "back": (0.35, run([wood(72, 0.08), wood(67, 0.1)], 0.05)),
        "error": (0.4, run([string(50, 0.14), string(47, 0.22)], 0.11)),
        "hit": (0.6, mix([(0, 1, glide(350, 900, 0.06)), (0.02, 0.9, wood(79))])),
        "miss": (0.3, glide(280, 140, 0.22)),
        "thud": (0.45, mix([(0, 1, glide(150, 60, 0.14)), (0, 1, hiss(0.07, 0.2))])),
        "tick": (0.35, wood(72, 0.16)),
        "level_up": (0.6, run([bell(n) for n in (72, 76, 79, 84)], 0.08)),
        "level_down": (0.35, run([wood(n, 0.4) for n in (72, 67)], 0.14)),
        "chime": (0.45, run([bell(79), bell(86)], 0.1)),
        "success": (0.6, run([bell(n, 1.0) for n in (67, 72, 76, 79, 76, 79, 84)], 0.12)),
        "coin": (0.4, run([bell(91, 0.12), bell(96, 0.45)], 0.07)),
        "phone": (0.4, run([ring, ring], 0.62)),
        "glass": (0.65, mix([(0, 1.4, hiss(0.35, 0.9)), *shards])),
        "paper": (0.25, run([hiss(0.07, 0.5), hiss(0.14, 0.7)], 0.06)),
        "wrench": (0.4, run([struck(90, 0.05, {1: 1, 1.47: 0.8, 2.3: 0.6})] * 5, 0.055)),
        "music": (0.5, music()),
    }


def main() -> None:
    for name, (peak, samples) in sounds().items():
        scale = 32767 * peak / max(map(abs, samples))
        with wave.open(str(Path(__file__).with_name(f"{name}.wav")), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"<{len(samples)}h", *(round(s * scale) for s in samples)))


if __name__ == "__main__":
    main()
