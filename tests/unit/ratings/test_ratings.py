import math
from random import Random
from statistics import correlation, fmean

import pytest

from fairway import Ratings, UsageError
from fairway.odds import AVERAGE_ODDS, logistic


def play(ratings, skills, hardness, results, seed=1):
    """The log loss of the second half's predictions, above that of knowing the truth."""
    random, losses = Random(seed), []
    for _ in range(results):
        player, encounter = random.randrange(len(skills)), random.randrange(len(hardness))
        truth = logistic(AVERAGE_ODDS + skills[player] - hardness[encounter])
        guess, won = ratings.win_chance(f"p{player}", f"e{encounter}"), random.random() < truth
        losses.append(math.log(truth / guess if won else (1 - truth) / (1 - guess)))
        ratings.report(f"p{player}", f"e{encounter}", won)
    return fmean(losses[results // 2 :])


def spread(count, width, seed):
    random = Random(seed)
    return [random.gauss(0, width) for _ in range(count)]


def test_it_recovers_skills_and_ratings_with_honest_doubt():
    ratings, skills, hardness = Ratings(), spread(30, 1, 1), spread(20, 1, 2)
    play(ratings, skills, hardness, 4000)
    assert correlation([ratings.skill(f"p{n}").value for n in range(30)], skills) > 0.9
    found = [ratings.rating(f"e{n}") for n in range(20)]
    errors = [f.value - (truth - fmean(skills)) for f, truth in zip(found, hardness, strict=True)]
    assert sum(abs(e) < 2 * f.uncertainty for e, f in zip(errors, found, strict=True)) >= 16
    assert ratings.rating("new").uncertainty > 2 * found[0].uncertainty


@pytest.mark.parametrize(
    ("players", "encounters", "width", "most"),
    [(20, 3, 1, 0.015), (20, 1000, 0.1, 0.015), (30, 30, 2.5, 0.035)],
)
def test_it_predicts_games_of_every_sort_with_no_settings(players, encounters, width, most):
    skills, hardness = spread(players, width, 3), spread(encounters, width, 4)
    assert play(Ratings(), skills, hardness, 4000) < most


def test_it_follows_a_player_who_improves():
    ratings, skills, hardness = Ratings(), [0.0] * 6, spread(8, 1, 5)
    play(ratings, skills, hardness, 1500)
    play(ratings, [2.0, *skills[1:]], hardness, 1200, seed=2)
    assert ratings.skill("p0").value - ratings.skill("p1").value > 1.2


def test_asking_changes_nothing_and_a_stored_copy_carries_on_exactly():
    ratings = Ratings()
    play(ratings, spread(5, 1, 1), spread(5, 1, 2), 200)
    text = ratings.save_state()
    ratings.win_chance("nobody", "nothing")
    assert ratings.save_state() == text
    copy = Ratings.from_state("\ufeff" + text)
    for each in (ratings, copy):
        each.report("p1", "e1", won=False)
    assert copy.save_state() == ratings.save_state()


@pytest.mark.parametrize("won", [True, False])
def test_a_one_sided_record_stays_a_chance_and_can_be_stored(won):
    ratings = Ratings()
    for number in range(3000):
        ratings.report(f"p{number % 3}", f"e{number % 700}", won)
    chance = Ratings.from_state(ratings.save_state()).win_chance("p0", "e0")
    assert 0 < abs(won - chance) < 0.02


def test_format_1_still_loads(samples):
    ratings = Ratings.from_state((samples / "ratings/format_1.json").read_text())
    assert ratings.win_chance("ana", "bat") > 0.75 > 0.4 > ratings.win_chance("bo", "wolf")


@pytest.mark.parametrize("text", ["", "{}", '{"format":1,"effects":{},"scales":{},"results":{}}'])
def test_other_text_is_refused(text):
    with pytest.raises(UsageError, match=r"not text that Ratings\.save_state"):
        Ratings.from_state(text)


@pytest.mark.parametrize("players", [3, 40])
@pytest.mark.parametrize(("wolf", "dragon"), [(0.85, 0.02), (0.88, 0.27)])
def test_a_result_never_moves_a_skill_or_a_rating_the_wrong_way(players, wolf, dragon):
    chances = {"rat": 0.99, "wolf": wolf, "dragon": dragon}
    for seed in range(5):
        ratings, random = Ratings(), Random(seed)
        for _ in range(300):
            player, name = f"p{random.randrange(players)}", random.choice(list(chances))
            won = random.random() < chances[name]
            skill, rating = ratings.skill(player).value, ratings.rating(name).value
            ratings.report(player, name, won)
            assert (ratings.skill(player).value > skill) == won
            assert (ratings.rating(name).value < rating) == won


def test_a_score_is_not_taken_for_a_win():
    with pytest.raises(UsageError, match=r"won must be true or false, not 0\.1"):
        Ratings().report("ana", "wolf", 0.1)
