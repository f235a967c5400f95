"""`fairway pytest`, on a project whose tests end in every way."""

import re
from pathlib import Path

import pytest

from fairway_tools.cli import main
from tests.engine.harness.log import log_problems
from tests.engine.harness.scratch_project import copy_project


@pytest.fixture(scope="module")
def game(project, tmp_path_factory):
    folder = tmp_path_factory.mktemp("tested") / "mön jeu"
    copy_project(project, Path(__file__).with_name("project"), folder)
    (folder / "tests/lamp_cases.py").rename(folder / "tests/test_lamp.py")
    (folder / "addons/fairway").mkdir(parents=True)
    for shared in ("addons/fairway/bin", "python_ext"):
        (folder / shared).symlink_to(project.root / shared)
    for needed in ("fairway.gdextension", "editor/export_plugin.gd"):
        copy = folder / "addons/fairway" / needed
        copy.parent.mkdir(exist_ok=True)
        copy.write_bytes((project.root / "addons/fairway" / needed).read_bytes())
    return folder


@pytest.fixture
def run(game, capfd, tmp_path, monkeypatch):
    saves = tmp_path / "godot/app_userdata/Tested"
    saves.mkdir(parents=True)
    (saves / "save.json").touch()
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))

    def run(*arguments):
        code = main(["pytest", str(game), *arguments])
        return code, "".join(capfd.readouterr())

    return run


def test_tests_that_pass_exit_with_0_and_leave_nothing_behind(run):
    code, log = run("-k", "passes or skips")
    assert (code, log_problems(log)) == (0, []), log
    assert "7 passed, 1 skipped" in log


def test_each_kind_of_failure_is_explained(run):
    code, log = run("-k", "fails")
    assert code == 1 and "4 failed" in log, log
    assert "assert (1 + 1) == 3" in log
    assert re.search(r"Godot logged an error:\n(.*\n)*ValueError: the bulb blew", log)
    assert "Godot logged no error with 'the fuse'" in log
    assert "what it awaited was freed" in log


def test_a_test_that_hangs_or_quits_the_game_never_passes(run):
    code, log = run("-k", "hangs or quits", "-o", "godot_timeout=1")
    assert code == 2, log
    assert "still waiting after 1 s" in log and "await lamp.lit" in log
    assert "the game quit in the middle of the tests" in log


def test_a_folder_without_a_project_or_the_add_on_is_refused(tmp_path, capsys):
    assert main(["pytest", str(tmp_path)]) == 1
    (tmp_path / "project.godot").touch()
    assert main(["pytest", str(tmp_path)]) == 1
    assert re.search(r"no project\.godot(.*\n)+.*unzip the add-on", capsys.readouterr().err)
