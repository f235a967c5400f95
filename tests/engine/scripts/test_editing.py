"""Scripts in the real editor, without a window. It starts with one of them broken."""

import json
import re
from pathlib import Path

import pytest

from tests.engine.addon.test_broken_modules import contents
from tests.engine.addon.test_reload import free_port
from tests.engine.harness.log import log_problems
from tests.engine.harness.processes import Godot
from tests.engine.harness.scratch_project import copy_project

SOURCE = Path(__file__).with_name("workshop")


@pytest.fixture(scope="module")
def seen(project, tmp_path_factory):
    scratch = tmp_path_factory.mktemp("workshop")
    game = copy_project(project, SOURCE, scratch / "game")
    (game.root / "addons/fairway").symlink_to(project.root / "addons/fairway")
    jewel = game.root / "jewel.py"
    jewel.write_text(jewel.read_text().replace("exposed\n", "exposed,,\n", 1))
    with Godot(game.command(), scratch / "home") as godot:
        editor = godot.start("--editor", "--lsp-port", free_port(), "--dap-port", free_port())
        assert editor.wait(150) == 0, editor.log
    report = json.loads(re.search(r"^@@seen (.*)", editor.log, re.MULTILINE)[1])
    return report | {"root": game.root, "log": editor.log}


def test_the_file_system_dock_lists_python_files(seen):
    assert seen["types"] == ["FairwayPythonScript"] * 2


@pytest.mark.parametrize("stage", ["broken", "mended", "again"])
@pytest.mark.parametrize("name", ["vault.tscn", "crown.tres"])
def test_saving_loses_nothing_and_adds_nothing(seen, name, stage):
    assert contents((seen["root"] / name).with_suffix(f".{stage}")) == contents(SOURCE / name)


def test_a_mended_script_takes_over_the_open_scenes_values(seen):
    assert seen["mended"] == [["gold", "jewels", "door", "guards", "code"], 100]


def test_a_saved_script_is_reloaded_under_its_nodes(seen):
    assert seen["changed"] == [5, 150, "by __init__"]
    assert seen["broken_again"] == ["width", "tint", "height", "leads_to"]


def test_only_a_tools_code_runs(seen):
    assert re.findall("code ran.*", seen["log"]) == []


def test_a_handler_is_written_at_the_end_of_the_class(seen):
    handler = "worth)\n\n    def _on_hit(self, by: Node, in_: int) -> None:\n        pass\n\n\ndef"
    assert handler in seen["with_handler"]


def test_the_script_editor_colours_python_and_keeps_its_indentation(seen):
    assert seen["highlighter"] == "FairwayPythonHighlighter"
    assert "\t" not in (seen["root"] / "gauge.py").read_text()


def test_extending_a_script_imports_its_class(seen):
    assert "from hatch import Hatch\n\n\n@exposed\nclass Gate(Hatch):" in seen["extension"]


def test_only_the_faults_are_logged(seen):
    faults = [f"loading res://{name}.py" for name in ("jewel", "safe", "gauge", "rules", "hatch")]
    assert log_problems(seen["log"], [*faults, "reloading door"]) == []
    assert "(res://jewel.py:1)" in seen["log"]
