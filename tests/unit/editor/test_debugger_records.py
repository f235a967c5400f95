from pathlib import Path

import pytest

from fairway import DirectorSettings, load_tuning
from fairway.game.game import Game
from fairway.nodes import debugger_records as records

ROOT = Path(__file__).parents[3]
VOYAGE = load_tuning(ROOT / "tests/samples/tuning/format_2.toml")


def play(game, name, won, fair=True):
    encounter = game.begin_encounter(name)
    return records.result_record(game, encounter, game.end_encounter(won, fair), "")


def start(seed=1, adaptive=True, **settings):
    return Game(VOYAGE, {}, seed=seed, adaptive=adaptive, settings=DirectorSettings(**settings))


@pytest.mark.parametrize(
    ("policy", "eased", "toughened"),
    [
        ("band", "the average fell below 50%", "the average rose above 90%"),
        ("steady", "the average fell below 50%", "the average rose above 90%"),
        ("learning", "too hard for this player", "too easy for this player"),
    ],
)
def test_a_step_is_explained_by_what_its_policy_judges(policy, eased, toughened):
    game = start(policy=policy)
    played = [play(game, "", won) for won in [False] * 40 + [True] * 90]
    assert {(each["change"], each["why"].endswith(eased)) for each in played[:40]} == {
        (0, False),
        (-1, True),
    }
    assert {each["why"].endswith(toughened) for each in played if each["change"] > 0} == {True}
    assert played[39]["why"] == "Holds: already at the easiest step"
    assert played[-1]["why"] == "Holds: already at the hardest step"


def test_a_skill_has_its_own_estimate_which_grows_surer():
    game = start(policy="learning")
    for _ in range(5):
        result = play(game, "chart", False)
    general, navigation = (records.skill_record(game, skill) for skill in game.skills)
    assert (result["label"], navigation["label"]) == ("Chart", "Navigation")
    assert navigation["estimate"] < -1 < general["estimate"] == 0
    assert navigation["uncertainty"] < general["uncertainty"]


def test_results_with_the_director_off_can_still_be_replayed():
    game = start(adaptive=False)
    assert [play(game, "brig", True, fair)["counted"] for fair in (True, False)] == [True, False]


def test_a_loaded_game_keeps_its_key():
    game = start()
    play(game, "brig", True)
    loaded = Game.restored(VOYAGE, game.snapshot())
    assert records.game_key(loaded) == records.game_key(game) != records.game_key(start(seed=2))
