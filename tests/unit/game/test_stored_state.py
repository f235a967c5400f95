import json

import pytest

from fairway import load_tuning
from fairway.game.game import Game
from fairway.game.state import FORMAT, MAX_SEED
from fairway.game.state_text import dump_state, parse_state


def load_state(tuning, text, **options):
    return Game.restored(tuning, parse_state(text), **options)


def test_format_1_still_loads_whole(samples):
    game = load_state(load_tuning(), (samples / "state/format_1.json").read_text())
    assert game.difficulty.label == "Custom: Money Hard · Machine Relaxed · Mishaps Normal"
    assert (game.director.step, game.director.settings.max_ease) == (-1, 4)
    assert (game.progression.score, game.curve, game.last_change.encounter) == (12, "classic", 6)
    assert game.begin_encounter().id == 9


def test_state_survives_a_json_reader_that_has_only_floats():
    text = dump_state(Game(load_tuning(), {}, seed=MAX_SEED))
    rewritten = json.dumps(json.loads(text, parse_int=float))
    assert dump_state(load_state(load_tuning(), rewritten, returning=False)) == text


def test_an_encounter_under_way_is_not_stored():
    game = Game(load_tuning(), {}, seed=1)
    before = dump_state(game)
    game.begin_encounter()
    assert dump_state(game) == before


def test_draws_depend_on_seed_and_purpose_alone():
    game = Game(load_tuning(), {}, seed=1)
    loaded = load_state(load_tuning(), dump_state(game))
    assert game.random("offers", 3).random() == loaded.random("offers", 3).random()
    assert game.random("offers", 3).random() != game.random("offers", 4).random()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": FORMAT + 1}, "newer Fairway"),
        ({"director": {"step": 9, "average": 0.5, "results": 0}}, "from -3 to 2"),
        ({"curve": "gone"}, "no curve 'gone'"),
        ({"dials": {"money": "free"}}, "one of relaxed"),
        ({"padding": " " * 4_000_000}, "over 4 MB"),
    ],
)
def test_bad_state_is_refused_with_its_cause(change, message):
    state = json.loads(dump_state(Game(load_tuning(), {}, seed=1))) | change
    with pytest.raises(ValueError, match=message):
        load_state(load_tuning(), json.dumps(state))


@pytest.mark.parametrize("tuning", ["dials.money.enabled = false", "format = 2"])
def test_a_save_outlives_a_dial_that_is_disabled_or_removed(samples, load, tuning):
    text = (samples / "state/format_1.json").read_text().replace("classic", "earned")
    game = load_state(load(tuning), text)
    assert game.director.step == -1
    assert json.loads(dump_state(game))["dials"]["money"] == "hard"


def test_a_disabled_dial_stays_locked_in_an_earlier_save(samples, load):
    text = (samples / "state/format_1.json").read_text()
    difficulty = load_state(load("dials.money.enabled = false"), text).difficulty
    assert (difficulty.money.bills, difficulty.work.offer_half_life) == (1.3, 0.75)


def test_format_1_keeps_the_evidence_of_steady(samples):
    state = json.loads((samples / "state/format_1.json").read_text())
    state["settings"]["policy"] = "steady"
    state["director"]["evidence"] = evidence = {"lead": -0.5, "variance": 0.3, "streak": -2}
    game = load_state(load_tuning(), json.dumps(state), returning=False)
    assert game.director.snapshot().evidence == evidence


def dials(*names):
    row = "rate = { label = 'Rate', relaxed = 1, normal = 2, hard = 3 }"
    return "format = 2\n" + "".join(f"[dials.{n}]\nlabel = '{n}'\n{row}\n" for n in names)


@pytest.mark.parametrize(
    ("before", "chosen", "preset", "rate", "label"),
    [
        ("a", {"a": "hard"}, "hard", 3, "Hard"),
        ("ab", {"a": "relaxed", "b": "relaxed"}, "", 1, "Relaxed"),
        ("", {}, "hard", 3, "Hard"),
        ("abc", {"a": "hard", "b": "hard"}, "", 3, "Custom"),
        ("ab", {"a": "hard"}, "", 2, "Custom"),
    ],
)
def test_a_dial_added_later_takes_the_saves_level(load, before, chosen, preset, rate, label):
    saved = dump_state(Game(load(dials(*before)), chosen, seed=1, preset=preset))
    difficulty = load_state(load(dials(*before, "hunger")), saved).difficulty
    assert (difficulty.hunger.rate, difficulty.label.split(":")[0]) == (rate, label)
