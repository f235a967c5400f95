"""How often each kind of fault is found, when it is planted in a modelled game of twelve levels.

The soak test prints the table in docs/designers/playtests.md.
"""

import math

import pytest

from fairway.playtest.reporting import report_on
from tests.unit.playtest.playtesters import LEVEL, LEVELS, play, results_of

SIZES = (10, 40, 200)
SECOND_HALF = LEVELS[6:]


def at(name, flag):
    return lambda data: flag in data["encounters"].get(name, {}).get("flags", ())


def overall(flag):
    return lambda data: flag in data["flags"]


def any_fault(data):
    flagged = [data, *data["presets"].values(), *data["encounters"].values()]
    return any(flag != "too_few" for each in flagged for flag in each["flags"])


# How the game is played, what shows that the fault was found, and the least share of playtests of
# each size that must find it.
FAULTS = {
    "spike": ({"ratings": LEVEL | {"level-7": 2.3}}, at("level-7", "spike"), (0.2, 0.9, 1)),
    "wall": (
        {"ratings": LEVEL | {"level-7": 1}, "quits": {"level-7": 0.7}},
        at("level-7", "wall"),
        (0.15, 0.9, 1),
    ),
    "drop_off": ({"leaves": {"level-7": 0.5}}, at("level-7", "drop_off"), (0.3, 0.9, 1)),
    "never_lost": ({"ratings": LEVEL | {"level-4": -9}}, at("level-4", "never_lost"), (0, 0.9, 1)),
    "too_hard": (
        {"ratings": LEVEL | dict.fromkeys(SECOND_HALF, 1.5)},
        at("level-7", "too_hard"),
        (0.2, 0.8, 1),
    ),
    "too_easy": ({"ratings": LEVEL | {"level-4": -3}}, at("level-4", "too_easy"), (0, 0.6, 1)),
    "too_hard game": ({"ratings": dict.fromkeys(LEVELS, 1.3)}, overall("too_hard"), (0.7, 1, 1)),
    "too_easy game": ({"ratings": dict.fromkeys(LEVELS, -2.3)}, overall("too_easy"), (0.7, 1, 1)),
    "out_of_order": (
        {"presets": {"normal": 0, "hard": -1.4}},
        lambda data: "out_of_order" in data["presets"]["hard"]["flags"],
        (0.3, 0.9, 1),
    ),
    "harder": (
        {"ratings": LEVEL | {"level-7": 2.3}, "against": LEVEL},
        at("level-7", "harder"),
        (0.1, 0.9, 1),
    ),
    "easier": ({"against": LEVEL | {"level-7": 2.3}}, at("level-7", "easier"), (0.1, 0.9, 1)),
    "too_few": (None, at("secret", "too_few"), (1, 1, 1)),
}
SOUND = {
    "sound": {},
    "sound rebuild": {"against": LEVEL},
    "sound presets": {"presets": {"easy": -0.8, "normal": 0, "hard": 0.8}},
}


def share_found(options, is_found, players, playtests):
    found = 0
    for seed in range(playtests):
        new, old = dict(options or {}), None
        if ratings := new.pop("against", None):  # other players played the older build
            lines = play(1000 + seed, ratings, players)
            old = results_of(line | {"player": f"old{line['player']}"} for line in lines)
        lines = list(play(seed, players=players, **new))
        if options is None:  # only two players find the secret level
            lines[:0] = play(seed, {"secret": 0}, players=2)
        found += is_found(report_on(results_of(lines), against=old).data())
    return found / playtests


def slack(share, playtests):
    """What luck may take from a share in so few playtests."""
    return 2 * math.sqrt(share * (1 - share) / playtests)


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize(("size", "playtests"), [(0, 20), (1, 6), (2, 1)], ids=SIZES)
def test_a_planted_fault_is_found(fault, size, playtests):
    options, is_found, least = FAULTS[fault]
    found = share_found(options, is_found, SIZES[size], playtests)
    if least[size]:
        assert found >= max(least[size] - slack(least[size], playtests), 1 / playtests)
    else:  # ten wins in a row are no surprise at an aim of 70%, and must not be called one
        assert found <= 0.1


@pytest.mark.parametrize("game", SOUND)
@pytest.mark.parametrize(("players", "playtests"), [(10, 40), (40, 20), (200, 4)])
def test_a_sound_game_is_seldom_flagged(game, players, playtests):
    assert share_found(SOUND[game], any_fault, players, playtests) <= 0.1


@pytest.mark.soak
def test_how_often_in_200_playtests():
    games = FAULTS | {name: (options, any_fault, None) for name, options in SOUND.items()}
    table = {
        name: [share_found(options, is_found, players, 200) for players in SIZES]
        for name, (options, is_found, _) in games.items()
    }
    for name, shares in table.items():
        print(f"| {name} |", *(f"{share:.0%} |" for share in shares))
    assert max(max(table[name]) for name in SOUND) <= 0.08
    for name, (*_, least) in FAULTS.items():
        assert all(found >= 0.97 * wanted for found, wanted in zip(table[name], least, strict=True))
