"""The built add-on on a damaged install, in another engine, and in exports of every kind."""

import marshal
import os
import shutil
import zipfile
from pathlib import Path

import pytest

from fairway_tools.export import export_preset
from fairway_tools.extension import bin_dir
from fairway_tools.platforms import host
from tests.engine.harness.processes import Godot
from tests.engine.harness.scratch_project import write_project

SETTINGS = 'config_version=5\n[application]\nrun/main_scene="res://main.tscn"\n'
FILES = {
    "project.godot": SETTINGS,
    "main.tscn": '[gd_scene format=3]\n[node name="Greeter" type="Greeter"]\n',
    "python/greeter.py": """
from godot import Node, exposed

@exposed
class Greeter(Node):
    def _ready(self):
        import godot

        print("has the newer API", "Sprite2D" in dir(godot) and hasattr(godot, "lerp"))
        self.get_tree().quit()
""",
}


def preset(platform, architecture, files="all_resources"):
    return f"""[preset.0]
name="Linux"
runnable=true
platform="{platform}"
export_filter="{files}"
export_files=PackedStringArray("res://main.tscn")
include_filter=""
exclude_filter=""
[preset.0.options]
binary_format/architecture="{architecture}"
"""


@pytest.fixture
def game_with(project, unzipped, tmp_path):
    """Files are linked to the shared add-on's, so delete one before writing it."""

    def make(files=()):
        game = write_project(project, tmp_path / "game", FILES | dict(files))
        (game.root / "addons").unlink()
        shutil.copytree(unzipped, game.root / "addons/fairway", copy_function=link_or_copy)
        return game, bin_dir(game.root, host()) / "fairway.python"

    def link_or_copy(source, destination):
        (os.link if "fairway.python" in str(source) else shutil.copy)(source, destination)

    return make


@pytest.mark.parametrize(
    ("lost", "named"),
    [
        ("", "the folder is missing"),
        ("stdlib.zip", "stdlib.zip is missing"),
        ("lib/libpython3.14.so.1.0", "libpython3.14.so.1.0 is missing"),
        ("site-packages/fairway", "No module named 'fairway'"),
        ("site-packages/pydantic_core", "No module named 'pydantic_core'"),
    ],
)
def test_a_damaged_runtime_is_named_in_the_log_and_ends_the_game(game_with, tmp_path, lost, named):
    game, runtime = game_with()
    (runtime / lost).rename(tmp_path / "lost")
    with Godot(game.command(), tmp_path / "home") as godot:
        assert godot.start("--log-file", tmp_path / "game.log").wait(60) == 1
    assert f"{named}.\n\nRestore that folder" in (tmp_path / "game.log").read_text()


def test_a_player_is_told_in_a_dialog(game_with, tmp_path, desktop):
    """On Linux, Godot's dialog is whichever of a few programs it finds."""
    game, runtime = game_with()
    (runtime / "stdlib.zip").unlink()
    (tmp_path / "xmessage").write_text(f'#!/bin/sh\necho "$@" >> "{tmp_path}/shown"\n')
    (tmp_path / "xmessage").chmod(0o755)
    with Godot(game.command(), tmp_path / "home") as godot:
        env = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
        assert godot.start(desktop=desktop, env=env).wait(60) == 1
    assert (tmp_path / "shown").read_text().count("stdlib.zip is missing") == 1


def test_an_engine_with_double_precision_is_refused(game_with, tmp_path):
    """There is no such engine to test with, so the project gives this one its feature tag."""
    game, _ = game_with({"project.godot": f'_custom_features="double"\n{SETTINGS}'})
    with Godot(game.command(), tmp_path / "home") as godot:
        process = godot.start()
        assert process.wait(60) == 1
        assert "does not support a Godot that was built with double precision" in process.log


def test_selected_scenes_export_with_the_extension_and_this_engines_api(game_with, tmp_path):
    """The add-on's description is made to look like that of an engine without these names."""
    selected = preset("Linux", host().architecture, files="scenes")
    game, runtime = game_with({"export_presets.cfg": selected})
    bundled = runtime / "site-packages/godot_api.bin"
    older = marshal.loads(bundled.read_bytes()) | {
        "version": (4, 0),
        "utilities": marshal.dumps(()),
    }
    del older["classes"]["Sprite2D"]
    bundled.unlink()
    bundled.write_bytes(marshal.dumps(older))
    build = export_preset(game, "Linux", host(), tmp_path / "build")
    for command in (game.command(), [build]):
        with Godot(command, tmp_path / "home") as godot:
            assert "has the newer API True" in godot.run(timeout=60)
    assert (game.root / "project.godot").read_text().count("autoload") == 0


def test_an_export_for_a_system_without_a_build_fails_and_says_why(game_with, tmp_path):
    """The template is an empty program, marked as one for RISC-V."""
    template = bytearray(Path(shutil.which("true")).read_bytes())
    template[18] = 0xF3  # ELF's e_machine
    (tmp_path / "template").write_bytes(template)
    custom = f'custom_template/debug="{tmp_path}/template"\n'
    game, _ = game_with({"export_presets.cfg": preset("Linux", "rv64") + custom})
    with Godot(game.command(), tmp_path / "home") as godot:
        editor = godot.start("--export-debug", "Linux", tmp_path / "game.rv64")
        assert editor.wait() == 1
        assert "the add-on has no build for this system" in editor.log


def test_the_zip_has_its_readme_licence_and_manual(addon_zip):
    names = {name.removeprefix("addons/fairway/") for name in zipfile.ZipFile(addon_zip).namelist()}
    wanted = {"README.md", "LICENSE", "docs/.gdignore", "docs/limits.md", "docs/designers/addon.md"}
    assert wanted | {"docs/images/lanternfish.png"} <= names
