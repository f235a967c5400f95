"""Each result is judged against its own preset's aim."""

import pytest

from fairway import load_tuning
from fairway.editor.playtest_views import report_view
from fairway.playtest.analysis import analyse
from fairway.playtest.balance import plan_balance
from fairway.playtest.page import page
from fairway.tuning.loading import parse_tuning
from tests.unit.playtest.playtesters import play, write_logs

TUNING = b"""format = 2
levels = ["calm", "gale", "storm"]
[presets.storm]
label = "Perfect storm"
director = { target = 0.3 }
"""


def played(tmp_path, wins, tuning=None, **options):
    """`wins` has each preset's and encounter's wins in 10, for each of ten players."""
    rows = (
        f"{preset}{player},{name},{preset},{int((7 * n + player) % 10 < won)}"
        for (preset, name), won in wins.items()
        for player in range(10)
        for n in range(10)
    )
    (path := tmp_path / "a.csv").write_text("\n".join(["player,encounter,preset,won", *rows]))
    return analyse([path], tuning and parse_tuning(tuning, "tuning"), **options)


def test_a_game_that_nobody_wins_is_flagged_even_on_one_player_s_word(tmp_path):
    (path := tmp_path / "a.csv").write_text("encounter,result\n" + "run,loss\n" * 30)
    report = analyse([path])
    assert report.data()["flags"] == ["too_hard"]
    assert report.advice[0].title == "The game is too hard"


def test_a_hard_preset_on_its_own_aim_is_no_fault_anywhere(tmp_path):
    report = played(tmp_path, {("Perfect storm", "run"): 3}, TUNING)
    assert (report.advice, report.target) == ([], 0.3)
    assert report.summary.endswith("won 30% against an aim of 30%.")
    assert "aiming for 30%" in page(report)
    assert report_view(report)["curve"]["lines"][1]["y"] == [0.7]


def test_presets_are_flagged_each_against_its_aim_although_the_whole_is_on_it(tmp_path):
    report = played(tmp_path, {("gale", "run"): 3, ("storm", "run"): 7}, TUNING)
    in_the_editor = [paragraph["text"] for paragraph in report_view(report)["reading"]]
    assert "Perfect storm: 70% won, against an aim of 30%." in in_the_editor
    data = report.data()
    assert data["flags"] == []
    assert {name: (p["target"], p["flags"]) for name, p in data["presets"].items()} == {
        "gale": (0.7, ["too_hard"]),
        "storm": (0.3, ["out_of_order", "too_easy"]),
    }


def test_presets_are_compared_on_the_encounters_of_both(tmp_path):
    # Hard's players never left the tutorial, so they won more in all.
    wins = {("normal", "tutorial"): 9, ("hard", "tutorial"): 8}
    report = played(tmp_path, wins | {("normal", f"boss{n}"): 4 for n in range(4)})
    normal, hard = report.presets
    assert hard.win_rate > normal.win_rate + 0.25
    assert not hard.has("out_of_order")


def test_the_logs_aim_holds_unless_the_tuning_or_the_caller_states_another(tmp_path):
    lines = [line | {"format": 2, "target": 0.4} for line in play(0, {"run": 0})]
    logs = [write_logs(tmp_path, lines)]
    assert analyse(logs).target == analyse(logs, parse_tuning(b"format = 2", "")).target == 0.4
    own = parse_tuning(b"format = 2\n[encounters]\nrun = { target = 0.6 }", "tuning")
    assert analyse(logs, own).target == 0.6
    assert analyse(logs, target=0.5, trusts_logs=False).target == 0.5


@pytest.mark.parametrize("tuning", [None, load_tuning()], ids=["alone", "with-tuning"])
def test_the_labels_in_a_log_of_format_1_become_names(tmp_path, tuning):
    labels = ["Groundskeeper", "Sunday Mower", "Custom: Money Hard · Machine Relaxed"]
    logs = [write_logs(tmp_path, play(0, presets=dict.fromkeys(labels, 0), players=6))]
    presets = analyse(logs, tuning).data()["presets"]
    assert {name: each["target"] for name, each in presets.items()} == dict.fromkeys(
        ["relaxed", "hard", "custom"], 0.7
    )
    assert analyse(logs, tuning, preset="hard").players == 2
    assert analyse(logs, tuning, preset="Groundskeeper").players == 2


def test_the_ratings_written_are_for_the_default_preset_whichever_was_played(tmp_path):
    report = played(tmp_path, {("storm", "run"): 3}, TUNING)
    assert report.encounters[0].rating == pytest.approx(1.7, abs=0.1)
    assert plan_balance(report, TUNING, "tuning").changes[0].new["rating"] == pytest.approx(
        0, abs=0.11
    )
