"""Scripts in a running game, from its folder and from an export of one selected scene."""

import json
import re
from pathlib import Path

import pytest

from fairway_tools.export import export_preset
from tests.engine.harness.processes import Godot
from tests.engine.harness.scratch_project import PRESETS, write_project

SOURCE = Path(__file__).with_name("game")
SELECTED = 'export_filter="scenes"\nexport_files=PackedStringArray("res://main.tscn")'
ERRORS = ["Player.fail()", "Enemy derives from Node2D, so a Control cannot have it"]
NOT_A_SCRIPT = "res://tools/deploy.py: it cannot be a script"


def game_files():
    found = (file for file in SOURCE.rglob("*") if file.is_file() and file.name != ".gdignore")
    files = {file.relative_to(SOURCE).as_posix(): file.read_bytes() for file in found}
    files["project.godot"] = files.pop("project.cfg")
    return files


@pytest.fixture(scope="module", params=["folder", "export"])
def log(request, project, target, tmp_path_factory):
    scratch, files = tmp_path_factory.mktemp("attached"), game_files()
    if request.param == "folder":
        command = write_project(project, scratch / "mön jeu", files).command()
    else:
        files["export_presets.cfg"] = PRESETS.replace('export_filter="all_resources"', SELECTED)
        addon = request.getfixturevalue("addon_zip")
        game = write_project(project, scratch / "mön jeu", files, addon)
        command = [export_preset(game, target.system.title(), target, scratch / "build")]
    expected = ERRORS + [NOT_A_SCRIPT] * (request.param == "folder")
    with Godot(command, scratch / "home") as godot:
        return godot.run("--quit-after", 600, expect_errors=expected, timeout=60)


@pytest.fixture(scope="module")
def seen(log):
    return json.loads(re.search(r"^@@seen (.*)", log, re.MULTILINE)[1])


def test_a_script_gets_its_scenes_values_and_callbacks(seen):
    assert seen["attached"] == ["res://player.py", 5, [[5], True]]
    assert seen["parts"] == [True, [100]]


def test_a_scenes_connection_reaches_an_autoload(seen):
    assert seen["autoload"] == 1


def test_on_a_subclass_of_its_base_it_has_that_classs_members(seen):
    assert seen["flipped"] == [True, True]


def test_an_inherited_scene_may_change_the_script_and_keeps_the_values(seen):
    assert seen["inherited"] == [30, 4, "GRR", True, False]
    assert seen["duplicate"] == [30, 4]


def test_gdscript_sees_its_members(seen):
    assert seen["calls"] == [11, 3, 2, False]
    assert seen["specials"] == [7, "Player nobody"]
    assert (seen["signal"], seen["default"]) == ("moved", 1)
    assert seen["properties"] == ["speed", "", "loot", "target", "lucky"]
    assert {"add", "flip", "_ready"} == set(seen["methods"])


def test_both_languages_make_its_objects(seen):
    assert seen["by_python"] == ["GRR Ugg", True, True, 2, 3]
    assert seen["by_new"] == ["Player Ann", "Node2D"]


def test_a_script_can_be_changed_and_taken_off(seen):
    assert (seen["swapped"], seen["detached"]) == (["GRR", False], [False, None])


def test_a_resource_is_saved_and_lives_as_long_as_it_is_held(seen):
    assert seen["saved"] == [18, 18]
    assert seen["lifetimes"] == ["first", ["second"]]


def test_on_an_exposed_class_each_method_runs_once(seen):
    assert seen["derived"] == [8, ["init", "lantern init", "torch", "lantern"]]
    assert seen["unrelated"] == ["init", "torch", "tag"]
    assert seen["on_difficulty"] == 3


def test_an_engine_classs_file_is_a_script_too(seen):
    assert seen["engine_class_as_script"] == [5, ["init", "torch"]]


def test_a_script_finds_its_data_and_its_neighbours(seen):
    assert (seen["data"], seen["modules"]) == ("well met", [True, True])


def test_any_file_name_will_do_and_a_game_may_change_a_scripts_text(seen):
    assert (seen["odd"], seen["from_text"]) == (["old", "moving"], [1, 0, 2])


def test_a_tool_is_neither_run_nor_exported(seen, log):
    assert "the tool ran" not in log
    assert seen["has_tool"] == (NOT_A_SCRIPT in log)


def test_mistakes_name_their_place(seen, log):
    line = (SOURCE / "player.py").read_text().splitlines().index("        return 1 / 0") + 1
    assert f"at: Player.fail() (res://player.py:{line})" in log
    assert f'File "res://player.py", line {line}, in fail' in log
    assert seen["misfit"] is None
