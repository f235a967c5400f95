"""Encounters that are scored or timed against a par."""

import math
from random import Random
from statistics import NormalDist, fmean

import pytest

from fairway import DirectorSettings, TuningError, UsageError
from fairway.game.state_text import dump_state, parse_state
from fairway.kit import Game

TUNING = """format = 2
[encounters]
run = { par = 1000 }
lap = { par = 95, best = "low" }
troll = { strength = 0.8 }
"""


@pytest.fixture
def start(load):
    tuning = load(TUNING)

    def new_game(**settings):
        wide = DirectorSettings(**{"max_ease": 12, "max_toughen": 12} | settings)
        return Game(tuning, {}, seed=1, settings=wide)

    return new_game


def play(game, random, right, name="run", worth=0.12, spread=0.25):
    """One go by a player who makes par 7 times in 10 at the step `right`."""
    encounter = game.begin_encounter(name)
    surplus = worth * (right - encounter.step) + spread * NormalDist().inv_cdf(0.7)
    ratio = math.exp(random.gauss(surplus, spread))
    return game.end_scored_encounter(encounter.par * (ratio if name == "run" else 1 / ratio))


@pytest.mark.parametrize(
    ("name", "score", "won"),
    [
        ("run", 1000, True),
        ("run", 999.5, False),
        ("run", -3, False),
        ("lap", 95, True),
        ("lap", 96, False),
        ("lap", 0, True),
    ],
)
def test_it_is_won_at_par_or_better(start, name, score, won):
    game = start()
    game.begin_encounter(name)
    result = game.end_scored_encounter(score)
    assert (result.won, result.score) == (won, score)


@pytest.mark.parametrize(
    ("name", "worth", "spread"), [("run", 0.12, 0.25), ("lap", 0.04, 0.08), ("run", 0.5, 0.6)]
)
def test_three_judgements_place_a_new_player(start, name, worth, spread):
    def steps_off(seed):
        game, random, right = start(), Random(seed), (-9, -4, 5, 8)[seed % 4]
        *_, last = (play(game, random, right, name, worth, spread) for _ in range(18))
        return abs(last.step - right)

    assert fmean(map(steps_off, range(40))) < 1.3


def test_a_placed_player_is_left_alone_and_one_who_improves_is_followed(start):
    changes, lags = [], []
    for seed in range(20):
        game, random = start(), Random(seed)
        changes.append(sum(play(game, random, 0).change != 0 for _ in range(100)))
        *_, last = (play(game, random, run / 15) for run in range(120))
        lags.append(abs(8 - last.step))
    assert fmean(changes) < 4
    assert fmean(lags) < 2


def test_band_hears_only_the_win_or_loss(start):
    game, random = start(policy="band"), Random(1)
    assert [play(game, random, -12).step for _ in range(12)] == [0] * 5 + [-1] * 6 + [-2]


def test_scores_are_kept_in_the_saved_state(start):
    straight, reloaded, one, other = start(), start(), Random(1), Random(1)
    for _ in range(30):
        assert play(straight, one, -7) == play(reloaded, other, -7)
        saved = parse_state(dump_state(reloaded))
        reloaded = Game.restored(reloaded.tuning, saved, returning=False)


@pytest.mark.parametrize(
    ("name", "score", "message"),
    [
        ("troll", 3, "troll has no par"),
        ("run", math.nan, "must be a number"),
        ("run", True, "must be a number"),
    ],
)
def test_a_bad_score_leaves_the_encounter_running(start, name, score, message):
    game = start()
    encounter = game.begin_encounter(name)
    with pytest.raises(UsageError, match=message):
        game.end_scored_encounter(score)
    assert game.encounter == encounter


def test_best_needs_a_par(load):
    with pytest.raises(TuningError, match=r"encounters\.lap\.best: needs a par"):
        load('format = 2\nencounters.lap.best = "low"')


def test_an_encounters_strength_multiplies_the_directors(start, load):
    game = start(base_strength=2)
    assert game.begin_encounter("troll").strength == pytest.approx(1.6)
    game.end_encounter(False)
    retuned = Game.restored(load(TUNING.replace("0.8", "0.5")), game.snapshot())
    assert (list(game.snapshot().ratings), retuned.snapshot().ratings) == (["troll"], {})
