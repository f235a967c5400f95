"""Turns each `func test_*` of a GDScript file into a pytest item."""

import re
import tempfile
from contextlib import nullcontext
from functools import cache, cached_property

import pytest

from fairway_tools.project import set_up
from tests.engine.harness.desktop import Desktop
from tests.engine.harness.log import log_problems
from tests.engine.harness.processes import Godot

_RUNNER = "res://tests/engine/harness/runner.tscn"
_TEST = re.compile(r"^@@begin (\w+)\n(.*?)^@@end (\d+)\n", re.MULTILINE | re.DOTALL)
_project = cache(set_up)


class GDScriptFile(pytest.File):
    def collect(self):
        for name in re.findall(r"^func (test_\w+)", self.path.read_text("utf-8"), re.MULTILINE):
            yield GDScriptTest.from_parent(self, name=name)

    @cached_property
    def outcome(self):
        """The exit code and log of one process that runs this file's selected tests."""
        project = _project()
        names = [item.name for item in self.session.items if item.parent is self]
        script = f"res://{self.path.relative_to(project.root).as_posix()}"
        with (
            Desktop() if self.path.stem.endswith("_as_drawn") else nullcontext() as desktop,
            tempfile.TemporaryDirectory() as home,
            Godot(project.command(), home) as godot,
        ):
            process = godot.start("--fixed-fps", 60, _RUNNER, "--", script, *names, desktop=desktop)
            return process.wait(timeout=400), process.log


class GDScriptTest(pytest.Item):
    def runtest(self):
        code, log = self.parent.outcome
        sections = {name: (text, int(checks)) for name, text, checks in _TEST.findall(log)}
        if self.name not in sections:
            pytest.fail(f"did not finish (exit code {code}):\n{log[-6000:]}", pytrace=False)
        text, checks = sections[self.name]
        problems = log_problems(text, re.findall(r"^@@expect (.*)", text, re.MULTILINE))
        problems += re.findall(r"^@@fail (.*)", text, re.MULTILINE)
        if not checks:
            problems.append("the test checked nothing")
        # Trouble at start-up or exit, such as a leak, belongs to no one test: the last answers.
        if self.name == list(sections)[-1]:
            outside = _TEST.sub("", log)
            if code != 0 or log_problems(outside):
                problems.append(f"outside the tests (exit code {code}):\n{outside}")
        if problems:
            pytest.fail("\n".join([*problems, "--- its log ---", text]), pytrace=False)

    def repr_failure(self, excinfo, style=None):
        return str(excinfo.value)

    def reportinfo(self):
        return self.path, None, f"{self.path.name}::{self.name}"
