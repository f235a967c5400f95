"""Seeded random keys, gamepad and mouse in the exported build: no error and no dead end."""

import re
import time
from pathlib import Path

import psutil
import pytest

from tests.engine.company import modelled_saves
from tests.engine.harness.processes import Godot

ROOT = Path(__file__).parents[3]
SCENE = {"FAIRWAY_SCENE": "res://tests/engine/soak/random_input.tscn"}
# What makes a scene a screen: it dims another, has a backdrop or scenery, or can be paused.
SCREEN = re.compile(r"/(dim|backdrop|pause)\.tscn|scenery/scenery\.gd")


def screens():
    found = (ROOT / "godot_project").rglob("*.tscn")
    return {
        path.relative_to(ROOT / "godot_project").as_posix()
        for path in found
        if SCREEN.search(path.read_text("utf-8"))
    }


def play(build, home, seed, seconds):
    """The screens that were reached."""
    with Godot([build], home) as godot:
        save = modelled_saves.with_everything_open(home / "rich.json")
        arguments = ("--fixed-fps", 60, "--", seed, seconds, save)
        game = godot.start(*arguments, env=SCENE)
        process, deadline = psutil.Process(game.popen.pid), time.monotonic() + 5 * seconds + 120
        while game.popen.poll() is None and time.monotonic() < deadline:
            assert process.net_connections("inet") == [], "the monkey opened a socket"
            time.sleep(0.2)
        log = game.finish(timeout=1)
    moves = int(re.search(r"^verdict: fine after (\d+) moves$", log, re.MULTILINE)[1])
    reached = set(re.findall(r"^reached: res://godot_project/(.*)$", log, re.MULTILINE)) & screens()
    tabs = re.findall(r"^reached: tab (.*)$", log, re.MULTILINE)
    print(f"{moves} moves reached {len(reached)} screens: {sorted(reached)}, and the tabs {tabs}")
    return reached


def test_three_bouts_of_random_input(test_build, tmp_path):
    assert len(play(test_build, tmp_path, seed=1, seconds=45)) >= 10


@pytest.mark.soak
def test_ten_minutes_of_random_input_over_all_screens(test_build, tmp_path):
    assert screens() - play(test_build, tmp_path, seed=2, seconds=600) == set()
