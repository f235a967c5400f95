"""Remakes the game's pictures in docs/images, from the game itself. It needs Xvfb and ffmpeg.

.venv/bin/python -m tests.engine.pictures.remake
"""

import subprocess
import tempfile
from pathlib import Path

from fairway_tools.project import set_up
from tests.engine.company import modelled_saves
from tests.engine.harness.desktop import Desktop
from tests.engine.harness.processes import Godot

STILLS = ("title", "kitchen", "mowing", "review", "shed", "depot", "album", "clicker")
DAY = 36


def to_256_colours(source: list[str], width: int, target: Path) -> None:
    steps = (
        f"scale={width}:-1:flags=area,split[a][b];[a]palettegen[palette];"
        "[b][palette]paletteuse=dither=bayer:bayer_scale=5:diff_mode=rectangle"
    )
    subprocess.run(["ffmpeg", "-y", "-v", "error", *source, "-lavfi", steps, target], check=True)


def main(scratch: Path) -> None:
    project = set_up()
    images = project.root / "docs/images"
    with Godot(project.command(), scratch) as godot, Desktop() as desktop:
        save = modelled_saves.on_day(DAY, scratch / "company.json")
        film = ("--fixed-fps", 60, "res://tests/engine/pictures/film.tscn", "--", scratch, save)
        godot.run(*film, desktop=desktop, timeout=900)
    for name in STILLS:
        to_256_colours(["-i", f"{scratch}/{name}.png"], 800, images / f"{name}.png")
    frames = ["-framerate", "15", "-i", f"{scratch}/frame%03d.png"]
    to_256_colours(frames, 720, images / "fairway.gif")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
