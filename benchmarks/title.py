"""How much later the exported game shows its title than an empty project shows its first frame.

Both are exported with the same template, started in turn on one virtual screen, and timed from the
outside: from launch until the screen shows the title's focus ring, or the empty project's colour.
"""

import shutil
import statistics
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import psutil
from PIL import Image, ImageColor

from fairway_tools.export import export_game, export_preset
from fairway_tools.platforms import host
from fairway_tools.project import Project, set_up
from tests.engine.harness.desktop import Desktop
from tests.engine.harness.processes import Godot

STARTS = 9
LIMIT_SECONDS = 1.0
FOCUS_RING = ImageColor.getrgb("#1b5fb8")
MAGENTA = (255, 0, 255)
# A column of the screen that crosses the title's menu.
COLUMN = (300, 0, 301, 720)
EMPTY_PROJECT = """config_version=5
[application]
run/main_scene="res://empty.tscn"
[display]
window/size/viewport_width=1280
window/size/viewport_height=720
[rendering]
renderer/rendering_method="gl_compatibility"
environment/defaults/default_clear_color=Color(1, 0, 1, 1)
"""


class Seconds(NamedTuple):
    clock: float
    cpu: float


def export_empty(game: Project, scratch: Path) -> Path:
    empty = Project(scratch / "empty-project", game.engine)
    empty.root.mkdir()
    (empty.root / "project.godot").write_text(EMPTY_PROJECT)
    (empty.root / "empty.tscn").write_text('[gd_scene format=3]\n[node name="Empty" type="Node"]\n')
    shutil.copy(game.root / "export_presets.cfg", empty.root)
    preset = "Linux" if host().architecture == "x86_64" else "Linux arm64"
    return export_preset(empty, preset, host(), scratch / "empty")


def shows(desktop: Desktop, colour: tuple[int, ...]) -> bool:
    column: Image.Image = desktop.screenshot().crop(COLUMN)
    return any(seen == colour for _, seen in column.getcolors(COLUMN[3]) or [])


def seconds_until(colour: tuple[int, ...], build: Godot, desktop: Desktop) -> Seconds:
    start = time.perf_counter()
    game = build.start(desktop=desktop)
    desktop.wait_until(lambda: shows(desktop, colour), "the first frame")
    used = psutil.Process(game.popen.pid).cpu_times()
    seconds = Seconds(time.perf_counter() - start, used.user + used.system)
    game.kill()
    desktop.wait_until(lambda: not shows(desktop, colour), "the window to close")
    return seconds


def main(scratch: Path) -> bool:
    project = set_up()
    with (
        Godot([export_game(project, host(), scratch / "game")], scratch) as game,
        Godot([export_empty(project, scratch)], scratch) as empty,
        Desktop() as desktop,
    ):
        first, *pairs = [
            (seconds_until(MAGENTA, empty, desktop), seconds_until(FOCUS_RING, game, desktop))
            for _ in range(STARTS + 1)
        ]
    bare, title = (statistics.median(pair[at].clock for pair in pairs) for at in (0, 1))
    cpu = statistics.median(game.cpu - empty.cpu for empty, game in pairs)
    print(f"first launch: the title in {first[1].clock:.2f} s, against {first[0].clock:.2f} s")
    print(f"median of {STARTS} more: the title in {title:.2f} s, an empty project in {bare:.2f} s;")
    print(f"  {title / bare:.1f} times, {title - bare:.2f} s more (limit {LIMIT_SECONDS:.0f})")
    print(f"processor time: {cpu:.2f} s more")
    return title - bare <= LIMIT_SECONDS


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        raise SystemExit(not main(Path(folder)))
