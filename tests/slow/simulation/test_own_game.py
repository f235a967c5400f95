"""A third game, installed beside the toolkit and using only its public names."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture
def fairway(tmp_path):
    def run(*arguments, entry="hopper:GAME"):
        installed = tmp_path / "hopper-1.dist-info"
        installed.mkdir(exist_ok=True)
        (installed / "METADATA").write_text("Name: hopper\nVersion: 1\n")
        (installed / "entry_points.txt").write_text(f"[fairway.games]\nhopper = {entry}\n")
        path = os.pathsep.join(map(str, (tmp_path, Path(__file__).with_name("own_game"))))
        return subprocess.run(
            [sys.executable, "-m", "fairway_tools", *arguments],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": path},
            capture_output=True,
            text=True,
        )

    return run


def test_its_study_runs_on_its_own_table(fairway, tmp_path):
    (tmp_path / "wide.toml").write_text("format = 2\n[hopper]\ngap_m = 3\n")
    done = fairway("simulate", "jumps", "--against", "wide.toml", "--jobs", "2", "--json")
    figures = json.loads(done.stdout)
    assert figures["cleared"] == pytest.approx(2 / 3, abs=0.03)
    assert figures["against"]["cleared"] == pytest.approx(1 / 3, abs=0.03)


def test_check_knows_its_table(fairway, tmp_path):
    (tmp_path / "typo.toml").write_text("format = 2\n[hopper]\ngap = 3\n")
    done = fairway("check", "typo.toml")
    assert done.returncode == 1
    assert "hopper.gap" in done.stderr and "gap_m" in done.stderr


def test_its_numbers_can_be_tuned(fairway):
    wanted = ("--goal", "normal.cleared=0.5", "--move", "hopper.gap_m=1:4", "--jobs", "1")
    done = fairway("tune", "jumps", *wanted, "--runs", "10", "--json")
    assert json.loads(done.stdout)["values"]["hopper.gap_m"] == pytest.approx(2.5, abs=0.1)


def test_a_broken_game_is_named_and_stops_nothing_else(fairway, tmp_path):
    (tmp_path / "blank.toml").write_text("format = 2\n")
    done = fairway("check", "blank.toml", entry="hopper:MISSING")
    assert done.returncode == 0
    assert "hopper:MISSING" in done.stderr
