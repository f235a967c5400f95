"""One call of each creature that a garden can hear. No two calls are quite alike."""

from random import Random

import numpy as np

from studio.waves import Samples, bend, clock, mix, noise, run, shaped, swell, tone


def _whistle(seconds: float, *pitches: float) -> Samples:
    return swell(tone(bend(seconds, *pitches), {1: 1, 2: 0.06}), 0.35)


def _voice(pitches: Samples, formants: tuple[int, ...], rasp: float, seed: int) -> Samples:
    """A buzz whose harmonics are loudest near the throat's resonances."""
    harmonics = np.arange(1, 24)
    near = [1 / (1 + ((harmonics * pitches.mean() - f) / (0.2 * f)) ** 2) for f in formants]
    jitter = np.resize(noise(1, 20, 150, seed), len(pitches))
    return tone(pitches * (1 + rasp * jitter), dict(enumerate(np.sum(near, axis=0), 1)))


def _in_turn(sounds: list[Samples], gaps: list[float]) -> Samples:
    starts = np.cumsum([0, *gaps])
    return mix((start, 1, sound) for start, sound in zip(starts, sounds, strict=False))


def songbird(random: Random) -> Samples:
    """A few fluted notes, often ending in a trill."""
    home = random.uniform(1900, 3300)
    lengths = [random.uniform(0.07, 0.24) for _ in range(random.randint(3, 7))]
    notes = [_whistle(s, *(home * random.uniform(0.8, 1.3) for _ in range(3))) for s in lengths]
    if random.random() < 0.6:
        notes.append(0.5 * run([_whistle(0.04, home * 1.8, home * 1.3)] * 7, 0.055))
    return _in_turn(notes, [seconds + 0.04 for seconds in lengths])


def skylark(random: Random) -> Samples:
    """An unbroken stream of short figures, each repeated."""
    notes: list[Samples] = []
    for _ in range(random.randint(10, 18)):
        figure = _whistle(0.06, *(random.uniform(2800, 5200) for _ in range(3)))
        notes += [figure] * random.randint(1, 5)
    return shaped(run(notes, 0.078), 1.0, 1.0)


def pigeon(random: Random) -> Samples:
    """The wood pigeon's five coos, with the stress on the second."""
    home, lengths = random.uniform(400, 460), [0.26, 0.55, 0.36, 0.22, 0.26]
    coos = [
        shaped(tone(home * bend(s, 0.9, 1.08, 0.94), {1: 1, 2: 0.14}), 0.07, 0.14) for s in lengths
    ]
    return run([_in_turn(coos, [0.36, 0.66, 0.72, 0.3])] * 2, 2.7)


def rook(random: Random) -> Samples:
    home = random.uniform(290, 380)
    caw = _voice(home * bend(0.36, 0.9, 1.05, 0.8), (1150, 1750), 0.07, random.getrandbits(16))
    return run([shaped(caw, 0.04, 0.16)] * random.randint(1, 3), 0.62)


def duck(random: Random) -> Samples:
    """Quacks that fall and fade."""
    home = random.uniform(210, 250)
    quacks = (
        0.78**n * _voice(home * 0.97**n * bend(0.17, 1, 1.1, 0.85), (1050, 2100), 0.04, n)
        for n in range(random.randint(3, 6))
    )
    return run([shaped(quack, 0.015, 0.08) for quack in quacks], 0.25)


def hen(random: Random) -> Samples:
    home, count = random.uniform(300, 380), random.randint(3, 7)
    cluck = swell(_voice(home * bend(0.08, 1.2, 0.85), (620, 1250), 0.02, 1), 0.15)
    complaint = 0.7 * swell(_voice(home * bend(0.5, 1.2, 1.6, 1.5), (900, 1700), 0.02, 2), 0.5)
    gaps = [random.uniform(0.18, 0.45) for _ in range(count)]
    return _in_turn([cluck] * count + [complaint] * random.randint(0, 1), gaps)


def sheep(random: Random) -> Samples:
    seconds, home = random.uniform(0.7, 1.1), random.uniform(170, 290)
    quaver = np.sin(2 * np.pi * random.uniform(7, 9) * clock(seconds))
    pitches = home * bend(seconds, 0.88, 1.03, 1, 0.92) * (1 + 0.03 * quaver)
    return shaped(_voice(pitches, (760, 1800), 0.015, 3) * (1 + 0.4 * quaver), 0.09, 0.3)


def frog(random: Random) -> Samples:
    home = random.uniform(420, 760)
    click = swell(tone(bend(0.02, home, home * 0.9), {1: 1, 2.4: 0.5}), 0.1)
    croak = swell(run([click] * random.randint(7, 12), 0.027), 0.6)
    return run([croak] * random.randint(2, 4), 0.52)


def cricket(random: Random) -> Samples:
    home = random.uniform(4100, 4800)
    chirp = run([_whistle(0.022, home, home * 0.97)] * 3, 0.033)
    return shaped(run([chirp] * random.randint(8, 16), random.uniform(0.3, 0.42)), 0.8, 0.8)


def bee(random: Random) -> Samples:
    """It comes near, visits a flower or two, and goes."""
    seconds, home = random.uniform(3, 6), random.uniform(170, 240)
    pitches = home * bend(seconds, *(random.uniform(0.92, 1.08) for _ in range(14)))
    nearness = bend(seconds, *(random.uniform(0.3, 1) for _ in range(8)))
    return swell(tone(pitches, {n: n**-1.3 for n in range(1, 11)}) * nearness, 0.45)
