"""The game is killed again and again in one job, which is then paid for once."""

import json
import random
import re
import time
from pathlib import Path

import pytest

SCENE = "res://tests/engine/company/player/killed_job.tscn"
SAMPLE = Path(__file__).parents[2] / "samples/companies/format-1.json"


def reached(log):
    """The seconds played and the share cut, as last printed."""
    lines = re.findall(r"^at: (\S+) (\S+)\s*\n", log, re.MULTILINE)
    return tuple(map(float, lines[-1])) if lines else (0.0, 0.0)


def notes(log):
    return [json.loads(line) for line in re.findall(r"^noted: (.*)\n", log, re.MULTILINE)]


def kill_at(game, coverage, in_a_save):
    """Kills it once this much is cut, or else as the save after that is being written."""

    def wait_until(condition):
        deadline = time.monotonic() + 240 * game.patience
        while not condition(log := game.log) and "finished" not in log:
            assert game.popen.poll() is None, log
            assert time.monotonic() < deadline, log
            time.sleep(0.005)
        return log

    earlier = len(notes(wait_until(lambda log: reached(log)[1] >= coverage)))
    if in_a_save:
        wait_until(lambda log: len(notes(log)) > earlier)
    game.kill()
    game.check_log()


@pytest.mark.parametrize(
    ("kills", "lawn"), [(3, "small"), pytest.param(50, "whole", marks=pytest.mark.soak)]
)
def test_a_killed_job_resumes_within_20_seconds_and_nothing_counts_twice(godot, kills, lawn):
    save = godot.user_dir() / "companies/1.json"
    save.parent.mkdir(parents=True)
    save.write_bytes(SAMPLE.read_bytes())
    before = json.loads(save.read_bytes())["company"]
    chance = random.Random(kills)
    # The last kill falls between finishing the lawn and being paid for it.
    moments = [*sorted(chance.uniform(0.001, 0.9) for _ in range(kills - 1)), 2.0]
    noted, killed_at, losses = [], None, []

    for moment in [*moments, None]:
        game = godot.start("--fixed-fps", 60, SCENE, "--", lawn)
        if moment:
            kill_at(game, moment, in_a_save=chance.random() < 0.25)
            company = json.loads(save.read_bytes())["company"]
            assert (company["books"], company["bills"]) == (before["books"], before["bills"])
        else:
            game.finish()
        resumed = notes(game.log)[0]
        if killed_at is not None:
            assert resumed in noted, "the lawn, the mower and the damage are as they were saved"
            losses.append(killed_at - resumed["seconds"])
        noted += notes(game.log)
        killed_at = max(reached(game.log)[0], noted[-1]["seconds"])

    print(
        f"{len(losses)} kills lost {sum(losses) / kills:.1f} s each, and {max(losses):.1f} at most"
    )
    assert max(losses) <= 20
    after, mishaps = json.loads(save.read_bytes())["company"], noted[-1]["mishaps"]
    assert 0 < mishaps.count("sprinkler") <= 4
    assert after["stats"]["mishaps"] == before["stats"]["mishaps"] + len(mishaps)
    assert (after["stats"]["jobs"], after["kept_job"]) == (before["stats"]["jobs"] + 1, {})
    entries = [it for it in after["books"]["entries"] if it not in before["books"]["entries"]]
    invoices = len(after["invoices"]) - len(before["invoices"])
    assert sum(entry["category"] == "jobs" for entry in entries) + invoices == 1
