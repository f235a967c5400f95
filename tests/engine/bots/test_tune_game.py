"""`fairway tune game`, with real bots in real Godot processes."""

import json
import os
import signal
import subprocess
import sys
import time
from functools import partial

import psutil
import pytest

from fairway import UsageError
from fairway.bots.hosts import Patience
from fairway.bots.stage import Venue
from fairway.bots.subject import Subject
from fairway.bots.tasks import Errand, Request
from tests.engine.harness.scratch_project import write_project


def bot(*lines, top="extends Node"):
    body = "\n\t".join(lines)
    return f"{top}\nfunc play(encounter: Dictionary) -> bool:\n\t{body}\n"


def known(centre, slope):
    return bot(
        "await get_tree().create_timer(0.05).timeout",
        f"return randf() < 1.0 / (1.0 + pow(encounter.strength / {centre}, {slope}) * 3.0 / 7.0)",
    )


BOTS = {
    "steep.gd": known(4.0, 20.0),
    "shallow.gd": known(0.25, 3.0),
    "deaf.gd": bot("return randf() < 0.6"),
    "perfect.gd": bot('FileAccess.open("user://save", FileAccess.WRITE)', "return true"),
    "waits.gd": bot("await ready", "return true"),
    "loops.gd": bot("while true:", "\tOS.delay_msec(10)", "return true"),
    "errs.gd": bot("return encounter.strenght > 1"),
    "typo.gd": bot("return nonsense"),
    "quits.gd": bot("get_tree().quit()", "await ready", "return true"),
    "mute.gd": "extends Node\nfunc play(_encounter):\n\tpass\n",
    "scores.gd": "extends Node\nfunc play(_encounter):\n\treturn 12\n",
    "idle.gd": "extends Node\n",
    "loose.gd": bot("return true", top="extends RefCounted"),
}


@pytest.fixture(scope="module")
def game(project, tmp_path_factory):
    return write_project(project, tmp_path_factory.mktemp("my game"), BOTS)


def start(game, *arguments, **options):
    command = [sys.executable, "-m", "fairway_tools", "tune", "game", game.root, *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return psutil.Popen(command, text=True, **pipes, **options)


def tune_game(game, bot, **options):
    venue = Venue(game.engine.path, game.root, jobs=1, **options)
    return Errand(Request([bot]), Subject()).run(venue)


def tuned(game, *arguments):
    out, errors = start(game, *arguments, "--json").communicate(timeout=600)
    assert out, errors
    return json.loads(out)


def test_known_curves_are_found_and_a_seed_gives_one_answer_on_any_number_of_cores(game):
    found = tuned(game, "--bot", "res://steep.gd", "--bot", "shallow.gd", "--jobs", "2")
    assert [each["strength"] for each in found["bots"]] == pytest.approx([0.25, 4], rel=0.1)
    alone = tune_game(game, "res://steep.gd")
    assert alone.data()["bots"] == found["bots"][1:]
    assert alone.director.settings["base_strength"] == pytest.approx(4, rel=0.1)


def test_the_example_s_bot_plays_the_duel_onto_target(game):
    found = tuned(game, "--bot", "res://addons/fairway/examples/duel/bot.gd", "--jobs", "2")
    assert found["bots"][0]["check"]["win_rate"] == pytest.approx(0.7, abs=0.1)
    assert not any("logged" in line or "cliff" in line for line in found["words"])


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("deaf", "strength makes no difference"),
        ("perfect", "never loses"),
        ("waits", "hangs: play.. went on for 0.1 minutes of game time, at strength 1"),
        ("errs", r"script error, at strength 1(?s:.*)strenght(?s:.*)errs\.gd:3"),
        ("typo", r"script error, while starting(?s:.*)nonsense"),
        ("quits", "ended Godot"),
        ("mute", "must return true or false"),
        ("scores", "not 12; a score needs a par"),
        ("idle", "needs func play"),
        ("loose", "extends Node"),
        ("absent", "is not in the project"),
    ],
)
def test_a_bad_bot_gets_a_clear_message(game, tmp_path, monkeypatch, name, message):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    before = psutil.Process().children()
    with pytest.raises(UsageError, match=message):
        tune_game(game, f"res://{name}.gd", patience=Patience(minutes=0.1))
    assert psutil.Process().children() == before
    assert list(tmp_path.iterdir()) == []  # the designer's own user:// is not touched


def test_a_bot_that_never_yields_is_ended(game):
    with pytest.raises(UsageError, match="hangs: Godot finished no frame for 1 s"):
        tune_game(game, "res://loops.gd", patience=Patience(seconds=1))


def test_ctrl_c_stops_cleanly(game):
    # A shell has its background jobs ignore Ctrl+C, and the command would inherit that.
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    arguments = ("--bot", "res://loops.gd", "--jobs", "2")
    command = start(game, *arguments, start_new_session=True, preexec_fn=listen)
    deadline = time.monotonic() + 120
    while len(hosts := command.children()) < 2:
        assert command.poll() is None and time.monotonic() < deadline
        time.sleep(0.1)
    os.killpg(command.pid, signal.SIGINT)
    _, errors = command.communicate(timeout=60)
    assert (command.returncode, errors.splitlines()[-1]) == (130, "Stopped.")
    # One that was just being started ends by itself, when its input does.
    assert psutil.wait_procs(hosts, timeout=30)[1] == []
