"""Faults planted among modelled players, and games without any."""

import math
from collections import Counter
from random import Random
from statistics import fmean

import pytest

from fairway import DirectorSettings
from fairway.playtest.analysis import analyse
from fairway.playtest.flags.spikes import SPIKE
from fairway.playtest.reporting import report_on
from fairway.tuning.loading import parse_tuning
from tests.unit.playtest.playtesters import LEVEL, LEVELS, play, results_of, write_logs

SEEDS = range(5)
RAMP = {name: -1 + place / 4 for place, name in enumerate(LEVELS)}


def report(lines, tuning=None):
    return report_on(results_of(lines), tuning)


def flagged(found, kind):
    return [each.name for each in found.encounters if each.has(kind)]


def named(found, name):
    return next(each for each in found.encounters if each.name == name)


def lines_of(*runs):
    """Each run is a player's `a+ b- b+`: a win at a, then a loss and a win at b."""
    return [
        {"player": str(player), "encounter": word[:-1], "won": word[-1] == "+"}
        for player, run in enumerate(runs)
        for word in run.split()
    ]


def test_the_counts_follow_each_player():
    found = report(lines_of("a+ b- b- b+ c+", "a- a+ b- b-", "a+ b+ b- c-"))
    counts = [
        (e.name, e.attempts, e.players, e.wins, e.retries, e.never_won, e.stopped, e.stopped_beaten)
        for e in found.encounters
    ]
    assert counts == [
        ("a", 4, 3, 3, 1 / 3, 0, 0, 0),
        ("b", 7, 3, 2, 1, 1, 1, 1),
        ("c", 2, 2, 1, 0, 1, 2, 1),
    ]
    assert flagged(found, "too_few") == ["a", "b", "c"]


def test_the_interval_is_wilson_s_and_widens_when_few_players_made_the_attempts():
    many = named(report(lines_of(*["a+"] * 14, *["a-"] * 6)), "a")
    few = named(report(lines_of("a+ " * 14, "a- " * 6)), "a")
    assert (many.win_rate_low, many.win_rate_high) == pytest.approx((0.481, 0.855), abs=0.001)
    assert few.win_rate_low < 0.25


@pytest.mark.parametrize("seed", SEEDS)
def test_a_spike_and_a_wall_are_each_found(seed):
    ratings = LEVEL | {"level-4": 2.6, "level-8": 1}
    quits = {"level-4": 0, "level-8": 0.7}
    found = report(play(seed, ratings, quits=quits))
    assert "level-4" in flagged(found, "spike")
    assert set(flagged(found, "spike")) <= {"level-4", "level-8"}
    assert flagged(found, "wall") == ["level-8"]
    named = [advice.encounter for advice in found.advice if advice.encounter]
    assert named[:2] == ["level-8", "level-4"]


def knocked_out(seed):
    """Only the best third of the first twenty rounds play the final, which is harder."""
    random, runs = Random(seed), []
    for _ in range(40):
        skill = random.gauss(0, 1.3)

        def fight(name, rating, skill=skill):
            return name + "-+"[random.random() < 1 / (1 + math.exp(rating - skill) * 3 / 7)]

        rounds = [fight(f"round{number}", 0) for number in range(20)]
        finals = [fight("final", 1) for _ in range(8)]
        runs.append((sum(word[-1] == "+" for word in rounds), rounds, finals))
    runs.sort(key=lambda run: -run[0])
    return lines_of(*(" ".join(r + f * (place < 13)) for place, (_, r, f) in enumerate(runs)))


def test_a_level_that_only_the_strong_reach_is_not_easy_because_they_win_it():
    finals, gaps = [], []
    for seed in range(10):
        *rounds, final = report(knocked_out(seed)).encounters
        assert final.name == "final"
        assert final.rating > fmean(each.rating for each in rounds)
        finals.append(final.rating - fmean(each.rating for each in rounds))
        gaps.append(final.win_rate - fmean(each.win_rate for each in rounds))
    assert fmean(gaps) > 0.05  # its win rate makes it look the easiest
    assert fmean(finals) == pytest.approx(1, abs=0.25)


@pytest.mark.parametrize("ratings", [LEVEL, RAMP], ids=["level", "ramp"])
def test_of_100_games_with_no_fault_at_most_5_raise_a_flag_of_any_kind(ratings):
    reports = Counter()
    for seed in range(100):
        found = report(play(seed, ratings))
        # The ramp's last levels really are too hard, and its first ones nearly too easy.
        true = {"too_hard", "too_easy"} if ratings is RAMP else set()
        reports["any"] += any(f.kind.name not in true for e in found.encounters for f in e.flags)
        reports["in order"] += [each.name for each in found.encounters] == LEVELS
    assert reports["any"] <= 5
    assert reports["in order"] == 100


