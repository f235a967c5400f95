import math
from random import Random

import pytest

from fairway_games.clicker.hands.levels import Fault, faults
from fairway_games.clicker.hands.model import Hand, Spawn


def hit_rate(spawn, throughput=4.3, spawns=3000):
    hand = Hand(throughput, Random(1))
    return sum(hand.play(spawn) for _ in range(spawns)) / spawns / spawn.targets


def test_half_the_targets_are_hit_in_the_time_fitts_law_gives():
    # Two random places in the field lie a median of about 305 px apart.
    needed = 230 + 1000 * math.log2(305 / 40 + 1) / 4.3
    assert hit_rate(Spawn(needed, 2000, 40, 1)) == pytest.approx(0.5, abs=0.04)


def test_aiming_misses_cost_a_target_only_without_time_to_correct_them():
    assert hit_rate(Spawn(5000, 6000, 200, 1)) == 1
    assert hit_rate(Spawn(450, 6000, 200, 1), throughput=1000) == pytest.approx(0.98, abs=0.012)


def test_a_hand_falls_behind_when_targets_come_faster_than_it_moves():
    assert hit_rate(Spawn(3000, 500, 60, 3)) < 0.5 < hit_rate(Spawn(3000, 3000, 60, 3))


def test_faults_name_the_level_and_the_hands():
    rates = {"novice": [1, 0.5, 0.3, 0.01], "expert": [1, 0.8, 0.6, 0.04]}
    assert faults(rates) == [
        Fault("spike", 2, ["novice"]),
        Fault("spike", 4, ["expert"]),
        Fault("unbeatable", 4, ["novice", "expert"]),
    ]
    assert faults({"novice": [1, 0.7, 0.4]}) == []
