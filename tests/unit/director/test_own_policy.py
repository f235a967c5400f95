"""A policy written outside the toolkit, through its public names."""

import pytest

from fairway import DirectorSettings, UsageError, load_tuning
from fairway.kit import POLICIES, Game, GameState, Policy, register_policy


class ThreeStrikes(Policy):
    def __init__(self, settings):
        self.strikes = 0

    def observe(self, trial):
        self.strikes += not trial.won

    def wants(self, trial):
        return -1 if self.strikes >= 3 else 0

    def stepped(self, change):
        self.strikes = 0

    def snapshot(self):
        return {"strikes": self.strikes}

    def restore(self, saved):
        self.strikes = saved["strikes"]


@pytest.fixture
def strikes():
    register_policy("strikes", ThreeStrikes)
    yield DirectorSettings(policy="Strikes", min_results=1)
    del POLICIES["strikes"]


def test_it_steps_and_keeps_its_own_state_in_the_save(strikes):
    game, steps = Game(load_tuning(), {}, seed=1, settings=strikes), []
    for won in (False, True, False, True, False):
        game.begin_encounter()
        steps.append(game.end_encounter(won).step)
        text = game.snapshot().model_dump_json()
        game = Game.restored(load_tuning(), GameState.model_validate_json(text))
    assert steps == [0, 0, 0, 0, -1]


def test_a_preset_can_name_it(strikes, load):
    tuning = load('format = 2\npresets.hard.director.policy = "strikes"')
    assert tuning.presets["hard"].director.over(DirectorSettings()).policy == "strikes"


def test_the_toolkit_s_own_cannot_be_replaced():
    with pytest.raises(UsageError, match="name of its own"):
        register_policy("band", ThreeStrikes)