@pytest.mark.parametrize("spikes", [["level-1"], ["level-12"], ["level-5", "level-6"]])
def test_spikes_are_found_at_either_end_and_side_by_side(spikes):
    found = report(play(0, LEVEL | dict.fromkeys(spikes, 2.6)))
    assert flagged(found, "spike") == spikes


@pytest.mark.parametrize(
    ("rating", "remedy"), [(2, "until about 70% of attempts"), (-0.3, "toughen the others")]
)
def test_a_spike_among_far_too_easy_levels_is_not_eased_past_its_aim(rating, remedy):
    found = report(play(0, dict.fromkeys(LEVELS, -4) | {"level-6": rating}, players=200))
    (spike,) = (flag for each in found.encounters for flag in each.flags if flag.kind is SPIKE)
    assert remedy in spike.remedy


def test_a_harder_chapter_is_no_spike():
    ratings = LEVEL | dict.fromkeys(LEVELS[6:], 2)
    assert flagged(report(play(0, ratings, players=400)), "spike") == []


def test_an_encounter_that_is_meant_to_be_hard_is_no_spike():
    text = b'format = 2\n[encounters]\nlevel-7 = { label = "Dragon", target = 0.2 }'
    lines = list(play(0, LEVEL | {"level-7": 2.3}))
    assert flagged(report(lines), "spike") == ["level-7"]
    found = report(lines, parse_tuning(text, "tuning"))
    assert flagged(found, "spike") == []
    assert named(found, "level-7").label == "Dragon"


def test_nobody_loses_is_raised_only_where_skill_does_not_explain_it():
    found = report(play(1, LEVEL | {"level-2": -9, "level-11": -9}, needs={"level-11": 0.5}))
    assert named(found, "level-11").win_rate == 1
    assert not named(found, "level-11").has("too_few")
    assert flagged(found, "never_lost") == ["level-2"]


def test_the_end_of_the_game_is_a_wall_only_for_those_who_never_win_it():
    beaten = report(play(0, LEVEL | {"level-12": 2}, quits={"level-12": 0.7}))
    assert flagged(beaten, "wall") == ["level-12"]
    one_try_each = lines_of(*["a+ b- c+ d-", "a- b+ c+ d+", "a+ b+ c- d-"] * 20)
    assert flagged(report(one_try_each), "wall") == []


def test_leaving_after_a_win_is_not_blamed_on_difficulty():
    found = report(lines_of(*["a+ b- b+ c+"] * 20, *["a- a+ b+ c+ d+ e+"] * 20))
    assert (flagged(found, "wall"), flagged(found, "drop_off")) == ([], ["c"])


def test_optional_levels_and_late_starters_keep_the_order_of_play():
    runs = ["a+ b+ x+ y+ z+ c+ d+ e+"] * 3 + ["a+ b+ c+ d+ e+"] * 10 + ["d+ e+"] * 20
    assert "".join(each.name for each in report(lines_of(*runs[::-1])).encounters) == "abxyzcde"


def test_a_shuffled_game_is_sorted_by_rating_and_only_an_outlier_is_a_spike():
    lines = list(play(0, RAMP | {"level-3": 4}, quits={"level-3": 0}))
    Random(0).shuffle(lines)
    found = report(lines)
    assert not found.ordered
    assert found.encounters[-1].name == "level-3"
    assert flagged(found, "spike") == ["level-3"]


LONG_GAME = {f"room-{number}": 0.0 for number in range(30)}


def test_a_step_s_worth_is_measured_although_the_director_eases_for_the_weak(tmp_path):
    found = analyse([write_logs(tmp_path, play(0, LONG_GAME, players=150, slope=4))])
    step = found.director.step
    assert step.logits_low < 4 * math.log2(1.1) < step.logits_high < step.logits_low + 0.3
    assert fmean(each.rating for each in found.encounters) == pytest.approx(0, abs=0.2)
    assert [advice.kind for advice in found.advice] == []


def test_a_step_that_does_nothing_and_a_floor_too_high_are_said(tmp_path):
    settings = DirectorSettings(max_ease=1)
    lines = list(play(0, dict.fromkeys(LONG_GAME, 1.5), 150, slope=0.01, settings=settings))
    found = analyse([write_logs(tmp_path, lines)])
    assert {"step", "floor"} <= {advice.kind for advice in found.advice}
    assert found.director.at_floor == pytest.approx(fmean(e["limit"] == "floor" for e in lines))
