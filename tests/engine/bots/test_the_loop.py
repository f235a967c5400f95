"""The balloon game goes round the loop, by the commands of docs/designers/loop.md."""

import json
import shutil
import subprocess
import sys

import pytest

from tests.engine.harness.scratch_project import write_project

BALLOON = "addons/fairway/examples/balloon"
BOTS = [f"res://{BALLOON}/{name}.gd" for name in ("novice_bot", "bot", "expert_bot")]


def test_one_apply_brings_every_level_to_its_aim(project, tmp_path):
    game = write_project(project, tmp_path / "game", {})
    tuning = shutil.copy(project.root / BALLOON / "tuning.toml", tmp_path)

    def fairway(*arguments, answer="", code=0):
        command = [sys.executable, "-m", "fairway_tools", *arguments, "--tuning", tuning]
        done = subprocess.run(command, cwd=tmp_path, input=answer, capture_output=True, text=True)
        assert done.returncode == code, done.stderr
        return done

    def bots(*arguments, **options):
        scene = ["--scene", f"res://{BALLOON}/balloon.tscn", "--preset", "normal"]
        return fairway("tune", "game", game.root, *scene, "--bot", *BOTS, *arguments, **options)

    def report(log, code):
        gate = ["--fail-on", "spike,never_lost,too_hard,too_easy"]
        return json.loads(fairway("playtest", log, *gate, "--json", code=code).stdout)["encounters"]

    bots("--playtest", "before.jsonl")
    flags = {name: each["flags"] for name, each in report("before.jsonl", code=1).items()}
    assert len(flags) == 10
    assert "spike" in flags.pop("gorge")
    assert "never_lost" in flags.pop("lakeside")
    assert not any(flags.values())

    asked = bots("--apply", "--runs", "0", answer="y\n").stderr
    assert '+gorge = { label = "Gorge", strength = 0.' in asked

    bots("--playtest", "after.jsonl", "--seed", "1", "--runs", "80")
    rates = [each["win_rate"] for each in report("after.jsonl", code=0).values()]
    assert rates == pytest.approx([0.7] * 10, abs=0.1)
