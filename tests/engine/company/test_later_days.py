"""Days 1, 20 and 40 and the finale, played in a window of the exported build."""

from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat

from tests.engine.company import modelled_saves
from tests.engine.harness.processes import Godot

SCENE = {"FAIRWAY_SCENE": "res://tests/engine/company/player/later_days.tscn"}
DAYS = ("day1", "day20", "day40", "finale")
SCENERY = (0, 80, 460, 520)


def share_that_differs(one, other):
    first, second = (Image.open(path).convert("RGB").crop(SCENERY) for path in (one, other))
    apart = ImageChops.difference(first, second).convert("L").point(lambda by: by > 12)
    return ImageStat.Stat(apart).mean[0]


@pytest.mark.soak
def test_the_days_look_different_and_leave_photos(test_build, desktop, tmp_path):
    saves = [modelled_saves.on_day(day, tmp_path / f"day{day}.json") for day in (20, 40)]
    saves.append(modelled_saves.before_the_finale(tmp_path / "finale.json"))
    with Godot([test_build], tmp_path) as godot:
        log = godot.run("--fixed-fps", 60, "--", *saves, env=SCENE, desktop=desktop, timeout=1500)
        photos = {path.stem: path for path in godot.user_dir().rglob("*.jpg")}
    print(f"the pictures are in {tmp_path}")

    assert "verdict: played" in log
    assert (tmp_path / "finale-ending.png").exists()
    assert {"grandma", "fairway"} <= set(photos)
    assert Image.open(photos["fairway"]).size == (640, 360)
    for room in ("kitchen", "depot"):
        for pair in combinations(DAYS, 2):
            assert share_that_differs(*(tmp_path / f"{day}-{room}.png" for day in pair)) > 0.15
