"""Godot's debugger in a terminal, which asks of the language what the editor's does."""

import os
import re
import subprocess
from pathlib import Path

import pytest

from tests.engine.harness.log import log_problems
from tests.engine.harness.processes import Godot
from tests.engine.harness.scratch_project import copy_project

SOURCE = Path(__file__).with_name("debugged")
LINES = (SOURCE / "till.py").read_text().splitlines()
# Each command, and the comment on the line where Python then stops.
STEPS = [
    ("next", "first"),
    ("backtrace", None),
    ("locals", None),
    ("members", None),
    ("globals", None),
    ("print prices[-1] * TAX", None),
    ("next", "second"),
    ("step", "in taxed"),
    ("out", "summing"),
    ("continue", "counting"),
    ("print self.finish()", None),
    ("continue", "asking"),
    ("continue", None),
]


def line_of(comment):
    return next(number for number, line in enumerate(LINES, 1) if line.endswith(f"# {comment}"))


@pytest.fixture(scope="module")
def game(project, tmp_path_factory):
    game = copy_project(project, SOURCE, tmp_path_factory.mktemp("debugged") / "game")
    (game.root / "addons").symlink_to(project.root / "addons")
    return game


@pytest.fixture(scope="module")
def log(game):
    typed = "".join(f"{command.replace('backtrace', 'bt')}\n" for command, _ in STEPS)
    options = ("--headless", "--debug", "--breakpoints", f"res://till.py:{line_of('listing')}")
    done = subprocess.run(
        game.command(*options),
        input=typed,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        env=os.environ | {"XDG_DATA_HOME": str(game.root.parent)},
        timeout=60,
        check=True,
    )
    return re.sub(r"\x1b\[[\d;]*m", "", done.stdout)


@pytest.fixture(scope="module")
def answers(log):
    return {
        command: said for (command, _), said in zip(STEPS, log.split("debug> ")[1:], strict=True)
    }


def test_it_stops_at_breakpoints_old_and_new_and_steps_over_into_and_out(log):
    stops = re.findall(r"Reason: 'Breakpoint'\n\*Frame 0 - res://till.py:(\d+)", log)
    wanted = ["listing", *(comment for _, comment in STEPS if comment)]
    assert [int(line) for line in stops] == [line_of(comment) for comment in wanted]


def test_the_stack_has_only_the_projects_frames(answers):
    assert re.findall(r"till.py:(\d+) in function '(.*)'", answers["backtrace"]) == [
        (str(line_of("first")), "Till.sell"),
        (str(line_of("selling")), "Till._ready"),
    ]


def test_variables_are_shown_as_godots_types_or_as_python_prints_them(answers):
    shown = {"count: 4", "where: (1.0, 2.0)", "share: Fraction(1, 3)", "prices: [0, 3, 6, 9]"}
    assert set(answers["locals"].splitlines()) == shown
    assert answers["members"].splitlines() == ["rate: 3"]
    assert answers["globals"].splitlines() == ["TAX: 2"]
    assert answers["print prices[-1] * TAX"] == "18\n"


def test_an_error_carries_pythons_stack(log):
    places = re.findall(r"\[\d\] (\S+) \(res://till.py:(\d+)\)", log)
    assert [(function, int(line)) for function, line in places] == [
        ("Till._ready", line_of("refused")),
        ("taxed", line_of("in taxed")),
        ("Till.close", line_of("failing")),
    ]
    assert log_problems(log.replace("debug> ", ""), ["Nowhere", "Till.close()"]) == []


def test_without_a_debugger_nothing_watches_python(game, log, tmp_path):
    with Godot(game.command(), tmp_path) as godot:
        assert f"watchers {[None] * 6}" in godot.run(expect_errors=["Nowhere"])
    assert "'Godot'" in log
