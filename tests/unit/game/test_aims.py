"""Each level has its own aim, so the director never undoes the player's choice."""

import math
from random import Random

import pytest

from fairway import DirectorSettings, load_tuning
from fairway.director.dead_settings import dead_settings
from fairway.game.state_text import dump_state, parse_state
from fairway.kit import Game
from fairway.odds import AVERAGE_ODDS, logistic

DIALS = """
[dials.enemies]
label = "Enemies"
damage = { label = "Damage", relaxed = 0.8, normal = 1, hard = 1.2 }

[dials.loot]
label = "Loot"
gold = { label = "Gold", relaxed = 2, normal = 1, hard = 0.5 }

[encounters]
wolf = { rating = 0 }
boss = { target = 0.3 }
"""
OWN = "format = 2\n" + DIALS


def aims(tuning, target=0.7):
    return list(tuning.aims(target).values())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("format = 2", [0.84, 0.7, 0.51]),
        ("format = 2\naim_gap = 0", [0.7, 0.7, 0.7]),
        ("format = 2\npresets.normal.director.target = 0.5", [0.69, 0.5, 0.31]),
        (
            "format = 2\nlevels = ['normal', 'b', 'c']\npresets.c.director.target = 0.6",
            [0.7, 0.65, 0.6],
        ),
        ("format = 2\nextends = 'starters'", [0.7, 0.7, 0.7]),
        ("format = 1\ndials.money.bills.hard = 2", [0.7, 0.7, 0.7]),
        ("format = 1\n" + DIALS, [0.84, 0.7, 0.51]),
    ],
    ids=[
        "by place",
        "one aim",
        "a stated default",
        "between two",
        "starters",
        "retuned starters",
        "own dials",
    ],
)
def test_the_aims_of_the_levels(load, text, expected):
    assert aims(load(text)) == expected


def test_the_starters_follow_the_nodes_target():
    assert aims(load_tuning(), 0.55) == [0.55] * 3


def test_many_levels_stay_apart_within_the_cap(load):
    found = aims(load(f"format = 2\nlevels = {list('abcdefghijk')}"))
    assert found == sorted(set(found), reverse=True)
    assert (found[0], found[-1]) == (0.96, 0.17)


@pytest.mark.parametrize(
    ("dials", "usual", "boss"),
    [
        ({}, 0.7, 0.3),
        ({"enemies": "hard"}, 0.61, 0.22),
        ({"enemies": "hard", "loot": "hard"}, 0.51, 0.16),
        ({"enemies": "hard", "loot": "relaxed"}, 0.7, 0.3),
    ],
)
def test_a_mix_aims_between_its_levels_and_a_boss_shifts_alike(load, dials, usual, boss):
    tuning = load(OWN)
    game = Game(tuning, dials, seed=1)
    for each in (game, Game.restored(tuning, parse_state(dump_state(game)))):
        assert each.director.settings.target == usual
        assert each.begin_encounter("boss").target == boss


@pytest.mark.parametrize("name", ["", "wolf"])
def test_the_director_leaves_the_levels_apart(load, name):
    tuning = load(OWN)

    def win_rate(level):
        random, wins = Random(1), 0
        for _ in range(20):
            game = Game(tuning, {"enemies": level, "loot": level}, seed=1, preset=level)
            for _ in range(150):
                threat = game.begin_encounter(name).strength * game.difficulty.enemies.damage
                won = random.random() < logistic(AVERAGE_ODDS - 6 * math.log(threat))
                wins += game.end_encounter(won).won
        return wins / 3000

    assert list(map(win_rate, tuning.levels)) == pytest.approx([0.84, 0.7, 0.51], abs=0.04)


def test_band_can_step_both_ways_on_every_level(load):
    tuning = load(f"format = 2\nlevels = {list('abcdefg')}")
    for level in tuning.levels:
        steering = tuning.steering(DirectorSettings(policy="band"), True, level)
        assert dead_settings(steering.settings) == []
