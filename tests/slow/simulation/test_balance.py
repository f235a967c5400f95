"""The claims in director.md and balance.md, on seeds that tuning never used."""

import json

import pytest

from fairway_tools.simulate import main

HANDS = ("novice", "typical", "expert")


@pytest.fixture
def simulate(capsys):
    def run(arguments):
        assert main([*arguments.split(), "--seed", "50000", "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def short_and_full(short, full):
    return pytest.mark.parametrize("runs", [short, pytest.param(full, marks=pytest.mark.soak)])


@short_and_full(96, 1008)
def test_steady_chases_less_noise_and_tracks_better(simulate, runs):
    players = simulate(f"director --runs {runs} --jobs 1 --policy band steady")["players"]
    assert players["random"]["band"]["changes"] == pytest.approx(18, abs=1.5)
    assert players["random"]["steady"]["changes"] <= 3
    assert players["steady"]["steady"]["error"] <= 0.7 * players["steady"]["band"]["error"]
    for unlike_its_model in ("erratic", "improving", "tiring", "streaky"):
        off, band, steady = players[unlike_its_model].values()
        assert steady["changes"] < band["changes"] / 3
        assert steady["error"] < min(off["error"], 1.05 * band["error"])


def test_earned_is_fair_and_calm_under_the_default_director(simulate):
    hands = simulate("clicker --curve earned --runs 20 --jobs 1")["curves"]["earned"]["hands"]
    for hand in hands.values():
        assert 0.6 <= hand["win_rate"] <= 0.8
        assert hand["changes"] <= hand["director_alone"]["changes"]
        assert hand["swing"] < 0.08  # less than one step
    assert hands["novice"]["level"] < hands["typical"]["level"] < hands["expert"]["level"]


def test_earned_adds_no_swing_to_band(simulate):
    found = simulate("clicker --curve earned --runs 100 --jobs 1 --policy band")
    earned = found["curves"]["earned"]
    novice, typical, expert = hands = [earned["hands"][hand] for hand in HANDS]
    for hand in hands:
        assert 0.6 <= hand["win_rate"] <= 0.8
        assert hand["changes"] <= hand["director_alone"]["changes"]
        assert hand["swing"] <= hand["director_alone"]["swing"]
    assert novice["level"] + 0.5 < typical["level"] < expert["level"] - 0.5
    assert earned["win_rate_by_level"]["expert"][-1] > 0.5
    assert earned["faults"] == []


@short_and_full(8, 100)
@pytest.mark.parametrize("flags", ["--director off", "--policy steady"])
def test_earned_is_fair_without_band(simulate, runs, flags):
    found = simulate(f"clicker --curve earned --runs {runs} --jobs 1 {flags}")
    hands = [found["curves"]["earned"]["hands"][hand] for hand in HANDS]
    assert all(0.6 <= hand["win_rate"] <= 0.8 for hand in hands)
    assert hands[0]["level"] < hands[1]["level"] < hands[2]["level"]


def test_the_top_of_classic_is_flagged(simulate):
    found = simulate("clicker --curve classic --runs 10 --minutes 2 --jobs 1")
    top = {"kind": "unbeatable", "level": 9, "hands": list(HANDS)}
    assert top in found["curves"]["classic"]["faults"]
    assert any("9 (the top) unbeatable for every hand" in flag for flag in found["flags"])
