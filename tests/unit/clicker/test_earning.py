from itertools import pairwise

import pytest

from fairway import Progression, load_tuning
from fairway.game.progression import ProgressionState

EARNED = load_tuning().curves["earned"]


def at(progress, hit_rate=0.7):
    return Progression(EARNED, ProgressionState(progress=progress, hit_rate=hit_rate))


def play(progression, targets, step=0):
    levels = [progression.stage().level]
    for target in targets:
        progression.report(target == "H", step)
        levels.append(progression.stage().level)
    return levels


def test_progress_outruns_the_score_while_most_targets_are_hit():
    progression = Progression(EARNED)
    play(progression, "H" * 20)
    assert progression.score == 20
    assert progression.progress > 2 * 20


def test_a_struggling_player_loses_a_level_but_no_score():
    progression = at(55.0)
    levels = play(progression, "MMH" * 6)
    assert (levels[0], levels[-1], progression.score) == (5, 4, 6)


def test_a_level_does_not_flicker_at_its_threshold():
    levels = play(at(float(EARNED.thresholds[4])), "MHHMHHHMHH" * 4)
    assert sum(a != b for a, b in pairwise(levels)) == 0


@pytest.mark.parametrize(("targets", "along"), [("HHH", 1), ("MMM", -1)])
def test_it_is_held_back_when_it_moves_against_the_director(targets, along):
    def moved(step):
        progression = at(70.0)
        play(progression, targets, step)
        return (progression.progress - 70) * along

    assert 0 < moved(-along) < moved(0) == moved(along)


def test_cushioned_slip_survives_a_save():
    original = at(float(EARNED.thresholds[4]))
    play(original, "MM")
    copy = Progression(EARNED, original.snapshot())
    assert play(copy, "M") == play(original, "M") == [5, 4]
