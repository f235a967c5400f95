"""A new company in a real window, by the X server's own keys and clicks."""

import json


def test_from_the_slots_to_the_first_lawn_and_closing_the_window(godot, desktop):
    game = godot.start(
        "--max-fps", 20, "res://tests/engine/company/focus_probe.tscn", desktop=desktop
    )

    def focused(name):
        return map(int, game.wait_for(rf"^focus: {name} (\d+) (\d+)$").groups())

    desktop.click(*focused("New"))
    focused("Name")
    desktop.type("Lawn Order")
    desktop.key("Return")
    focused(r"\S*(?:Button|Card)\S*")
    desktop.key("Left", "Return", "Up", "Right", "Right")
    focused("Start")
    desktop.key("Return")
    focused("Continue")
    desktop.key("Return")
    desktop.click(*focused("Offer"))
    focused("Take")
    desktop.key("Return", "Escape")
    focused("Resume")
    desktop.close_window()
    game.finish()

    (path,) = (godot.user_dir() / "companies").glob("*.json")
    save = json.loads(path.read_text("utf-8"))
    assert save["name"] == "Lawn Order"
    assert set(save["game"]["dials"].values()) == {"relaxed"}
