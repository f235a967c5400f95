import math
import tomllib

import pytest

from fairway import DirectorSettings, TuningError
from fairway.odds import AVERAGE_ODDS, logistic
from fairway.playtest.analysis import analyse
from fairway.playtest.balance import plan_balance
from fairway.playtest.fit import rating_at
from fairway.playtest.reporting import report_on
from fairway.tuning.loading import parse_tuning
from tests.unit.playtest.playtesters import LEVEL, play, results_of, write_logs

RATINGS = {"wolf": 0, "Cave Troll": 2, 'the "end"': 1, "secret": 0}


@pytest.fixture(scope="module")
def report():
    return report_on(results_of(play(0, RATINGS, needs={"secret": 1.5})))


def rating(report, name):
    return round(next(each.rating for each in report.encounters if each.name == name), 1)


@pytest.mark.parametrize("dress", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
def test_only_the_ratings_change(report, dress):
    def text(wolf, troll="", more=""):
        return dress(
            "# Our game\nformat = 2\n\n[encounters]  # by area\n"
            f"wolf = {{ rating = {wolf} }}    # a guess\n"
            f'troll = {{ label = "Cave troll"{troll} }} # slow\n'
            f"secret = {{ rating = 5 }}\n{more}\n[presets.hard]\nlabel = 'Ouch'\n"
        ).encode()

    wolf, troll, end = (rating(report, name) for name in list(RATINGS)[:3])
    edit = plan_balance(report, text(3), "tuning.toml")
    assert [(each.name, each.old.rating, each.new["rating"]) for each in edit.changes] == [
        ("wolf", 3, wolf),
        ("troll", None, troll),
        ('the "end"', None, end),
    ]
    added = f'"the \\"end\\"" = {{ rating = {end} }}\n'
    assert edit.after == text(wolf, f", rating = {troll}", added)
    assert plan_balance(report, edit.after, "tuning.toml")[:2] == ([], edit.after)


@pytest.mark.parametrize(
    "before",
    [
        "",
        "# kept\nformat = 1",
        "format = 2\n[encounters.wolf] # kept\nlabel = 'Wolf'\n",
        "format = 2\n[encounters]\nwolf.label = 'Wolf' # kept\n",
        "format = 2\nencounters = { wolf = {} } # kept\n",
        "format = 2\nencounters.wolf.rating = 9 # kept\n[presets.hard]\n",
        "format = 2\n[encounters.wolf] # kept\n[presets.hard]\n[encounters.secret]\n",
    ],
)
def test_any_layout_takes_them(report, before):
    after = plan_balance(report, before.encode(), "tuning.toml").after.decode()
    written = tomllib.loads(after)["encounters"]
    assert [written[name]["rating"] for name in list(RATINGS)[:3]] == [
        rating(report, name) for name in list(RATINGS)[:3]
    ]
    assert ("# kept" in after) == bool(before)


def test_a_broken_file_is_refused(report):
    with pytest.raises(TuningError, match="not valid TOML"):
        plan_balance(report, b"[encounters", "tuning.toml")


def test_the_curve_s_levels_are_not_written_as_encounters(tmp_path):
    found = analyse([write_logs(tmp_path, play(0, {"Level 1": 0, "": 0, "wolf": 0}))])
    assert [change.name for change in plan_balance(found, b"", "new.toml").changes] == ["wolf"]


HARDNESS = LEVEL | {"level-3": 2.4, "level-8": -1.8}
SLOPE = 5  # logits for a doubling of strength


def playtest(folder, text, seed, players=60):
    """Adds to the folder's logs a playtest of the game with this tuning, and reports on them."""
    tuning = parse_tuning(text, "tuning.toml")
    own = {name: spec.strength if (spec := tuning.encounter(name)) else 1 for name in HARDNESS}
    ratings = {name: HARDNESS[name] + SLOPE * math.log2(own[name]) for name in HARDNESS}
    lines = (
        line
        | {"format": 2, "player": f"{seed}-{line['player']}", "tuning": f"mark{seed}"}
        | {"time": line["time"].replace("2026", str(2026 + seed))}
        | {
            "own_strength": own[line["encounter"]],
            "strength": line["strength"] * own[line["encounter"]],
        }
        for line in play(seed, ratings, players, slope=SLOPE)
    )
    chances = {name: logistic(AVERAGE_ODDS - rating) for name, rating in ratings.items()}
    return analyse([write_logs(folder, lines)], tuning), chances


def test_one_apply_brings_each_near_its_aim_and_a_second_does_not_overshoot(tmp_path):
    found, _ = playtest(tmp_path, text := b"format = 2\n", 0, players=120)
    plan = plan_balance(found, text, "tuning.toml")
    assert plan_balance(found, plan.after, "tuning.toml").changes == []
    again, chances = playtest(tmp_path, plan.after, 1, players=120)
    assert all(abs(chance - 0.7) < 0.1 for chance in chances.values())
    for each in plan.changes:
        assert each.encounter.expected == pytest.approx(chances[each.name], abs=0.12)
    _, refined = playtest(tmp_path, plan_balance(again, plan.after, "tuning.toml").after, 2, 3)
    assert all(abs(chance - 0.7) < 0.1 for chance in refined.values())


def test_a_made_up_name_gets_its_own_strength_and_keeps_what_its_pattern_gave_it(tmp_path):
    text = b'format = 2\n[encounters]\n"level-*" = { par = 10, skill = "aim", label = "Level" }\n'
    found, _ = playtest(tmp_path, text, 0, players=120)
    assert found.encounters[2].label == "level-3"
    written = parse_tuning(plan_balance(found, text, "tuning.toml").after, "").encounters
    assert (written["level-3"].par, written["level-3"].skill) == (10, "aim")
    assert written["level-3"].strength < 0.85 < 1.1 < written["level-8"].strength
    assert len(written) < 7


def test_too_few_players_to_show_what_strength_is_worth_get_no_strength_but_a_number(tmp_path):
    found, _ = playtest(tmp_path, text := b"format = 2\n", 0, players=8)
    plan = plan_balance(found, text, "tuning.toml")
    assert b"strength" not in plan.after
    assert "It would take about" in plan.summary
    assert "bot" in plan.summary


def test_a_level_that_is_on_its_aim_on_the_only_preset_that_has_it_is_left_alone(tmp_path):
    text = b"format = 2\naim_gap = 1.2\n"
    tuning = parse_tuning(text, "tuning.toml")
    lines = []
    for seed, (preset, aim) in enumerate(tuning.aims(0.7).items()):
        ratings = {"a": 0, "b": 0, f"only-{preset}": 0} | dict.fromkeys("cdefgh", 0)
        settings, presets = DirectorSettings(target=aim), {preset: rating_at(aim)}
        played = play(seed, ratings, 150, slope=SLOPE, settings=settings, presets=presets)
        lines += (line | {"player": preset + line["player"]} for line in played)
    found = analyse([write_logs(tmp_path, lines)], tuning)
    own = [each for each in found.encounters if each.name.startswith("only")]
    assert [(each.advised_strength, each.flags) for each in own] == [(1, [])] * 3


def test_results_that_were_judged_by_another_par_change_nothing(tmp_path):
    lines = (
        line | {"format": 2, "par": 1000, "score": 1100 if line["won"] else 900}
        for line in play(0, HARDNESS, 60, slope=SLOPE)
    )
    found = analyse([write_logs(tmp_path, lines)])

    def changed(par):
        text = f"format = 2\n[encounters]\nlevel-3 = {{ par = {par} }}\n".encode()
        return {each.name: each.new for each in plan_balance(found, text, "tuning.toml").changes}

    assert changed(1000)["level-3"]["strength"] < 1
    assert changed(750).keys() == changed(1000).keys() - {"level-3"}
