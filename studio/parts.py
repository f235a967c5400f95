"""What a player can do with a tune: take its melody, or accompany it in one of several ways."""

from collections.abc import Callable, Iterator

from studio.notation import Note, Tune

_BASS, _TENOR, _ALTO = 38, 45, 55  # the lowest note of each register


def melody(tune: Tune) -> Iterator[Note]:
    yield from tune.melody


def low_melody(tune: Tune) -> Iterator[Note]:
    for note in tune.melody:
        yield note._replace(pitch=note.pitch - 12)


def second(tune: Tune) -> Iterator[Note]:
    """Under each long note of the melody, the chord's nearest tone a third or more below."""
    for note in tune.melody:
        if note.length > 1:
            pitch = tune.chord_at(note.start).pitches(note.pitch - 14)[-1]
            yield note._replace(pitch=pitch, force=0.45)


def picked(tune: Tune) -> Iterator[Note]:
    """Up the chord and down again, in eighths."""
    for chord in tune.chords:
        upper = chord.pitches(_ALTO + 2)
        climb = [chord.root(_TENOR), *upper[:3], upper[1], upper[0], upper[2], upper[1]]
        for step in range(chord.length):
            ring = min(3, chord.length - step)
            yield Note(chord.start + step, ring, climb[step], 0.3 if step else 0.42)


def rocking(tune: Tune) -> Iterator[Note]:
    """The root, the fifth and the tenth, in quarters, left to ring."""
    for chord in tune.chords:
        root = chord.root(_BASS + 3)
        third = (chord.tones[1] - chord.tones[0]) % 12
        climb = [root, root + 7, root + 12 + third, root + 12]
        for step in range(0, chord.length, 2):
            yield Note(chord.start + step, chord.length - step, climb[step // 2], 0.38)


def waltz(tune: Tune) -> Iterator[Note]:
    return _strums(tune, (2, 4))


def jig(tune: Tune) -> Iterator[Note]:
    return _strums(tune, (0, 2, 3, 5))


def offbeat(tune: Tune) -> Iterator[Note]:
    return _strums(tune, (2, 6))


def lilt(tune: Tune) -> Iterator[Note]:
    return _strums(tune, (0, 3, 6))


def held(tune: Tune) -> Iterator[Note]:
    for chord in tune.chords:
        for pitch in chord.pitches(_ALTO):
            yield Note(chord.start, chord.length, pitch, 0.2)


def rolled(tune: Tune) -> Iterator[Note]:
    """Each chord once, spread from its root upwards."""
    for chord in tune.chords:
        for place, pitch in enumerate([chord.root(_TENOR), *chord.pitches(_ALTO + 2)]):
            yield Note(chord.start + place / 6, chord.length, pitch, 0.3)


def roots(tune: Tune) -> Iterator[Note]:
    for chord in tune.chords:
        yield Note(chord.start, chord.length, chord.root(_BASS), 0.6)


def two_step(tune: Tune) -> Iterator[Note]:
    """The root on the bar, and the fifth half-way through it."""
    half = tune.bar // 2
    for chord in tune.chords:
        for step in range(0, chord.length, half):
            pitch = _BASS + (chord.tones[2 if step else 0] - _BASS) % 12
            yield Note(chord.start + step, half - 1, pitch, 0.5 if step else 0.62)


def pulse(tune: Tune) -> Iterator[Note]:
    for step in range(tune.length):
        yield Note(step, 1, step % 4, 0.5 if step % (tune.bar // 2) else 1.0)


def _strums(tune: Tune, beats: tuple[int, ...]) -> Iterator[Note]:
    for time in range(tune.length):
        if time % tune.bar in beats:
            for place, pitch in enumerate(tune.chord_at(time).pitches(_ALTO)):
                yield Note(time + place / 25, 1, pitch, 0.24)


_MELODIES = (melody, low_melody, second)
_BACKINGS = (picked, rocking, waltz, jig, offbeat, lilt, held, rolled, roots, two_step, pulse)
PARTS: dict[str, Callable[[Tune], Iterator[Note]]] = {
    part.__name__: part for part in (*_MELODIES, *_BACKINGS)
}
