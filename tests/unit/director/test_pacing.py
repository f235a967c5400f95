import math
from itertools import groupby, pairwise
from random import Random

import pytest

from fairway.director.pacing import STAIRS, Pacing, PacingSettings
from fairway.errors import UsageError


def pacing(seed=1, **settings):
    return Pacing(PacingSettings(**settings), Random(seed))


def phases(paces):
    return [phase for phase, _ in groupby(pace.phase for pace in paces)]


def resting(seed=1):
    paced = pacing(seed)
    paced.add_stress(1)
    assert phases(paced.advance(13)) == ["fade", "rest"]
    return paced


def test_the_build_up_climbs_and_peaks_in_time_for_a_player_who_is_never_touched():
    paced = pacing()
    climb = [paced.pace, *paced.advance(60)]
    assert phases(climb) == ["build_up", "peak"]
    assert [pace.intensity for pace in climb] == pytest.approx(
        [0.3 + 0.07 * stair for stair in range(STAIRS + 1)]
    )
    assert paced.advance(4) == [("fade", 0), ("rest", 0)]


def test_stress_adds_up_to_the_peak():
    paced = pacing()
    assert [paced.add_stress(0.1) for _ in range(10)] == [[]] * 9 + [[("peak", 1)]]
    assert paced.add_stress(50) == []
    assert paced.stress == 1
    assert paced.seconds_to_change == 4


def test_stress_holds_and_then_falls():
    paced = pacing()
    paced.add_stress(0.5)
    seen = []
    for seconds in (3, 4, 4, 40):
        paced.advance(seconds)
        paced.add_stress(0)
        seen.append(paced.stress)
    assert seen == pytest.approx([0.5, 0.3, 0.1, 0])


def test_the_fade_lasts_for_as_long_as_the_player_is_under_stress():
    paced = pacing()
    paced.add_stress(1)
    for _ in range(100):
        paced.advance(2)
        paced.add_stress(0.01)
    assert paced.pace == ("fade", 0)
    assert paced.seconds_to_change == pytest.approx(3 + 10)


def test_rests_last_from_30_to_45_seconds_and_repeat_with_the_seed():
    lengths = [resting(seed).seconds_to_change for seed in range(200)]
    assert 30 <= min(lengths) < 31
    assert 44 < max(lengths) <= 45
    assert resting(7).seconds_to_change == lengths[7]


def test_only_full_stress_breaks_a_rest_and_a_whole_rest_follows():
    paced = resting()
    paced.advance(20)
    assert paced.add_stress(0.9) == []
    assert paced.add_stress(0.1) == [("fade", 0)]
    assert phases(paced.advance(13)) == ["rest"]
    assert paced.seconds_to_change >= 30


def test_new_settings_apply_to_the_phase_under_way():
    paced = resting()
    paced.advance(10)
    paced.settings = PacingSettings(rest_seconds=5, rest_extra_seconds=0)
    assert paced.advance(0) == [("build_up", 0.3)]
    assert paced.seconds_to_change == pytest.approx(6)


def test_phases_of_no_length_are_still_passed_through():
    paced = pacing(peak_seconds=0, rest_seconds=0, rest_extra_seconds=0, build_up_seconds=1)
    assert phases(paced.advance(1)) == ["build_up", "peak", "fade", "rest", "build_up"]
    assert phases(paced.add_stress(1)) == ["peak", "fade"]


@pytest.mark.parametrize("seed", range(5))
def test_how_time_is_cut_up_changes_nothing(seed):
    random, coarse, fine = Random(seed), pacing(seed), pacing(seed)
    by_leaps, by_frames = [], []
    for _ in range(150):
        frames, stress = random.randrange(2000), random.random() * 0.8
        by_leaps += coarse.advance(frames / 64) + coarse.add_stress(stress)
        for _ in range(frames // 16):
            by_frames += fine.advance(16 / 64)
        by_frames += fine.advance(frames % 16 / 64) + fine.add_stress(stress)
    assert by_leaps == by_frames
    cycle = {("build_up", "peak"), ("peak", "fade"), ("fade", "rest"), ("rest", "build_up")}
    assert cycle <= set(pairwise(phases(by_leaps))) <= cycle | {("rest", "fade")}


@pytest.mark.parametrize("amount", [-0.1, math.nan, math.inf])
def test_stress_that_is_no_amount_is_refused(amount):
    paced = pacing()
    with pytest.raises(UsageError, match="stress must be 0 or more"):
        paced.add_stress(amount)
    assert paced.stress == 0
