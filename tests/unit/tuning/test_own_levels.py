import re

import pytest

from fairway import DirectorSettings, TuningError, UsageError, load_tuning
from fairway.kit import Game

BLANK = "format = 2\n"


def test_a_blank_slate_has_nothing_of_the_starters(load):
    tuning = load(BLANK)
    assert (tuning.dials, tuning.curves, tuning.fields, tuning.encounters) == ({}, {}, {}, {})
    assert [preset.label for preset in tuning.presets.values()] == ["Relaxed", "Normal", "Hard"]
    with pytest.raises(UsageError, match=r"no \[wave\] table"):
        _ = tuning.wave


def test_a_game_with_no_curve_and_no_dials_plays(load):
    game = Game(load(BLANK), {}, seed=1, preset="hard")
    game.report_target(hit=True)
    assert (game.curve, game.progression.score, game.progression.stage().values) == ("", 1, {})
    assert game.difficulty.label == "Hard"
    assert game.begin_encounter().strength == 1


def test_format_2_still_loads_whole(voyage):
    labels = [preset.label for preset in voyage.presets.values()]
    assert labels == ["Just the voyage", "Breeze", "Gale", "Storm", "Max"]
    assert voyage.difficulty({"sea": "MAX"}).sea.swell == 3
    assert voyage.difficulty({"sea": "storm", "purse": "calm"}).label == (
        "Custom: Sea Storm · Purse Calm"
    )
    assert (voyage.encounters["kraken"].target, voyage.skills) == (0.3, ["", "navigation"])


def test_a_field_inherits_nothing_under_a_starter_s_name(voyage):
    game = Game(voyage, {}, seed=1)
    assert game.curve == "fleet"
    assert game.progression.curve.stage(10).values == {"count": 40}


def test_a_dial_inherits_nothing_under_a_starter_s_name(load):
    row = 'tax = { label = "Tax", relaxed = 1, normal = 5, hard = 50 }'
    tuning = load(f'{BLANK}[dials.money]\nlabel = "Gold"\n{row}')
    assert vars(tuning.difficulty({"money": "hard"}).money) == {"tax": 50}


@pytest.mark.parametrize(
    ("levels", "default"),
    [("a b", "a"), ("a b c", "b"), ("a b c d", "b"), ("Normal b c d e", "Normal")],
)
def test_a_dial_left_out_takes_normal_or_the_middle(load, levels, default):
    assert load(f"{BLANK}levels = {levels.split()}").default_level == default


def test_a_preset_sets_only_the_director_settings_that_it_names(voyage):
    own, calm = DirectorSettings(alpha=0.5), voyage.presets["calm"].director
    assert voyage.presets["max"].director.over(own) == DirectorSettings(
        alpha=0.5, target=0.4, max_ease=1
    )
    assert (calm.over(own), calm.adapts(otherwise=True)) == (own, False)
    assert voyage.presets["max"].director.adapts(otherwise=False) is False


@pytest.mark.parametrize(
    ("extends", "curves", "dials"),
    [('"starters"', 6, 3), ('["starters/curves"]', 6, 0), ('"Starters/Dials"', 0, 3)],
)
def test_extends_opts_into_the_starters(load, extends, curves, dials):
    tuning = load(f"{BLANK}extends = {extends}")
    assert (len(tuning.curves), len(tuning.axes)) == (curves, dials)


def test_a_row_reads_the_same_everywhere(voyage):
    swell, duty = voyage.dials["sea"].rows["swell"], voyage.dials["purse"].rows["duty"]
    assert [swell.text(level) for level in voyage.levels] == ["Flat", "×0.5", "×1", "×1.5", "×3"]
    assert duty.text("gale") == "15%"
    starters = load_tuning().dials
    assert starters["mishaps"].rows["forgiveness"].text("hard") == "None"
    assert starters["assists"].rows["gauges"].text("relaxed") == "On"
    assert starters["machine"].rows["start_pulls"].text("hard") == "3"


SEA = '[dials.sea]\nlabel = "Sea"\nswell = { label = "Swell", relaxed = 1, normal = 1'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('levels = ["one"]', "levels: must have from 2 to 100 names"),
        ('levels = ["a", "A"]', "levels: must not have a name twice"),
        ('levels = "easy"', "levels: must be a list of names"),
        ('levels = ["label", "b"]', "the name label is taken"),
        ('levles = ["a", "b"]', "levles: unknown key. Did you mean levels?"),
        ("[presets.hrad]", "presets.hrad: unknown key. Did you mean hard?"),
        ("presets.hard.director.targte = 1", "targte: unknown key. Did you mean target?"),
        ("presets.hard.director.target = 4", "target: must be a number from 0.01 to 0.99"),
        (SEA + " }", "dials.sea.swell.hard: is missing"),
        (SEA + ", hrad = 2 }", "dials.sea.swell.hrad: unknown key. Did you mean hard?"),
        ("encounters.bat.ratng = 1", "encounters.bat.ratng: unknown key. Did you mean rating?"),
        ("encounters.bat.target = 70", "bat.target: must be a number from 0.01 to 0.99"),
        ('extends = "ours"', "extends: must be among starters"),
    ],
)
def test_a_bad_file_names_the_key_and_the_fix(load, text, message):
    with pytest.raises(TuningError, match=re.escape(message)):
        load(BLANK + text)


def test_own_levels_need_format_2(load):
    with pytest.raises(TuningError, match="levels: needs format = 2"):
        load('levels = ["a", "b"]')


def test_a_format_in_quotes_is_named_as_the_cause(load):
    with pytest.raises(TuningError, match="format: must be a bare number"):
        load('format = "2"\nlevels = ["calm", "wild"]')
