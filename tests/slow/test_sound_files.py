"""Measures the sound files that ship: their length, loudness, peaks and loop seams."""

from pathlib import Path

import numpy as np
import pyloudnorm
import pytest
import soundfile

from studio.music import SCORES, Score
from studio.notation import read_tune

PROJECT = Path(__file__).parents[2] / "godot_project"
EVERY = sorted([*PROJECT.rglob("*.wav"), *PROJECT.rglob("*.ogg")])
MUSIC = [path for path in EVERY if path.parent.name == "music"]
AMBIENCE = [path for path in EVERY if path.parent.name == "ambience"]
CUTS = [path for path in EVERY if path.name.startswith("cut_")]


def is_loop(path):
    options = path.with_name(path.name + ".import").read_text().split()
    return "loop=true" in options or "edit/loop_mode=2" in options


def each(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.stem)


def read(path):
    return soundfile.read(path, always_2d=True, dtype="float32")


def loudness(samples, rate):
    return pyloudnorm.Meter(rate).integrated_loudness(samples)


def seam(samples):
    """How sharply the wave bends where its end meets its start, against the 0.1 s round it."""
    joined = np.concatenate([samples[-1600:], samples[:1600]])
    bends = np.abs(np.diff(joined, 2, axis=0)).max(axis=1)
    return bends[1598:1600].max() / max(np.delete(bends, [1598, 1599]).max(), 1e-3)


def test_every_cue_has_music_and_there_are_twelve_minutes_in_all():
    cues = {path.stem.rpartition("_")[0] for path in MUSIC}
    assert cues == {"title", "kitchen", "spring", "summer", "autumn", "winter", "finale"}
    assert {path.stem for path in MUSIC} == {path.stem for path in SCORES.glob("*.toml")}
    assert sum(soundfile.info(path).duration for path in MUSIC) >= 12 * 60


@each(MUSIC)
def test_a_piece_is_as_loud_as_the_others_never_clips_and_dies_away(path):
    samples, rate = read(path)
    assert loudness(samples, rate) == pytest.approx(-20, abs=1)
    assert np.abs(samples).max() < 0.9
    assert np.abs(samples[: rate // 50]).max() < 0.001
    assert np.abs(samples[-rate // 10 :]).max() < 0.001
    assert not is_loop(path)


@each([path for path in EVERY if path not in MUSIC])
def test_a_sound_never_clips_and_has_no_click_where_it_loops_or_ends(path):
    samples, _ = read(path)
    assert 0.02 < np.abs(samples).max() < 0.9
    if is_loop(path):
        assert seam(samples) < 1.5
    else:
        assert np.abs(samples[[0, -1]]).max() < 0.01


def test_a_loop_that_was_cut_short_is_seen_to_have_a_seam():
    samples, _ = read(PROJECT / "mower/sound/engine.wav")
    assert seam(samples[: np.argmax(samples)]) > 5


@each(AMBIENCE + CUTS)
def test_loops_of_one_kind_are_equally_loud(path):
    assert is_loop(path)
    assert loudness(*read(path)) == pytest.approx(-23 if path in CUTS else -34, abs=2)


def test_wet_grass_sounds_duller_than_thick_and_thick_than_fine():
    def centroid(kind):
        samples, rate = read(PROJECT / f"mower/sound/cut_{kind}.wav")
        power = np.abs(np.fft.rfft(samples[:, 0])) ** 2
        return np.average(np.fft.rfftfreq(len(samples), 1 / rate), weights=power)

    assert 1.5 * centroid("wet") < centroid("thick") < centroid("fine") / 1.5


@each(sorted(SCORES.glob("*.toml")))
def test_a_melody_begins_each_bar_on_a_tone_of_its_chord(path):
    for name, tune in Score(path).tunes.items():
        for note in tune.melody:
            assert note.start % tune.bar or note.pitch % 12 in tune.chord_at(note.start).tones, name


def test_a_bar_of_the_wrong_length_is_named():
    with pytest.raises(ValueError, match="'e5:4 g5' has 5 eighths, not 6"):
        read_tune(6, "C G", "c5:6 | e5:4 g5")
