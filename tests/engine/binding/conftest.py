"""Each `test_*` of a `check_*` file is a pytest item, which runs inside the project `checks`."""

import re
import tempfile
from functools import cached_property
from pathlib import Path

import pytest

from fairway_tools.extension import api_description
from tests.engine.binding.probe_project import make_checks
from tests.engine.harness.gdscript import GDScriptFile, GDScriptTest
from tests.engine.harness.processes import Godot
from tests.engine.harness.projects import project_under_test

_TEST = re.compile(r"^(?:func|def|async def) (test_\w+)", re.MULTILINE)


def pytest_collect_file(file_path, parent):
    if file_path.match("check_*.gd") or file_path.match("check_*.py"):
        return CheckFile.from_parent(parent, path=file_path)
    return None


def pytest_pycollect_makemodule(module_path, parent):
    """pytest would import a file that is named on its command line."""
    if module_path.match("check_*.py"):
        return _NotImported.from_parent(parent, path=module_path)
    return None


class _NotImported(pytest.File):
    def collect(self):
        return []


class CheckFile(GDScriptFile):
    def collect(self):
        for name in _TEST.findall(self.path.read_text("utf-8")):
            yield GDScriptTest.from_parent(self, name=name)

    @cached_property
    def outcome(self):
        project = project_under_test(self.config.option.wine)
        names = self.selected()
        if self.path.suffix == ".py":
            runner = ("res://python_runner.tscn", "--", self.path.stem)
        else:
            runner = ("res://tests/engine/harness/runner.tscn", "--", f"res://{self.path.name}")
        env = {"API_DESCRIPTION": str(api_description(project.engine))}
        with tempfile.TemporaryDirectory() as home:
            checks = make_checks(project, Path(home, "checks"))
            for other in checks.root.glob("python/check_*.py"):
                if other.name != self.path.name:
                    other.unlink()  # importing it would register its classes
            with Godot(checks.command(), home) as godot:
                limits = ("--fixed-fps", 60, "--quit-after", 100_000)
                process = godot.start(*limits, *runner, *names, env=env)
                return process.wait(), process.log
