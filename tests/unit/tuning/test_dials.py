import pytest

from fairway import load_tuning
from fairway.kit import Game

LEVELS = ("relaxed", "normal", "hard")


@pytest.mark.parametrize(
    ("dial", "row", "values"),
    [
        ("money", "money.bills", (0.7, 1, 1.3)),
        ("money", "money.tax", (0.2, 0.2, 0.25)),
        ("money", "work.offer_half_life", (1.5, 1, 0.75)),
        ("machine", "machine.wear", (0.6, 1, 1.4)),
        ("machine", "machine.care_interval", (1.5, 1, 0.75)),
        ("machine", "machine.start_pulls", (2, 3, 3)),
        ("machine", "machine.neglect", (1, 1, 2)),
        ("machine", "assists.line_assist", (True, False, False)),
        ("mishaps", "mishaps.repairs", (0.7, 1, 1.3)),
        ("mishaps", "mishaps.service", (0.7, 1, 1.3)),
        ("mishaps", "mishaps.muscle_fade", (0, 1, 1.5)),
        ("mishaps", "mishaps.forgiveness", ("each_household", "one_window", "none")),
    ],
)
def test_a_row_follows_its_own_dial(dial, row, values):
    table, name = row.split(".")
    for level, value in zip(LEVELS, values, strict=True):
        difficulty = load_tuning().difficulty({dial: level})
        assert getattr(getattr(difficulty, table), name) == value


def label(**dials):
    return load_tuning().difficulty(dials).label


def test_labels():
    presets = [label(money=level, machine=level, mishaps=level) for level in LEVELS]
    assert presets == ["Sunday Mower", "Weekend Pro", "Groundskeeper"]
    assert label() == "Weekend Pro"
    custom = label(machine="RELAXED", money="hard")
    assert custom == "Custom: Money Hard · Machine Relaxed · Mishaps Normal"


def test_nothing_can_change_the_dials_or_their_rows():
    game = Game(load_tuning(), {"money": "hard"}, seed=1)
    for holder, name in ((game.difficulty, "money"), (game.difficulty.money, "bills")):
        with pytest.raises(AttributeError, match="locked"):
            setattr(holder, name, 0)
    with pytest.raises(TypeError):
        game.dials["money"] = "relaxed"
    assert (game.dials["money"], game.dials["machine"]) == ("hard", "normal")
    assert game.difficulty.money.bills == 1.3


def test_unknown_dials_and_levels_are_refused():
    with pytest.raises(ValueError, match="one of relaxed, normal, hard"):
        label(money="brutal")
    with pytest.raises(ValueError, match="no dial 'work'"):
        label(work="hard")
