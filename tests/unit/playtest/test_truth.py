"""Playtests whose shape could mislead the report."""

import re
from random import Random

import pytest

from fairway.playtest.analysis import analyse
from tests.unit.playtest.playtesters import LEVELS, play, write_csv, write_logs


def report(tmp_path, results):
    lines = (dict(zip(("player", "encounter", "won"), each, strict=True)) for each in results)
    return analyse([write_csv(tmp_path / "results.csv", lines)])


def stops(found):
    return [each.name for each in found.encounters if each.has("wall") or each.has("drop_off")]


def own_sets(pool, give_up_at=None):
    """Each tries six puzzles once, out of a pool, and most leave the hardest till last."""
    random = Random(1)
    for player in range(150):
        puzzles = random.sample(range(pool), 6)
        for number in sorted(puzzles, key=lambda n: n == 0) if player % 3 else puzzles:
            won = random.random() < (0.7 if number else 0.3)
            yield player, f"{'ab'[player % 2]}{number}", won
            if number == give_up_at and not won:
                break


@pytest.mark.parametrize("pool", [6, 10])
def test_players_who_finish_their_own_set_have_not_given_up(tmp_path, pool):
    found = report(tmp_path, own_sets(pool))
    assert stops(found) == []
    assert sum(each.gave_up for each in found.encounters) == 0
    assert sorted(stops(report(tmp_path, own_sets(pool, give_up_at=1)))) == ["a1", "b1"]


def test_players_who_use_up_their_rounds_have_not_given_up(tmp_path):
    random, results = Random(2), []
    for player in range(80):
        level = 1
        for _ in range(12):
            won = random.random() < (0.12 if level == 7 else 0.9)
            results.append((player, level, won))
            level += won
    assert stops(report(tmp_path, results)) == []


@pytest.mark.parametrize("strugglers", [0, 5, 12])
def test_a_game_that_is_nearly_always_won_gets_ratings_and_advice_that_make_sense(
    tmp_path, strugglers
):
    random, risks = Random(3), [0.2, 0.4, 0.05, 0.2, 0.9, 0.3, 0.1, 0.2]
    results = [
        (player, f"task{task}", player >= strugglers or random.random() > risk)
        for player in range(120)
        for task, risk in enumerate(risks)
    ]
    found = report(tmp_path, results)
    assert all(-10 < each.rating < -1 for each in found.encounters)
    assert found.advice[0].title == "The game is too easy"
    assert not any(each.has("spike") for each in found.encounters)
    targets = re.findall(r"target = ([0-9.]+)", " ".join(each.remedy for each in found.advice))
    assert all(float(target) <= 0.99 for target in targets)


def test_the_retries_at_one_spike_do_not_make_the_whole_game_too_hard(tmp_path):
    lines = play(0, dict.fromkeys(LEVELS, -0.3) | {"level-6": 3}, quits={"level-6": 0})
    found = analyse([write_csv(tmp_path / "a.csv", lines)])
    assert found.win_rate < 0.45
    assert [advice.title for advice in found.advice] == ["level-6 is a spike"]


def test_groups_that_play_different_ramps_make_no_spike_in_each_other_s(tmp_path):
    steep = {f"steep{number}": number * 0.6 - 1 for number in range(6)}
    flat = {f"flat{number}": -1 for number in range(8)}
    others = [line | {"player": f"x{line['player']}"} for line in play(1, flat, players=100)]
    found = analyse([write_csv(tmp_path / "a.csv", [*play(0, steep, players=100), *others])])
    assert [each.name for each in found.encounters] == [*steep, *flat]
    assert not any(each.has("spike") for each in found.encounters)


def test_a_table_without_strengths_does_not_bend_the_worth_of_a_step(tmp_path):
    game = {f"room-{number}": 1.0 for number in range(20)}
    logs = write_logs(tmp_path / "logs", play(0, game, players=60, slope=4))
    others = [line | {"player": f"x{line['player']}"} for line in play(1, game, 120, slope=4)]
    alone = analyse([logs]).director.step
    mixed = analyse([logs, write_csv(tmp_path / "more.csv", others)]).director.step
    assert mixed.logits == pytest.approx(alone.logits, abs=0.001)


def test_closing_the_game_in_a_level_is_stopping_at_that_level(tmp_path):
    lines = []
    for line in play(0, dict.fromkeys(["meadow", "cave", "peak"], -9), leaves={"meadow": 0}):
        if int(line["player"], 16) % 2 or line["encounter"] == "meadow":
            lines.append(line)
        elif line["encounter"] == "cave":
            began = {key: line[key] for key in line.keys() - {"seconds", "won", "fair", "margin"}}
            lines.append(began | {"format": 2, "event": "began"})
    found = analyse([write_logs(tmp_path, lines)])
    assert stops(found) == ["cave"]
    assert "20 left in the middle of it" in found.encounters[1].flags[0].evidence


@pytest.mark.parametrize(("leaves", "expected"), [({}, []), ({"level-6": 0.6}, ["level-6"])])
def test_a_preset_may_end_before_another_does(tmp_path, leaves, expected):
    levels = dict.fromkeys(LEVELS, 0.0)
    normal = play(1, levels, players=60, leaves=leaves)
    hard = play(2, levels | {"true-ending": 0.0}, players=30, leaves=leaves, presets={"Hard": 0.8})
    lines = [*normal, *(line | {"player": "h" + line["player"]} for line in hard)]
    assert stops(analyse([write_logs(tmp_path, lines)])) == expected
