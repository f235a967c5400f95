"""Fairway as an installed package, with no checkout beside it."""

import json
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from tests.engine.harness.processes import Godot


def pip(python, *arguments):
    subprocess.run([python, "-m", "pip", "--quiet", *map(str, arguments)], check=True)


@pytest.mark.parametrize("source", ["wheel", pytest.param("git", marks=pytest.mark.soak)])
def test_an_install_plays_and_simulates_from_an_empty_folder(project, tmp_path, source):
    if source == "wheel":
        pip(sys.executable, "wheel", "--no-deps", "--wheel-dir", tmp_path, project.root)
        requirement = next(tmp_path.glob("*.whl"))
    else:
        requirement = f"git+{project.root.as_uri()}"
    venv = tmp_path / "venv"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    install = ["--python", venv / "bin/python", "install", "--no-compile", requirement]
    if source == "wheel":
        # Borrow the dependencies, which take a minute to install; the git case installs its own.
        packages = next(venv.glob("lib/*/site-packages"))
        (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
        (venv / "bin/patchelf").symlink_to(Path(sysconfig.get_path("scripts"), "patchelf"))
        install += ["--no-deps", "--ignore-installed"]
    pip(sys.executable, *install)
    (empty := tmp_path / "empty").mkdir()
    with Godot([venv / "bin/fairway", "play", "--"], tmp_path / "home") as game:
        log = game.run("--verbose", "--quit-after", 30, cwd=empty)
    assert "res://godot_project/menus/title.tscn" in log
    command = [venv / "bin/fairway", "simulate", "campaign", "--runs", "2", "--json"]
    report = json.loads(subprocess.run(command, cwd=empty, stdout=subprocess.PIPE).stdout)
    assert report["depot_day"]["median"] > 0
    assert list(empty.iterdir()) == []
