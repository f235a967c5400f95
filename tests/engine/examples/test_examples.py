"""The example games, each in a copy that has the add-on as a user would."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from fairway_tools.examples import example_names, prepare_example
from fairway_tools.export import export_game
from fairway_tools.platforms import host
from fairway_tools.project import Project, checkout_root
from fairway_tools.steps import SetupError
from fairway_tools.testing import run_pytest
from tests.engine.harness.log import log_problems
from tests.engine.harness.processes import Godot

NAMES = example_names(checkout_root())
GOLD, FIN = (255, 219, 128), (224, 80, 60)


@pytest.fixture(scope="module")
def games(project, tmp_path_factory):
    folder = tmp_path_factory.mktemp("examples")
    made = shutil.ignore_patterns("addons", ".godot", "godot")
    shutil.copytree(project.root / "examples", folder, ignore=made, dirs_exist_ok=True)
    (folder / "marble/addons/fairway").mkdir(parents=True)
    (folder / "marble/addons/fairway/notes.txt").write_text("mine")
    return {name: prepare_example(project, folder / name) for name in NAMES}


def played_by_bot(game, home):
    root = Path(shutil.copytree(game.root, home / "game"))
    shutil.copy(Path(__file__).parent / f"bots/{game.root.name}.py", root / "python/bot.py")
    (root / "bot.tscn").write_text('[gd_scene format=3]\n[node name="Bot" type="Bot"]\n')
    with Godot([game.engine.path, "--path", root], home) as godot:
        log = godot.run("--fixed-fps", 60, "--quit-after", 60 * 60 * 20, "res://bot.tscn")
    return json.loads(re.search(r"^@@seen (.*)", log, re.MULTILINE)[1])


@pytest.mark.parametrize("name", NAMES)
def test_it_has_no_gdscript_and_passes_strict_mypy(games, name, tmp_path_factory):
    root = games[name].root
    own = [path for path in root.rglob("*.*") if path.relative_to(root).parts[0] != "addons"]
    assert [path for path in own if path.suffix == ".gd"] == []
    assert not any("GDScript" in path.read_text() for path in own if path.suffix == ".tscn")
    cache = tmp_path_factory.getbasetemp() / "mypy"
    sources = ["python", *root.glob("*.py")]
    command = [sys.executable, "-m", "mypy", "--strict", f"--cache-dir={cache}", *sources]
    done = subprocess.run(command, cwd=root, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_lanternfish_can_be_won_and_eases_for_a_player_who_keeps_losing(games, tmp_path):
    seen = played_by_bot(games["lanternfish"], tmp_path)
    assert seen["cards"][:3] == ["Lanternfish", "Stung!", "Stung!"]
    assert (seen["cards"].count("A full lantern"), seen["cards"][-1]) == (5, "The trench is lit")
    assert seen["species"] == [f"res://species/{name}.tres" for name in ("eel", "jelly", "urchin")]
    assert seen["knocks"]
    assert {"build_up", "peak", "fade", "rest"} == set(seen["phases"])
    assert (seen["notice"], seen["eased_pace"]) == ("Calmer waters", pytest.approx(1 / 1.1))


def test_lanternfishs_own_tests_pass(games, capfd):
    code, log = run_pytest(games["lanternfish"], []), "".join(capfd.readouterr())
    assert (code, log_problems(log)) == (0, []), log
    assert re.search(r"= \d+ passed in", log)


def test_the_marble_gathers_gems_in_3d_and_comes_back_from_the_sea(games, tmp_path):
    seen = played_by_bot(games["marble"], tmp_path)
    assert (seen["label"], seen["back_at"]) == ("Gems: 10", [0, 4, 0])
    assert seen["on_screen"] == pytest.approx([640, 360], abs=20)


def test_lanternfishs_export_takes_real_keys(games, desktop, tmp_path):
    def columns(colour):
        pixels = np.asarray(desktop.screenshot(), dtype=int)[100:]
        return np.nonzero((abs(pixels - colour) < 16).all(axis=2))[1]

    build = export_game(games["lanternfish"], host(), tmp_path / "build")
    with Godot([shutil.which("env"), "PATH=/nowhere", build], tmp_path) as godot:
        game = godot.start("--max-fps", 20, desktop=desktop)
        desktop.wait_until(lambda: len(columns(GOLD)) > 1000, "the title")
        desktop.key("Return")
        desktop.xdotool("keydown", "Right")
        desktop.wait_until(lambda: (columns(FIN) > 900).sum() > 50, "the fish to cross")
        desktop.xdotool("keyup", "Right")
        desktop.close_window()
        game.finish()


def test_preparing_an_example_keeps_what_was_added_to_it(games):
    assert (games["marble"].root / "addons/fairway/notes.txt").read_text() == "mine"


@pytest.mark.parametrize(
    ("lost", "problem"),
    [
        ("pydantic", "does not start"),
        pytest.param("fairway", "no `fairway`", marks=pytest.mark.soak),
    ],
)
def test_an_export_whose_runtime_is_incomplete_fails(games, tmp_path, lost, problem):
    """The editor keeps its whole runtime, and only the one that is exported lacks a package."""
    game = Project(shutil.copytree(games["marble"].root, tmp_path / "game"), games["marble"].engine)
    runtime = game.root / "addons/fairway/bin" / host().name / "fairway.python"
    exported = runtime.parents[1] / "exported" / runtime.name
    shutil.copytree(runtime, exported, ignore=shutil.ignore_patterns(lost))
    extension = game.root / "addons/fairway/fairway.gdextension"
    listed = extension.read_text().replace(
        f"{host().name}/{runtime.name}", f"exported/{runtime.name}"
    )
    extension.write_text(listed)
    with pytest.raises(SetupError, match=problem):
        export_game(game, host(), tmp_path / "build")
    assert not (tmp_path / "build").exists()
