"""Scratch projects that have Python nodes of their own."""

import shutil
from pathlib import Path

from tests.engine.harness.scratch_project import copy_project

_HARNESS = "tests/engine/harness"
# What the editor would note on importing the project, which takes it ten seconds.
_CLASS_CACHE = f"""list=[{{
"base": &"Node", "class": &"EngineTest", "icon": "", "is_abstract": false, "is_tool": false,
"language": &"GDScript", "path": "res://{_HARNESS}/engine_test.gd"
}}]
"""


def make_probe(project, folder, name="probe"):
    probe = copy_project(project, Path(__file__).with_name(name), folder)
    (folder / "addons").symlink_to(project.root / "addons")
    return probe


def make_checks(project, folder):
    checks = make_probe(project, folder, "checks")
    shutil.copytree(folder / "python/twins", folder / "attached")  # as scripts too
    (folder / _HARNESS).mkdir(parents=True)
    for name in ("engine_test.gd", "runner.gd", "runner.tscn"):
        shutil.copy(project.root / _HARNESS / name, folder / _HARNESS)
    (folder / ".godot/global_script_class_cache.cfg").write_text(_CLASS_CACHE)
    return checks
