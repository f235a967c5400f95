"""The real editor starts on broken Python, and saves a scene and a resource that use it."""

import re
from collections import Counter
from pathlib import Path

import pytest

from tests.engine.addon.test_reload import free_port
from tests.engine.harness.log import log_problems
from tests.engine.harness.processes import Godot
from tests.engine.harness.scratch_project import copy_project

SOURCE = Path(__file__).with_name("broken")
# safes.py is sound, but imports jewels.py.
FAULTS = {
    "jewels.py": ("import Resource", "import Resource,,"),
    "doors.py": ("class Door(Node2D):", "clas Door(Node2D"),
    "signs.py": ("blinks: bool", "text: bool"),
}


@pytest.fixture(scope="module")
def saved(project, tmp_path_factory):
    scratch = tmp_path_factory.mktemp("broken")
    game = copy_project(project, SOURCE, scratch / "game")
    (game.root / "addons/fairway").symlink_to(project.root / "addons/fairway")
    for name, fault in FAULTS.items():
        module = game.root / "python" / name
        module.with_name(f"{name}.mended").write_text(module.read_text())
        module.write_text(module.read_text().replace(*fault))
    with Godot(game.command(), scratch / "home") as godot:
        editor = godot.start("--editor", "--lsp-port", free_port(), "--dap-port", free_port())
        assert editor.wait(150) == 0, editor.log
        return game.root, editor.log


def contents(file):
    """Its lines, without the ids that the editor adds."""
    text = re.sub(r' (uid="[^"]*"|unique_id=\d+)', "", file.read_text())
    return Counter(text.splitlines())


@pytest.mark.parametrize("stage", ["broken", "mended"])
@pytest.mark.parametrize("name", ["vault.tscn", "crown.tres"])
def test_saving_loses_nothing(saved, name, stage):
    after = contents((saved[0] / name).with_suffix(f".{stage}"))
    assert list(contents(SOURCE / name) - after) == []
    assert [line for line, count in after.items() if "[connection" in line and count > 1] == []


@pytest.mark.parametrize("stage", ["broken", "mended"])
def test_edits_are_saved(saved, stage):
    assert f'editor_description = "{stage}"' in contents(saved[0] / f"vault.{stage}")


def test_a_mended_class_takes_over_the_open_scenes_values(saved):
    assert "@@total 1108" in saved[1]


def test_only_the_faults_are_logged(saved):
    expected = ["importing doors", "importing jewels", "importing safes", "registering Sign"]
    assert log_problems(saved[1], [*expected, "Door from doors: its base class"]) == []
