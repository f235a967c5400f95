"""Saving Python under the real editor. workshop.gd edits the files, and says what it saw."""

import json
import re
import socket
from pathlib import Path

import pytest

from tests.engine.harness.log import log_problems
from tests.engine.harness.processes import Godot
from tests.engine.harness.scratch_project import write_project

FILES = {
    "project.godot": "config_version=5\n[editor_plugins]\n"
    'enabled=PackedStringArray("res://addons/workshop/plugin.cfg")\n',
    "addons/workshop/plugin.cfg": '[plugin]\nname="Workshop"\ndescription=""\nauthor=""\n'
    'version=""\nscript="workshop.gd"\n',
    "addons/workshop/workshop.gd": (Path(__file__).parent / "modules/workshop.gd").read_text(),
    "lamp.txt": (Path(__file__).parent / "modules/lamp.py").read_text(),
}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


@pytest.fixture(scope="module")
def seen(project, addon_zip, tmp_path_factory):
    scratch = tmp_path_factory.mktemp("reload")
    game = write_project(project, scratch / "mön jeu", FILES, addon_zip)
    with Godot(game.command(), scratch / "home") as godot:
        editor = godot.start("--editor", "--lsp-port", free_port(), "--dap-port", free_port())
        report = json.loads(editor.wait_for(r"^@@seen (.*)\n", timeout=150)[1])
        return report | {"exit_code": editor.wait(), "log": editor.log, "root": game.root}


def test_the_first_module_needs_no_setting_and_no_restart(seen):
    assert seen["first"] == {"gold": 10, "worth": 20}


def test_the_stubs_appear_beside_it_and_stay_out_of_git(seen):
    assert not seen["stubs_at_first"]
    assert (seen["root"] / "python/godot/__init__.pyi").is_file()
    assert (seen["root"] / "python/godot/.gitignore").read_text() == "*\n"


def test_a_new_export_reaches_the_inspector_and_the_saved_scene(seen):
    assert seen["inspected"] == ["gold", "tint"]
    assert "gold = 7\ntint = Color(0, 0, 1, 1)" in (seen["root"] / "room.tscn").read_text()


def test_saving_a_helper_reloads_its_importers_and_nothing_else(seen):
    assert seen["after_helper"] == 21
    assert seen["log"].count("bystander ran") == 1


def test_a_broken_module_keeps_its_old_class_and_still_follows_its_helper(seen):
    assert seen["while_broken"] == [21, 28, 28]
    assert seen["half_run_class_exists"] is False
    assert seen["mended"] == -1


def test_each_error_names_its_line_and_no_other_is_logged(seen):
    places = re.findall(r"at: reloading chest.* \((res://python/chest.py:\d+)\)", seen["log"])
    assert list(dict.fromkeys(places)) == ["res://python/chest.py:9", "res://python/chest.py:15"]
    assert "SyntaxError: expected ':'" in seen["log"]
    assert "importlib" not in seen["log"]
    expected = ["reloading chest", "Lamp.worth(): Lamp is not a tool"]
    assert (seen["exit_code"], log_problems(seen["log"], expected)) == (0, [])


def test_a_class_that_is_no_tool_runs_none_of_its_code(seen):
    before, _, after = seen["log"].partition("@@becomes a tool")
    assert re.findall(r"lamp ran .*", before) == []
    assert {"lamp ran __init__", "lamp ran a setter"} <= set(after.splitlines())


def test_it_still_shows_its_defaults_and_saves_its_values(seen):
    assert seen["lamp_defaults"] == [1, 5, None, 40]
    saved = (seen["root"] / "hall.tscn").read_text()
    assert "watts = 0\nbrightness = 0\nheight = 0\ndoubled = 0\n" in saved


def test_its_values_outlast_becoming_a_tool_and_ceasing_to_be_one(seen):
    assert seen["lamp_as_tool"] == [[0, 0, 0, 0], 7]
    assert seen["lamp_at_last"] == [0, 6, 0, 0]
