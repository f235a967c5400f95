import math
from random import Random
from statistics import fmean

import pytest

from fairway import DirectorSettings, UsageError
from fairway.game.state import FORMAT
from fairway.game.state_text import dump_state, parse_state
from fairway.kit import Game
from fairway.odds import AVERAGE_ODDS, logistic
from fairway.tuning.encounters import EncounterSpec
from fairway.tuning.levels import Steering

POLICIES = ["band", "steady", "learning"]


def start(tuning, adaptive=True, **settings):
    chosen = DirectorSettings(**{"policy": "learning"} | settings)
    return Game(tuning, {}, seed=1, settings=chosen, adaptive=adaptive)


def play(game, name, results):
    for result in results:
        game.begin_encounter(name)
        ended = game.end_encounter(result == "W")
    return ended


def test_encounters_that_differ_widely_are_still_won_as_often_as_aimed(voyage):
    def win_rate(seed):
        random = Random(seed)
        specs = {f"e{n}": EncounterSpec(rating=random.gauss(0, 1.5)) for n in range(24)}
        game, lead, chances = (
            Game(voyage, {}, seed=seed, encounters=specs),
            random.gauss(0, 0.5),
            [],
        )
        for name in random.choices(list(specs), k=300):
            step = game.begin_encounter(name).step
            chances.append(logistic(AVERAGE_ODDS + lead - specs[name].rating - 0.6 * step))
            game.end_encounter(random.random() < chances[-1])
        return fmean(chances[100:])

    assert fmean(map(win_rate, range(100, 130))) == pytest.approx(0.7, abs=0.025)


def test_losses_to_one_boss_do_not_ease_every_grunt_to_the_floor(voyage):
    steps = {}
    for policy in ("band", "learning"):
        game = start(voyage, policy=policy)
        play(game, "brig", "WWLWWLWWLW" * 3)
        steps[policy] = play(game, "kraken", "L" * 15).step
    assert steps["band"] == -3
    assert steps["learning"] >= -1


def test_a_player_who_is_stuck_on_one_encounter_is_still_helped(voyage):
    assert play(start(voyage), "frigate", "L" * 20).step == -3


def test_each_skill_has_its_own_step(voyage):
    game = start(voyage)
    play(game, "chart", "L" * 12)
    play(game, "brig", "W" * 12)
    assert game.director_of("navigation").step == -2
    assert game.director.step > 0


@pytest.mark.parametrize("adaptive", [True, False])
@pytest.mark.parametrize("policy", POLICIES)
def test_the_pool_follows_the_player_under_any_director(voyage, policy, adaptive):
    picks = []
    for results in ("", "W" * 60, "L" * 60):
        game = start(voyage, adaptive, policy=policy)
        if results:
            play(game, "brig", results)
        picks.append(game.pick_encounter(["sloop", "brig", "frigate"]))
    assert picks == ["brig", "frigate", "sloop"]


def test_a_wrong_rating_is_learnt_in_play(voyage):
    game, random = start(voyage, adaptive=False), Random(1)
    for _ in range(60):
        for name, chance in (("sloop", 0.3), ("brig", 0.7), ("frigate", 0.9)):
            play(game, name, "W" if random.random() < chance else "L")
    assert game.win_chance("sloop") < game.win_chance("brig") < game.win_chance("frigate")


def test_an_unknown_name_suggests_the_nearest_and_starts_nothing(voyage):
    game = start(voyage)
    for ask in (game.begin_encounter, game.win_chance, lambda name: game.pick_encounter([name])):
        with pytest.raises(UsageError, match=r"no encounter 'Karken'\. Did you mean kraken"):
            ask("Karken")
    assert game.encounter is None


@pytest.mark.parametrize("policy", POLICIES)
def test_a_checkpoint_after_every_fight_changes_nothing(voyage, policy):
    straight, reloaded, random = (
        start(voyage, policy=policy),
        start(voyage, policy=policy),
        Random(2),
    )
    for _ in range(80):
        name, result = random.choice(list(voyage.encounters)), random.choice("WLL")
        assert play(straight, name, result) == play(reloaded, name, result)
        reloaded = Game.restored(voyage, parse_state(dump_state(reloaded)), returning=False)
    assert dump_state(reloaded) == dump_state(straight)
    assert straight.director.step < 0


def test_a_held_step_hears_nothing(voyage):
    game = start(voyage)
    before = game.snapshot()
    game.held = True
    ended = play(game, "brig", "L" * 20)
    assert (ended.reason, ended.counted) == ("held", False)
    assert (game.snapshot().director, game.snapshot().ratings) == (before.director, {})


def test_base_strength_scales_every_step(voyage):
    game = start(voyage, base_strength=2.5)
    assert game.begin_encounter().strength == 2.5
    game.end_encounter(False)
    play(game, "", "L" * 5)
    assert game.begin_encounter().strength == pytest.approx(2.5 / 1.1)


@pytest.mark.parametrize("policy", POLICIES)
def test_only_a_player_who_stays_off_the_aim_at_a_bound_is_pinned(voyage, policy):
    game = start(voyage, policy=policy, max_ease=0)
    play(game, "", "WWLWWLWWLW" * 5)
    assert game.director.pinned is None
    play(game, "", "L" * 20)
    assert game.director.pinned == "max_ease"


def test_new_settings_reach_an_old_save_and_its_dials_stay(voyage):
    game = Game(voyage, {"sea": "storm"}, seed=1)
    play(game, "", "L" * 12)
    finer = DirectorSettings(policy="learning", step_size=0.05, max_ease=6)
    loaded = Game.restored(voyage, game.snapshot().retuned(Steering(finer, True, 0)))
    assert (loaded.director.settings, loaded.director.step) == (finer, -4)
    assert loaded.dials == game.dials
    tighter = game.snapshot().retuned(Steering(DirectorSettings(max_ease=1), True, 0))
    assert Game.restored(voyage, tighter).director.step == -1


def test_format_2_still_loads_whole(voyage, samples):
    text = (samples / "state/format_2.json").read_text()
    game = Game.restored(voyage, parse_state(text), returning=False)
    assert (game.preset, game.difficulty.label) == ("storm", "Storm")
    assert (game.director.step, game.director_of("navigation").step) == (1, -1)
    assert game.snapshot() == parse_state(text).model_copy(update={"format": FORMAT})
    assert game.begin_encounter("kraken").target == 0.3  # it keeps the aims that it began with


def test_format_3_still_loads_whole(voyage, samples):
    text = (samples / "state/format_3.json").read_text()
    game = Game.restored(voyage, parse_state(text), returning=False)
    assert game.snapshot() == parse_state(text).model_copy(update={"format": FORMAT})
    assert (game.director.settings.target, game.begin_encounter("kraken").target) == (0.56, 0.19)


@pytest.mark.parametrize("name", ["chart", "brig"], ids=["unrated", "rated"])
def test_one_encounter_played_again_and_again_reaches_its_aim(voyage, name):
    def late_chance(seed):
        game, random, chances = start(voyage, max_ease=12), Random(seed), []
        for _ in range(200):
            strength = game.begin_encounter(name).strength
            chances.append(logistic(AVERAGE_ODDS - 3 * math.log(strength * 1.1**9)))
            game.end_encounter(random.random() < chances[-1])
        return fmean(chances[100:])

    assert fmean(map(late_chance, range(30))) == pytest.approx(0.7, abs=0.05)
