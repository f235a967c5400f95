"""The clicker in a real window, played from screenshots with X's own pointer."""

import json

from PIL import Image, ImageChops

FIELD = (365, 100, 1200, 605)  # inside the green border, in a window that Wine makes smaller too
GREENS = [(0x4C, 0xAF, 0x50), (0x8B, 0xC3, 0x4A)]  # levels 1 and 2
SUN = (0xFF, 0xC9, 0x3C)


def find(desktop, colors, region=FIELD):
    """The middle of what has one of these colours, if there is a fair amount of it."""
    picture = desktop.screenshot().crop(region)
    for color in colors:
        difference = ImageChops.difference(picture, Image.new("RGB", picture.size, color))
        mask = difference.convert("L").point(lambda value: 255 * (value == 0))
        if mask.histogram()[255] > 900:
            left, top, right, bottom = mask.getbbox()
            return region[0] + (left + right) / 2, region[1] + (top + bottom) / 2
    return None


def test_real_clicks_score_and_closing_the_window_keeps_the_score(godot, desktop):
    game = godot.start("--max-fps", 20, "res://godot_project/clicker/clicker.tscn", desktop=desktop)
    desktop.click(*desktop.wait_until(lambda: find(desktop, [SUN]), "the Start button"))
    for _ in range(5):
        desktop.click(*desktop.wait_until(lambda: find(desktop, GREENS), "a target"))
        desktop.wait_until(lambda: not find(desktop, GREENS), "the target to go")
    desktop.close_window()
    game.finish()

    best = json.loads((godot.user_dir() / "clicker.json").read_text())["best"]
    # On a busy machine a click may come after its target has gone.
    assert 2 <= best["earned/learning/3/pointer"] <= 5
