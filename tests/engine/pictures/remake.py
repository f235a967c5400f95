"""Remakes the game's pictures in docs/images, from the game itself. It needs Xvfb and ffmpeg.

.venv/bin/python -m tests.engine.pictures.remake
"""

import subprocess
import tempfile
from pathlib import Path

from PIL import Image

from fairway_tools.project import set_up
from tests.engine.company import modelled_saves
from tests.engine.coop.players import Player, free_port
from tests.engine.harness.desktop import Desktop
from tests.engine.harness.processes import Godot

STILLS = ("title", "kitchen", "mowing", "review", "shed", "depot", "album", "clicker")
PAIRS = ("coop-join", "coop-lobby", "coop-mowing")
DAY = 22  # a sunny one, whose first call is a garden


def to_256_colours(source: list[str], width: int, target: Path) -> None:
    steps = (
        f"scale={width}:-1:flags=area,split[a][b];[a]palettegen[palette];"
        "[b][palette]paletteuse=dither=bayer:bayer_scale=5:diff_mode=rectangle"
    )
    subprocess.run(["ffmpeg", "-y", "-v", "error", *source, "-lavfi", steps, target], check=True)


def picture_coop(godot: Godot, save: Path, scratch: Path) -> None:
    """Each picture has the host's window on the left and a guest's on the right."""

    def pair(name: str) -> None:
        both = Image.new("RGB", (2576, 720), "#26382b")
        for left, player in ((0, host), (1296, guest)):
            player.do("picture", str(scratch / "half.png"))
            both.paste(Image.open(scratch / "half.png"), (left, 0))
        both.save(scratch / f"{name}.png")

    with Desktop() as hosts, Desktop() as guests:
        host, guest, port = Player(godot, "Hana", hosts), Player(godot, "Ada", guests), free_port()
        for player in (host, guest):
            player.do("stop_drawing")
        host.give_save(save.read_text("utf-8"))
        host.do("offer_company")
        guest.find(port, host.do("start_hosting", host.name, port))
        pair("coop-join")
        host.do("press_text", "Back to work")
        guest.join()
        guest.get_ready()
        host.until_sees("crew of 2")
        pair("coop-lobby")
        host.do("take_first_job", False)
        host.until(lambda state: state["lawn"]["result"]["coverage"] > 0.2, "cut grass", 600)
        pair("coop-mowing")
        guest.quit()
        host.quit()


def main(scratch: Path) -> None:
    project = set_up()
    images = project.root / "docs/images"
    with Godot(project.command(), scratch) as godot, Desktop() as desktop:
        save = modelled_saves.on_day(DAY, scratch / "company.json")
        film = ("--fixed-fps", 60, "res://tests/engine/pictures/film.tscn", "--", scratch, save)
        godot.run(*film, desktop=desktop, timeout=900)
        picture_coop(godot, save, scratch)
    for name in STILLS:
        to_256_colours(["-i", f"{scratch}/{name}.png"], 800, images / f"{name}.png")
    for name in PAIRS:
        to_256_colours(["-i", f"{scratch}/{name}.png"], 1200, images / f"{name}.png")
    frames = ["-framerate", "15", "-i", f"{scratch}/frame%03d.png"]
    to_256_colours(frames, 720, images / "fairway.gif")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
