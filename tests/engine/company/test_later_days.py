"""Days 1 and 25 and the finale, played in a window of the exported build."""

import time
from itertools import combinations

import psutil
import pytest
from PIL import Image, ImageChops, ImageStat

from tests.engine.company import modelled_saves
from tests.engine.harness.processes import Godot

SCENE = {"FAIRWAY_SCENE": "res://tests/engine/company/player/later_days.tscn"}
DAYS = ("day1", "day25", "finale")
SCENERY = (0, 80, 460, 520)


def share_that_differs(one, other):
    first, second = (Image.open(path).convert("RGB").crop(SCENERY) for path in (one, other))
    apart = ImageChops.difference(first, second).convert("L").point(lambda by: by > 12)
    return ImageStat.Stat(apart).mean[0]


def most_resident(game, timeout):
    process, deadline, most = psutil.Process(game.popen.pid), time.monotonic() + timeout, 0
    while game.popen.poll() is None and time.monotonic() < deadline:
        most = max(most, process.memory_info().rss)
        time.sleep(0.02)
    return most


@pytest.mark.soak
def test_the_days_look_different_leave_photos_and_fit_in_memory(test_build, desktop, tmp_path):
    saves = [modelled_saves.on_day(25, tmp_path / "day25.json")]
    saves.append(modelled_saves.before_the_finale(tmp_path / "finale.json"))
    with Godot([test_build], tmp_path) as godot:
        game = godot.start("--fixed-fps", 60, "--", *saves, env=SCENE, desktop=desktop)
        resident = most_resident(game, timeout=1500)
        log = game.finish(timeout=1)
        photos = {path.stem: path for path in godot.user_dir().rglob("*.jpg")}
    print(f"the pictures are in {tmp_path}; at most {resident / 1e6:.0f} MB were resident")

    assert "verdict: played" in log
    assert resident < 500e6, "with the software renderer's code and textures"
    assert (tmp_path / "finale-ending.png").exists()
    assert {"grandma", "fairway"} <= set(photos)
    assert Image.open(photos["fairway"]).size == (640, 360)
    for room in ("kitchen", "depot"):
        for pair in combinations(DAYS, 2):
            assert share_that_differs(*(tmp_path / f"{day}-{room}.png" for day in pair)) > 0.15
