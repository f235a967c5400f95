"""The settings' playtest switch, in the exported build."""

import json
import re

from tests.engine.harness.processes import Godot
from tests.engine.harness.wine import local_path

SCENE = {"FAIRWAY_SCENE": "res://tests/engine/interface/recording.tscn"}


def test_both_games_are_logged_in_the_folder_shown_only_once_it_is_on(test_build, tmp_path):
    with Godot([test_build], tmp_path) as godot:
        log = godot.run("--fixed-fps", 60, env=SCENE)
    folder = local_path(re.search(r"^shown folder: (.*)$", log, re.MULTILINE)[1])
    lawn = re.search(r"^recorded lawn: (.*)$", log, re.MULTILINE)[1]
    text = "".join(path.read_text("utf-8") for path in folder.glob("*.jsonl"))
    entries = [entry for entry in map(json.loads, text.splitlines()) if entry["event"] == "ended"]

    assert folder.is_relative_to(tmp_path)
    (job,) = (entry for entry in entries if entry["encounter"] == lawn)
    assert job["fair"]
    waves = [entry for entry in entries if entry is not job]
    assert waves
    assert all(wave["encounter"] == "Level 1" and not wave["won"] for wave in waves)
    assert len({entry["player"] for entry in entries}) == 1
    assert "Private Name" not in text
