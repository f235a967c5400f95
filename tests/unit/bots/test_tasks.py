"""The bots' tasks, played by modelled bots."""

import json

import pytest

from benchmarks.bot_intervals import measure
from fairway import DirectorSettings, UsageError
from fairway.bots import budget
from fairway.bots.run_log import log_text
from fairway.bots.subject import Subject
from fairway.bots.tasks import Errand, Request
from fairway.bots.trials import Outcome, Override, Trial
from fairway.playtest.analysis import analyse
from fairway.tuning.loading import parse_tuning
from fairway_tools.simulate.report import page
from fairway_tools.simulate.sides import Side
from tests.unit.bots.models import Players, bot, by_strength

TUNING = b"""format = 2
levels = ["easy", "normal", "hard"]

[dials.foes]
label = "Foes"
damage = { label = "Damage", max = 5, easy = 0.87, normal = 1, hard = 1.15 }
count = { label = "Count", kind = "whole", easy = 2, normal = 3, hard = 4 }

[encounters]
rat = {}
troll = { strength = 2 }  # the big one
bat = {}
dragon = { target = 0.3 }
"wave_*" = { strength = 0.5 }
"""
SUBJECT = Subject(TUNING, "tuning.toml")
# The strength at which the middle bot wins 70%.
CENTRES = {"rat": 1, "troll": 1.2, "bat": 1.6, "dragon": 1, "wave_3": 1}
SKILLS = {"expert": 1.4, "novice": 0.7, "bot": 1}


def chance(who, trial):
    damage = SUBJECT.tuning.dials["foes"].rows["damage"].at(trial.preset or "normal")
    damage = trial.override.value if trial.override else damage
    curve = bot(CENTRES[trial.encounter.name] * SKILLS[who], 6)
    return curve(trial.encounter.strength * damage)


def ask(task, players=None, subject=SUBJECT, bots=("bot",), **request):
    return Errand(Request(bots, task, **request), subject).run_with(players or Players(chance))


def test_the_intervals_of_a_small_budget_hold_the_truth():
    strengths, rates, miss = measure(encounters=30, bots=30)
    assert min(strengths, rates) >= 0.86 and miss < 0.15


def test_a_budget_of_100_is_kept_and_the_doubt_is_stated():
    answer = ask("director", players := by_strength(bot(3, 6)), Subject(), encounters=100)
    (found,) = answer.director.bots
    assert len(players.trials) == 100 and not found.settled
    assert 2.2 < found.strength_low < found.strength < found.strength_high < 4
    assert "Its win rate there is between" in answer.director.words[0]


@pytest.mark.parametrize("task", ["director", "each", "check", "sweep"])
def test_a_budget_of_minutes_is_kept(task, monkeypatch):
    players = Players(chance)
    monkeypatch.setattr(budget, "monotonic", lambda: len(players.trials) * 6.0)
    names = ["rat"] if task == "director" else []
    ask(task, players, bots=list(SKILLS), names=names, sweep="foes.damage", minutes=30)
    assert 22 <= len(players.trials) * 6 / 60 <= 31.5


@pytest.mark.parametrize(
    ("wins", "message"),
    [(1, "never loses"), (0, "never wins"), (0.2, "cannot be put on 70%|no difference")],
)
def test_a_small_budget_names_a_bot_that_no_strength_suits(wins, message):
    with pytest.raises(UsageError, match=message):
        ask("director", by_strength(lambda _: wins), Subject(), encounters=100)


def test_the_director_is_tuned_for_an_encounters_own_aim_and_strength():
    subject = Subject(TUNING, "", DirectorSettings(target=0.6))
    assert (subject.encounter("dragon").target, subject.encounter("rat").target) == (0.3, 0.6)
    assert Subject().encounter("anything").target == 0.7
    settings = ask("director", names=["troll"]).director.settings
    assert settings["base_strength"] == pytest.approx(1.2 / 2, rel=0.05)
    strength = ask("director", names=["dragon"]).director.settings["base_strength"]
    assert bot(CENTRES["dragon"], 6)(strength) == pytest.approx(0.3, abs=0.06)


@pytest.fixture(scope="module")
def each():
    subject = Subject(TUNING, "tuning.toml", DirectorSettings(base_strength=0.5))
    return ask("each", subject=subject, bots=list(SKILLS))


def test_each_encounter_is_brought_to_its_own_aim_for_the_middle_bot(each):
    assert each.data()["bot"] == "bot"
    for name, aim in {"rat": 0.7, "troll": 0.7, "bat": 0.7, "dragon": 0.3}.items():
        assert bot(CENTRES[name], 6)(0.5 * each.strengths[name]) == pytest.approx(aim, abs=0.06)
    assert each.notes == ["Nothing was played for wave_*; name one that fits."]


def test_the_new_strengths_are_checked_on_each_preset_under_the_director(each):
    presets = each.data()["presets"]
    rates = [presets[name]["bot"]["win_rate"] for name in ("easy", "normal", "hard")]
    aims = [presets[name]["bot"]["target"] for name in ("easy", "normal", "hard")]
    assert rates == pytest.approx(aims, abs=0.1) and each.findings[1].flags == []
    assert presets["normal"]["novice"]["last_step"] < 0
    assert presets["normal"]["novice"]["never_stuck"] < presets["normal"]["expert"]["never_stuck"]


