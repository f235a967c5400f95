import pytest

from fairway import UsageError
from fairway.game.state_text import dump_state
from fairway.kit import Game


@pytest.fixture
def game(load):
    text = """format = 2
[encounters]
"wave_*" = { rating = 1 }
"wave_*_boss" = { target = 0.3 }
"[x]*" = { strength = 3 }
wave_1 = { strength = 0.5 }
"""
    return Game(load(text), {}, seed=1)


def play(game, name, won=False):
    encounter = game.begin_encounter(name)
    game.end_encounter(won)
    return encounter


def test_a_name_takes_its_own_entry_or_else_the_longest_pattern(game):
    found = [play(game, name) for name in ("wave_1", "wave_17", "wave_17_boss", "[x]1")]
    assert [(each.strength, each.target) for each in found] == [
        (0.5, 0.7),
        (1, 0.7),
        (1, 0.3),
        (3, 0.7),
    ]
    for name in ("Wave_2", "x1", "wave_" + "9" * 100):
        with pytest.raises(UsageError, match="there is no encounter"):
            game.begin_encounter(name)


def test_each_is_learnt_on_its_own(game):
    for _ in range(10):
        play(game, "wave_2", won=True)
        play(game, "wave_3")
    assert game.win_chance("wave_2") > game.win_chance("wave_4") > game.win_chance("wave_3")


def test_an_endless_game_keeps_only_the_names_met_lately(game):
    for number in range(1, 1500):
        play(game, f"wave_{number}" if number % 100 else "wave_often", number % 3 > 0)
    known = game.snapshot().ratings
    assert len(known) == 501
    assert {"wave_1", "wave_often", "wave_1499"} <= known.keys()
    assert len(dump_state(game)) < 100_000
