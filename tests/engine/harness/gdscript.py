"""Turns each `func test_*` of a GDScript file into a pytest item."""

import re
import tempfile
from contextlib import nullcontext
from functools import cached_property

import pytest

from tests.engine.harness.desktop import Desktop
from tests.engine.harness.log import log_problems
from tests.engine.harness.processes import Godot
from tests.engine.harness.projects import project_under_test

_RUNNER = "res://tests/engine/harness/runner.tscn"
_TEST = re.compile(r"^@@begin (\w+)\n(.*?)^@@end (\d+)\n", re.MULTILINE | re.DOTALL)


class GDScriptFile(pytest.File):
    def collect(self):
        for name in re.findall(r"^func (test_\w+)", self.path.read_text("utf-8"), re.MULTILINE):
            yield GDScriptTest.from_parent(self, name=name)

    def selected(self):
        own = (item for item in self.session.items if item.parent is self)
        return [item.name for item in own if not item.get_closest_marker("skip")]

    @cached_property
    def outcome(self):
        """The exit code and log of one process that runs this file's selected tests."""
        project = project_under_test(self.config.option.wine)
        names = self.selected()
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
        return self.path, 0, f"{self.path.name}::{self.name}"
