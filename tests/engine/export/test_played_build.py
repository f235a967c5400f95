"""The players' build, played from the title with real input and nothing but the screen to go by."""

import json
import re
import time
from pathlib import Path

import numpy as np
import pytest
from PIL import ImageColor

from fairway import load_tuning
from fairway.game.state_text import parse_state
from fairway_tools.export import export_game
from fairway_tools.platforms import host
from fairway_tools.steps import cache_dir
from tests.engine.harness.processes import Godot

FIELD = (365, 100, 1215, 620)
FOCUS_RING = ImageColor.getrgb("#1b5fb8")
LEVEL_COLOURS = [
    ImageColor.getrgb(c) for c in load_tuning().curves["earned"].shapes["color"].values
]


@pytest.fixture(scope="module")
def moved_build(project, tmp_path_factory):
    folder = tmp_path_factory.mktemp("build")
    export_game(project, host(), folder / "linux")
    return (folder / "linux").rename(folder / "mes jeux é ü")


def shows(desktop, colour):
    return (np.asarray(desktop.screenshot()) == colour).all(axis=2).sum() > 200


def find_target(desktop):
    """The level and the place of a target on the screen, known by its level's colour."""
    pixels = np.asarray(desktop.screenshot().crop(FIELD))[::4, ::4]
    for level, colour in enumerate(LEVEL_COLOURS, start=1):
        rows, columns = np.nonzero((pixels == colour).all(axis=2))
        if len(rows) > 20:
            # Only the rim shows round its picture; the rim's top is above the middle.
            across = np.median(columns[rows == rows[0]])
            return level, FIELD[0] + 4 * across, FIELD[1] + 4 * rows[0] + 24
    return None


def test_real_clicks_reach_level_3_and_the_director_steps(moved_build, desktop, tmp_path):
    with Godot([moved_build / "fairway"], tmp_path) as build:
        wrong = dict.fromkeys(("PATH", "PYTHONHOME", "PYTHONPATH"), "/nowhere")
        game = build.start("--max-fps", 30, desktop=desktop, env=wrong)
        desktop.wait_until(lambda: shows(desktop, FOCUS_RING), "the title")
        desktop.key("Down", "Down", "Return")

        def press_on():
            """Through the set-up screen and the ready card, whose defaults have the focus."""
            desktop.key("Return")
            time.sleep(0.5)
            return find_target(desktop)

        desktop.wait_until(press_on, "the first target")
        levels = set()

        def stored_step():
            path = build.user_dir() / "clicker.json"
            states = json.loads(path.read_text())["states"].values() if path.exists() else []
            return sum(parse_state(text).director.step for text in states)

        def play():
            if target := find_target(desktop):
                levels.add(target[0])
                desktop.click(*target[1:])
            return 3 in levels and stored_step() > 0

        desktop.wait_until(play, "level 3 and a step up", timeout=170)
        maps = Path(f"/proc/{game.popen.pid}/maps").read_text()
        desktop.close_window()
        assert game.wait() == 0
    assert f"{moved_build}/fairway.python/lib/libpython" in maps
    assert str(cache_dir()) not in maps
    game.check_log()


def test_the_build_carries_nothing_of_the_graphics_driver_and_stays_small(moved_build):
    files = [path for path in moved_build.rglob("*") if path.is_file()]
    assert not [path for path in files if re.match("lib(drm|gbm|wayland|X11|xcb)", path.name)]
    shared = re.compile(r"lib(c|m|stdc\+\+|gcc_s|z|zstd|expat)\.so")
    assert {path.parent.name for path in files if shared.match(path.name)} <= {"for-older-systems"}
    assert sum(path.stat().st_size for path in moved_build.glob("lib/**/*")) < 90e6


def test_the_build_holds_no_tests_and_starts_with_an_empty_environment(moved_build, tmp_path):
    pack = (moved_build / "fairway.pck").read_bytes()
    packed = set(re.findall(rb"((?:addons/fairway/)?\w+)[\w/]*\.gd\.remap", pack))
    of_the_addon = {b"addons/fairway/" + part for part in (b"chart", b"picker", b"record")}
    assert packed == {b"godot_project", *of_the_addon}
    (link := tmp_path / "shortcut").symlink_to(moved_build / "fairway")
    with Godot(["env", "-i", f"HOME={tmp_path}", link], tmp_path) as build:
        assert "menus/title.gdc" in build.run("--verbose", "--quit-after", 10)
