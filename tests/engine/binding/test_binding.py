import os
import re
import venv

import pytest

from tests.engine.binding.probe_project import make_probe
from tests.engine.harness.processes import Godot

TEXT = "Ünï 日本語 🌱"


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "prøbe"


@pytest.fixture
def probe(project, folder, tmp_path):
    with Godot(make_probe(project, folder).command(), tmp_path / "home") as godot:
        yield godot


def test_values_text_and_objects_cross_both_ways(probe):
    lines = probe.run("--script", "values.gd").splitlines()
    assert [line for line in lines if line.startswith("round")] == ["round trip true"] * 11
    assert {
        "probe is ready",
        f"python says {TEXT}",
        f"signal says {TEXT}",
        f"returned {TEXT}{TEXT} aaa 9",
        "default héllo",
        f"property {TEXT}",
        "objects Plain true",
        "notified 12345",
        "class Node true",
    } <= set(lines)


def test_print_and_tracebacks_reach_godots_own_log_and_the_game_goes_on(probe, tmp_path):
    errors = ["Probe.fail(): Traceback", "Probe.leave()", "cannot cross", "contains itself"]
    probe.run("--script", "faults.gd", "--log-file", tmp_path / "a.log", expect_errors=errors)
    log = (tmp_path / "a.log").read_text()
    assert re.search(r'probe.py", line \d+, in fail\n(.*\n)*ZeroDivisionError', log)
    assert {"fail gave 0", "unsendable gave 0", "still running 3"} <= set(log.splitlines())
    probe.run("--script", "values.gd", "--log-file", tmp_path / "b.log")
    assert f"python says {TEXT}" in (tmp_path / "b.log").read_text()


def test_a_broken_module_is_reported_and_fairways_nodes_still_work(probe, folder):
    (folder / "python/probe.py").write_text("import nothing_like_this\n")
    log = probe.run("--script", "once.gd", expect_errors=["importing probe from res://python"])
    assert "began 1" in log


def test_twenty_starts_and_quits_exit_cleanly(probe):
    for _ in range(20):
        assert "began 1" in probe.run("--script", "once.gd")


def test_memory_stays_flat_over_100_000_encounters(probe):
    log = probe.run("--script", "encounters.gd")
    signals, growth_kb = map(int, re.search(r"signals (\d+), growth (-?\d+)", log).groups())
    assert signals == 200_000
    assert growth_kb < 5000


def test_an_idle_frame_calls_no_python(probe):
    assert "idle calls 0 of 1" in probe.run("--fixed-fps", 60, "--script", "idle.gd")


def test_a_virtual_environment_on_the_path_is_ignored(probe, folder, tmp_path):
    venv.create(tmp_path / "venv")
    (folder / "python/probe.py").write_text("import sys\nprint('runs', sys.executable)\n")
    log = probe.run("--script", "once.gd", env={"PATH": f"{tmp_path}/venv/bin:{os.defpath}"})
    assert re.search(r"^runs .*fairway\.python.(bin|lib).python", log, re.MULTILINE)
