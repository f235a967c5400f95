"""One session of the real editor in a scratch project; project/addons/driver says what it saw."""

import json
import re
import shutil
import socket
import tomllib
from pathlib import Path

import pytest

from tests.engine.harness.log import log_problems
from tests.engine.harness.processes import Godot
from tests.engine.harness.scratch_project import copy_project

MINE = "# mine\n[dials.money]\nbills.hard = 2 # steep\n"


def give_the_game_the_add_ons_names(addon, root):
    """Each of the add-on's own types, without its prefix, becomes a global class of the game."""
    scripts = "\n".join(path.read_text("utf-8") for path in addon.rglob("*.gd"))
    declared = re.findall(r"\b(?:class_name|class|enum|const) (?:Fairway)?([A-Z][a-z]\w*)", scripts)
    for name in {"Grid", "Plot", *declared}:
        (root / f"own_{name.lower()}.gd").write_text(f"class_name {name}\nextends Node2D\n")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


@pytest.fixture(scope="module")
def seen(project, tmp_path_factory):
    scratch = tmp_path_factory.mktemp("editor")
    root = scratch / "my prøject"
    edited = copy_project(project, Path(__file__).with_name("project"), root)
    addon = "addons/fairway"
    shutil.copytree(project.root / addon, root / addon, ignore=lambda *_: ["bin"])
    give_the_game_the_add_ons_names(root / addon, root)
    for shared in (f"{addon}/bin", "python_ext"):
        (root / shared).symlink_to(project.root / shared)
    ports = ["--debug-server", f"tcp://127.0.0.1:{free_port()}"]
    ports += ["--lsp-port", free_port(), "--dap-port", free_port()]
    with Godot(edited.command(), scratch / "home") as godot:
        editor = godot.start("--editor", *ports)
        report = json.loads(editor.wait_for(r"^@@seen (.*)\n", timeout=300)[1])
        return report | {"exit_code": editor.wait(), "log": editor.log}


def test_the_plugin_removes_all_it_added_and_logs_no_errors(seen):
    assert seen["at_first"] == seen["disabled"] == [0, 0, 0]
    assert seen["enabled"] == seen["enabled_again"] == [1, 1, 1]
    assert (seen["exit_code"], log_problems(seen["log"])) == (0, []), seen["log"]


def test_the_forecast_is_spread_over_many_frames_and_then_rests(seen):
    wins = {name: wins for name, wins, *_ in seen["players"]}
    assert all(60 <= int(wins[name][:-1]) <= 80 for name in ("novice", "expert", "tiring"))
    assert seen["forecast_frames"] > 48
    assert not seen["works_when_idle"]


def test_the_plot_follows_a_property_and_its_undo(seen):
    assert seen["plotted"] == [1250, 1000, 1250]


def test_the_first_edit_starts_a_tuning_file(seen):
    path, text = seen["first_edit"]
    assert path == "res://tuning.toml"
    assert text.endswith("[dials.money]\nbills = { hard = 1.45 }\n")


def test_a_bad_value_is_explained_and_changes_nothing(seen):
    message, text = seen["refused"]
    assert "dials.money.bills.hard: must be a number from 0 to 10" in message
    assert text == MINE


def test_an_edit_keeps_comments_reaches_the_plot_and_can_be_undone(seen):
    plotted, text = seen["second_edit"]
    assert plotted == 1500
    assert text.startswith(MINE)
    assert seen["undone"] == [1250, MINE]


def test_undo_never_overwrites_a_change_made_elsewhere(seen):
    assert seen["stale_undo"] == MINE


def test_a_new_file_is_blank_and_never_replaces_another(seen):
    message, text = seen["not_overwritten"]
    assert "is there already" in message
    assert text == "wave.spawns = 0"
    tabs = ["Preview", "Presets", "Dials", "Encounters"]
    assert seen["blank"] == ["Difficulty · res://own.toml", tabs, []]


def test_a_tuning_is_built_from_nothing_in_the_panel(seen):
    dials, encounters, text = seen["built"]
    assert dials == [["Enemies", "", "", "", ""], ["Damage", "1", "1", "1", "2"]]
    assert [row[:3] for row in encounters] == [["wolf", "", "2"]]
    assert tomllib.loads(text)["levels"] == ["easy", "normal", "hard", "nightmare"]
    assert tomllib.loads(text)["encounters"] == {"wolf": {"rating": 2}}
    assert seen["removal_undone"] == 2


def test_a_presets_own_director_is_checked_and_previewed(seen):
    assert seen["preset_warning"].startswith("Nightmare: The director can never ease")
    assert seen["previewed"] == "Nightmare (director off)"
    assert seen["other_level"] == "Normal (aim 70%)"


def test_an_open_tab_of_the_file_follows_the_panel_and_its_unsaved_text_is_kept(seen):
    shown, written, problem, unchanged = seen["open_tab"]
    assert "nightmare = 3" in shown
    assert shown == written == unchanged
    assert "unsaved text in the script editor" in problem
