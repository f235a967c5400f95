import re

import pytest

from fairway import TuningError, load_tuning


def test_a_file_overrides_only_the_keys_it_names(load):
    tuning = load("[dials.machine]\nwear.hard = 2\n[curves.classic]\nvisible_ms.drift = 0\n")
    assert tuning.difficulty({"machine": "hard"}).machine.wear == 2
    assert tuning.difficulty({"machine": "relaxed"}).machine.wear == 0.6
    stage = tuning.curves["classic"].stage(5)
    assert (stage.visible_ms, stage.spawn_ms) == (1000, 1475)
    assert load_tuning().curves["classic"].stage(5).visible_ms == 975


def test_another_shape_replaces_the_old_one(load):
    tuning = load('[curves.classic]\nsize_px = { shape = "Linear", start = 90, per_point = -1 }')
    assert tuning.curves["classic"].stage(20).size_px == 70


def test_a_bom_and_crlf_read_like_a_clean_file(load):
    assert load("\ufeff[wave]\r\nspawns = 8\r\n").wave.spawns == 8


def test_format_1_still_loads_with_its_own_curve_fields_and_dial(samples):
    tuning = load_tuning(samples / "tuning/format_1.toml")
    stage = tuning.curves["duel"].stage(5, strength=1.1)
    assert (stage.level, stage.health, stage.rank) == (2, 220, "Knight")
    difficulty = tuning.difficulty({"enemies": "hard"})
    assert (difficulty.enemies.damage, difficulty.enemies.parry) == (1.5, True)
    assert difficulty.label == "Custom: Money Normal · Machine Normal · Enemies Hard"
    assert tuning.wave.hits_to_win == 5


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("wave.spawns = 0", "wave.spawns: must be a whole number from 1 to 100, not 0"),
        ('wave.spawns = "6"', "wave.spawns: must be a whole number from 1 to 100, not '6'"),
        ("wave.hits_to_win = 7", "wave.hits_to_win: must be a whole number from 1 to 6"),
        ("wave.spwans = 6", "wave.spwans: unknown key. Did you mean spawns?"),
        ("[Wave]\nspawns = 6", "Wave: unknown key. Did you mean wave?"),
        ("wave = 3", "wave: must be a table"),
        ("format = 3", "format: 3 is from a newer Fairway"),
        ("dials.money.tax.hard = 25", "dials.money.tax.hard: must be a number from 0 to 0.9"),
        ("dials.money.tax.hard = nan", "dials.money.tax.hard: must be a number from 0 to 0.9"),
        ("dials.money.tax.hard = true", "dials.money.tax.hard: must be a number from 0 to 0.9"),
        ("dials.money.tax = 0.3", "dials.money.tax: unknown key, or a row not given by level"),
        ("dials.money.bils.hard = 2", "dials.money.bils: unknown key. Did you mean bills?"),
        ("dials.mony.bills.hard = 2", "dials.mony: unknown key. Did you mean money?"),
        ('dials.work.follows = "work"', "dials.work.follows: must be one of money, machine"),
        ('dials.mishaps.forgiveness.hard = "all"', "must be one of each_household, one_window"),
        ("curves.clasic.thresholds = [0]", "curves.clasic: unknown key. Did you mean classic?"),
        ("curves.linear.thresholds = [0, 5, 5]", "thresholds: must start at 0 and rise"),
        ("curves.linear.thresholds = [0, 5]", "linear.color.values: must have 2 values"),
        ("curves.linear.size.values = [1]", "linear.size: unknown key. Did you mean size_px?"),
        ("curves.linear.visible_ms.start = 5", "start: must be a number from 300 to 60000, not 5"),
        ("curves.linear.visible_ms.drift = 5", "drift: unknown key for the shape linear"),
        ("fields.color.default = 'green'", 'default: must be a colour like "#4CAF50"'),
        ("[wave", "is not valid TOML"),
        ("a = " + "[" * 5000, "is nested too deeply"),
        ("wave.spawns = 6".encode("utf-16"), "save it as UTF-8"),
        ("#" * 1_000_001, "at most 1 MB"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_file_names_itself_the_key_and_what_is_allowed(load, text, message):
    with pytest.raises(TuningError, match=f"my tuning.toml: .*{re.escape(message)}"):
        load(text)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(TuningError, match=r"gone\.toml: cannot be read"):
        load_tuning(tmp_path / "gone.toml")