def test_new_strengths_keep_the_files_comments_and_bring_a_rating_along():
    subject = Subject(TUNING.replace(b"target = 0.3", b"target = 0.3, rating = 4"))
    content = subject.with_strengths({"troll": 1.2, "dragon": 0.7}).content
    assert b"troll = { strength = 1.2 }  # the big one" in content
    assert b"dragon = { target = 0.3, rating = 1.7, strength = 0.7 }" in content


def test_with_few_results_only_what_is_surely_off_changes():
    answer = ask("each", players := Players(chance), names=["rat", "troll"], encounters=60, runs=0)
    assert len(players.trials) == 60 and list(answer.strengths) == ["troll"]
    assert "not known to within 4 points at rat and troll" in answer.findings[0].flags[0]


def test_an_encounter_that_strength_does_not_reach_is_named_and_left_alone():
    players = Players(lambda who, trial: trial.encounter.name == "bat" or chance(who, trial))
    answer = ask("each", players, names=["bat", "wave_3"], encounters=300)
    assert list(answer.strengths) == ["wave_3"]
    assert "At bat, bot never loses" in answer.findings[0].flags[0]


def test_a_check_names_what_is_off_and_presets_out_of_order():
    flags = " ".join(ask("check", runs=60).findings[0].flags)
    assert "On normal, troll is too hard" in flags and "easier than" not in flags
    backwards = Players(lambda _, trial: {"easy": 0.4, "normal": 0.7, "hard": 0.5}[trial.preset])
    flags = " ".join(ask("check", backwards).findings[0].flags)
    assert "normal is easier than easy" in flags and "easy is too hard" in flags


def test_runs_are_a_playtest_in_which_each_is_a_player(tmp_path):
    answer = ask("check", bots=list(SKILLS), presets=["normal"])
    (log := tmp_path / "bots.jsonl").write_text(log_text(answer.runs))
    report = analyse([log], SUBJECT.tuning).data()["encounters"]
    assert list(report) == ["rat", "troll", "bat", "dragon"]
    assert sum(each["attempts"] for each in report.values()) == log.read_text().count("\n")
    assert report["rat"]["players"] == 60 and report["troll"]["flags"]


def test_a_sweep_gives_the_win_rate_at_each_value():
    answer = ask("sweep", sweep="foes.damage=0.6:1.4:5", names=["rat"])
    points = json.loads(json.dumps(answer.data()))["bots"]["bot"]
    assert [point["value"] for point in points] == [0.6, 0.8, 1, 1.2, 1.4]
    truth = [bot(1, 6)(point["value"]) for point in points]
    assert [point["win_rate"] for point in points] == pytest.approx(truth, abs=0.08)
    assert answer.findings[0].flags == []
    plotted = page([Side("", answer.whole())], "")
    assert plotted.count('<polyline class="whisker"') == plotted.count("<circle") == 5


def test_a_sweep_that_changes_nothing_says_so_and_scores_are_kept():
    def scoring(_, trials, tick):
        return [Outcome(True, 10 * trial.override.value) for trial in trials]

    answer = ask("sweep", scoring, sweep="Wolf:speed=1,2.5", names=["rat"])
    assert "No value of Wolf:speed is surely harder" in answer.findings[0].flags[0]
    assert answer.findings[0].tables[1].rows == [["1", 10], ["2.5", 25]]


@pytest.mark.parametrize(
    ("sweep", "values"),
    [
        ("foes.count", [2, 3, 4]),
        ("dials.foes.count=1:3", [1, 2, 3]),
        ("res://a b/wolf.gd:is_angry = true, False", [True, False]),
        ("Wolf:speed=-1:1:3", [-1, 0, 1]),
    ],
)
def test_a_sweeps_values(sweep, values):
    answer = ask("sweep", Players(lambda *_: 0.5), sweep=sweep, encounters=20)
    assert [point["value"] for point in answer.data()["bots"]["bot"]] == values


@pytest.mark.parametrize(
    ("sweep", "message"),
    [
        ("fos.damage", "Did you mean foes"),
        ("foes.damage=1:9", "from 0 to 5"),
        ("foes.damage=1,lots", "not 'lots'"),
        ("foes.count=1,1.5", "whole"),
        ("foes.damage=1:1", "different values"),
        ("foes.damage=1:2:1000", "count from 2 to 50"),
        ("foes.damage=1:inf", "LOW:HIGH"),
        ("speed=1:2", "a sweep is written"),
    ],
)
def test_a_bad_sweep_is_refused(sweep, message):
    with pytest.raises(UsageError, match=message):
        Errand(Request(["bot"], "sweep", sweep=sweep), SUBJECT)


def test_the_game_gets_the_trials_dials_on_any_level_and_no_strength_twice():
    trial = Trial(SUBJECT.encounter("troll", "hard"), "hard", Override("foes", "count", 9, True))
    tuning = parse_tuning(SUBJECT.stand_in(trial), "")
    assert vars(tuning.difficulty({}).foes) == {"damage": 1.15, "count": 9}
    assert (trial.encounter.strength, tuning.encounters["troll"].strength) == (2, 1)
    assert Subject().stand_in(Trial(trial.encounter)) == b""
    starters = parse_tuning(Subject().stand_in(Trial(trial.encounter, "hard")), "")
    assert vars(starters.difficulty({}).money) == vars(
        Subject().tuning.difficulty({"money": "hard"}).money
    )
