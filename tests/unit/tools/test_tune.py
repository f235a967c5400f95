"""What `fairway tune` makes of its flags and of a project."""

from pathlib import Path

import pytest

from fairway import UsageError, load_tuning
from fairway.simulation import Figure
from fairway_tools.tune import main
from fairway_tools.tune.goals import read_goals
from fairway_tools.tune.moves import Draft
from fairway_tools.tune.project_node import ProjectNode

VOYAGE = Path(__file__).parents[2] / "samples/tuning/format_2.toml"
SCENE = """[node name="Camera" type="Node"]
target = 0.1

[node name="Difficulty" type="FairwayDifficulty" parent="."]
tuning_path = "res://my game.toml"
adaptive = false
policy = "band"
target = 0.6
"""


@pytest.mark.parametrize(
    ("text", "value", "tolerance"),
    [("x=55", 55, 3), ("x=55~10", 55, 10), ("x=55~10%", 55, 5.5), ("x=70%~5%", 0.7, 0.05)],
)
def test_a_goals_tolerance(text, value, tolerance):
    (goal,) = read_goals([f"hard.{text}"], {"x": Figure("", 3)}, load_tuning())
    assert (goal.value, goal.tolerance) == pytest.approx((value, tolerance))


def test_a_range_in_percent_is_only_for_a_share():
    draft = Draft(b"", "")
    assert draft.read_moves(["dials.money.tax.hard=10%:30%"])[0][2:] == (0.1, 0.3)
    with pytest.raises(UsageError, match="not in percent"):
        draft.read_moves(["company.money.household_bill=50%:150%"])


def test_the_nodes_tuning_and_settings_are_found_in_the_project(tmp_path):
    empty = ProjectNode(tmp_path)
    assert (empty.tuning_file(), empty.setting("target")) == (None, None)
    for name, text in {"main.tscn": SCENE, "my game.toml": "", "other.toml": ""}.items():
        (tmp_path / name).write_text(text)
    node = ProjectNode(tmp_path)
    assert node.tuning_file() == tmp_path / "my game.toml"
    assert [node.setting(n) for n in ("target", "policy", "adaptive")] == [0.6, "band", False]
    (tmp_path / "boss.tscn").write_text(SCENE.replace("my game", "other").replace("0.6", "0.5"))
    with pytest.raises(UsageError, match="choose one with --tuning"):
        ProjectNode(tmp_path).tuning_file()
    with pytest.raises(UsageError, match=r"0\.5 and 0\.6; choose with --target or --scene"):
        ProjectNode(tmp_path).setting("target")
    boss = ProjectNode(tmp_path, tmp_path / "boss.tscn")
    assert (boss.tuning_file(), boss.setting("target")) == (tmp_path / "other.toml", 0.5)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--encounter karken", "Did you mean kraken"),
        ("--each --encounter karken", "Did you mean kraken"),
        ("--encounter kraken --encounter chart", "name only one"),
        ("--check --preset strom", "Did you mean storm"),
        ("--preset storm", "--preset goes with"),
        ("--check --apply", "--apply goes with --each"),
        ("--each --yes", "add --apply"),
        ("--apply --encounters 20", "too small to tune"),
        ("--check --encounters 20", "too small to play one run"),
        ("--check --runs 0", "at least one run"),
        ("--sweep sea.wavs=1:2", "has no row 'wavs'"),
        ("--sweep Wolf:speed", "a sweep is written"),
        ("--sweep Wolf:speed=1:2 --playtest runs.jsonl", "--playtest goes with"),
        ("--playtest runs.csv", "ends in .jsonl"),
        ("--playtest testers.jsonl", "would be lost"),
        ("--each --json my_game.toml", "both use"),
        ("--each --scene bot.gd", "has no FairwayDifficulty"),
    ],
)
def test_bad_input_for_bots_is_named_and_nothing_is_written(
    tmp_path, monkeypatch, capsys, flags, message
):
    files = {"project.godot": "", "bot.gd": "", "testers.jsonl": '{"player":"5e1f"}\n'}
    files |= {"main.tscn": SCENE.replace("my game", "my_game"), "my_game.toml": VOYAGE.read_text()}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    assert main(["game", ".", "--bot", "bot.gd", *flags.split()]) == 1
    assert message in capsys.readouterr().err
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == files
