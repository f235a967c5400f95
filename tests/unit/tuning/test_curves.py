import csv
from itertools import pairwise
from pathlib import Path

import pytest

from fairway import Progression, load_tuning

CURVES = load_tuning().curves
FLOORS = {"visible_ms": 300, "spawn_ms": 500, "size_px": 30}


def test_curves_equal_the_reference_table():
    with Path(__file__).with_name("clicker_curves.csv").open() as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == 1053
    for row in rows:
        stage = CURVES[row.pop("curve")].stage(int(row.pop("score")))
        for field, cell in row.items():
            if cell:
                expected = cell if field == "color" else pytest.approx(float(cell), abs=1e-5)
                assert getattr(stage, field) == expected


def test_all_six_ship():
    assert set(CURVES) == {"classic", "linear", "stepped", "exponential", "logarithmic", "earned"}


@pytest.mark.parametrize("name", CURVES)
@pytest.mark.parametrize("strength", [0.75, 1, 1.21, 50])
def test_floors_hold_on_every_curve_and_after_strength(name, strength):
    for progress in (0, 33, 700, 10**12):
        stage = CURVES[name].stage(progress, strength)
        assert all(getattr(stage, field) >= floor for field, floor in FLOORS.items())


def test_strength_divides_time_gap_and_size_only():
    plain, strong = CURVES["classic"].stage(50), CURVES["classic"].stage(50, 1.1)
    for field in FLOORS:
        assert getattr(strong, field) == pytest.approx(getattr(plain, field) / 1.1)
    assert (strong.level, strong.count, strong.color) == (4, 2, "#FFEB3B")


def test_exponential_doubles_its_speed_every_three_levels():
    curve = CURVES["exponential"]
    first, fourth = curve.stage(0), curve.stage(curve.thresholds[3])
    assert fourth.visible_ms == pytest.approx(first.visible_ms / 2)
    assert fourth.spawn_ms == pytest.approx(first.spawn_ms / 2)


@pytest.mark.parametrize("field", FLOORS)
def test_logarithmic_shrinks_equally_for_each_doubling(field):
    values = [getattr(CURVES["logarithmic"].stage(score), field) for score in (10, 30, 70, 150)]
    falls = [before - after for before, after in pairwise(values)]
    assert falls[0] > 0
    assert falls == pytest.approx([falls[0]] * 3)


def play(name, targets):
    progression = Progression(CURVES[name])
    for hit in targets:
        progression.report(hit)
    return progression


def test_on_a_fixed_curve_progress_is_the_score():
    progression = play("classic", [True, False] * 25)
    assert (progression.score, progression.progress, progression.stage().level) == (25, 25, 3)


def test_earned_runs_ahead_on_hits_and_gives_back_a_level_on_misses():
    ahead = play("earned", [True] * 30)
    struggling = play("earned", [True] * 30 + [False] * 30)
    assert ahead.progress > ahead.score == struggling.score
    assert struggling.stage().level < ahead.stage().level
