import pytest

from fairway import Dials, load_tuning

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
        difficulty = load_tuning().difficulty(Dials(**{dial: level}))
        assert getattr(getattr(difficulty, table), name) == value


def test_labels():
    presets = [Dials(money=level, machine=level, mishaps=level).label for level in LEVELS]
    assert presets == ["Sunday Mower", "Weekend Pro", "Groundskeeper"]
    assert Dials().label == "Weekend Pro"
    custom = Dials(machine="RELAXED", money="hard")
    assert custom.label == "Custom: Money Hard · Machine Relaxed · Mishaps Normal"


def test_nothing_can_change_the_dials_or_their_rows():
    dials = Dials(money="hard")
    difficulty = load_tuning().difficulty(dials)
    for holder, name in ((dials, "money"), (difficulty, "money"), (difficulty.money, "bills")):
        with pytest.raises(AttributeError, match="locked"):
            setattr(holder, name, 0)
    with pytest.raises(TypeError):
        dials["money"] = "relaxed"
    assert (dials.money, dials.machine, difficulty.money.bills) == ("hard", "normal", 1.3)


def test_unknown_dials_and_levels_are_refused():
    with pytest.raises(ValueError, match="one of relaxed, normal, hard"):
        Dials(money="brutal")
    with pytest.raises(ValueError, match="no dial 'work'"):
        load_tuning().difficulty(Dials(work="hard"))
