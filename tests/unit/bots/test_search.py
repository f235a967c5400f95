from random import Random

import pytest

from fairway import DirectorSettings, UsageError
from fairway.bots.search import StrengthSearch
from fairway.bots.tuned import tuned_game
from tests.unit.bots.models import SHAPES, bot


def search(chance, seed=0, target=0.7, **options):
    random = Random(seed)

    def play(strengths):
        return [random.random() < chance(strength) for strength in strengths]

    return StrengthSearch("bot.gd", play, target, **options).run()


def tune(*chances):
    return tuned_game({f"bot-{n}": search(chance) for n, chance in enumerate(chances)}, 0.7)


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("slope", [1.5, 25])
@pytest.mark.parametrize("centre", [0.15, 1, 8])
def test_base_strength_lands_within_a_tenth_of_the_truth(centre, slope, shape):
    for seed in range(3):
        tuned = tuned_game({"bot": search(bot(centre, slope, shape), seed)}, 0.7)
        assert tuned.settings["base_strength"] == pytest.approx(centre, rel=0.1)


def test_the_interval_holds_the_truth_about_as_often_as_it_says():
    curves = [tuned_game({"bot": search(bot(3, 8), seed)}, 0.7).bots[0] for seed in range(60)]
    assert 52 <= sum(each.strength_low < 3 < each.strength_high for each in curves) < 60


@pytest.mark.parametrize("target", [0.05, 0.4, 0.95])
def test_another_target_is_met(target):
    chance = bot(2, 6)
    assert chance(search(chance, target=target).strength) == pytest.approx(target, abs=0.05)


@pytest.mark.parametrize("slope", [1.5, 6, 25])
def test_a_step_moves_the_win_rate_by_about_ten_points(slope):
    tuned = tune(chance := bot(2, slope))
    assert 0.54 < chance(2 * (1 + tuned.settings["step_size"])) < 0.63
    assert any("would barely be felt" in line for line in tuned.words) == (slope == 1.5)


def test_the_bounds_just_reach_the_novice_and_the_expert():
    settings = DirectorSettings(**tune(bot(5, 6), bot(1.2, 6), bot(2, 6)).settings)
    base, step = settings.base_strength, 1 + settings.step_size
    assert base == pytest.approx(2, rel=0.1)
    assert 1.2 / step / 1.05 < base / step**settings.max_ease < 1.2 * 1.05
    assert 5 / 1.05 < base * step**settings.max_toughen < 5 * step * 1.05


def test_bots_very_far_apart_still_give_settings_that_the_node_takes():
    settings = DirectorSettings(**tune(bot(0.02, 40), bot(50, 40)).settings)
    assert settings.base_strength * (1 + settings.step_size) ** settings.max_toughen > 49


@pytest.mark.parametrize(("below", "above"), [(1, 0), (0.93, 0.1)])
def test_a_cliff_is_found_and_named(below, above):
    tuned = tune(lambda strength: below if strength < 8 else above)
    assert tuned.settings["base_strength"] == pytest.approx(8, rel=0.01)
    assert "falls off a cliff" in tuned.words[0]
    assert tuned.settings["step_size"] > 0.04


@pytest.mark.parametrize(
    ("chance", "message"),
    [
        (lambda _: 0.7, "strength makes no difference: it won"),
        (lambda _: 0.25, "strength makes no difference: it won"),
        (lambda _: 1, "never loses"),
        (lambda _: 0, "never wins"),
        (bot(3, -4), "wins more as strength rises"),
        (lambda strength: bot(1, 3)(strength) / 2, "cannot be put on 70%"),
        (lambda strength: 0.85 + 0.15 * (strength < 1), "cannot be put on 70%"),
    ],
)
def test_a_bot_that_no_strength_suits_is_told_why(chance, message):
    for seed in range(10):
        with pytest.raises(UsageError, match=message):
            search(chance, seed)


def test_a_search_that_is_cut_short_says_so():
    tuned = tuned_game({"bot": search(bot(2, 1), most=1200)}, 0.7)
    assert tuned.bots[0].encounters <= 1200
    assert "ran out of encounters" in tuned.words[1]
