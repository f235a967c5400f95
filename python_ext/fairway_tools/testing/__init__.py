"""`fairway pytest`: runs a project's tests inside a headless engine."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from fairway.packages.declared import declared_in, read_pyproject
from fairway.packages.installed import targets_of
from fairway.packages.layout import BIN, PYTHON_VERSION
from fairway_tools.packages import sync_packages
from fairway_tools.platforms import host
from fairway_tools.project import Project, import_assets
from fairway_tools.runtime import compile_bytecode, install_wheels
from fairway_tools.steps import SetupError, built_once, cache_dir, fingerprint, say

_TOOLS = ("pytest>=8,<10", "greenlet>=3.3,<4")
_RUNNER = Path(__file__).with_name("runner.gd")
_INTERNAL_ERROR = 3  # pytest's exit code
# Where each system's Godot looks for `user://`.
_DATA_VARIABLE = {"win32": "APPDATA", "darwin": "HOME"}.get(sys.platform, "XDG_DATA_HOME")


def run_pytest(project: Project, arguments: Sequence[str]) -> int:
    """Returns pytest's exit code."""
    if not (project.root / "project.godot").is_file():
        raise SetupError(f"{project.root} has no project.godot.")
    if host().name not in targets_of(project.root):
        raise SetupError(
            f"{project.root} has no {BIN}/{host().name}; unzip the add-on there first."
        )
    declared = declared_in(read_pyproject(project.root))
    if declared.dependencies or declared.dev:
        sync_packages(project.root)
    import_assets(project)
    with tempfile.TemporaryDirectory(prefix="fairway-") as scratch:
        request, result = Path(scratch, "request.json"), Path(scratch, "result")
        asked = ["--ignore=addons", *arguments]
        request.write_text(
            json.dumps({"arguments": asked, "tools": str(_tools()), "result": str(result)})
        )
        options = ("--headless", "--no-header", "--fixed-fps", "60", "--script", str(_RUNNER))
        # An empty `user://`, so that no test can touch its maker's own saves.
        env = {**os.environ, "FAIRWAY_PYTEST": str(request), _DATA_VARIABLE: scratch}
        engines = subprocess.run(project.command(*options), env=env, cwd=project.root).returncode
        if not result.exists():
            say(f"Godot ended before the tests did, with the exit code {engines}.")
            return _INTERNAL_ERROR
        if engines != 0:
            say(f"Godot ended with the exit code {engines}.")
        return int(result.read_text()) or (_INTERNAL_ERROR if engines else 0)


def _tools() -> Path:
    """They are last on the path, so a project's own pytest is used if it lists one."""

    def install(folder: Path) -> None:
        install_wheels(host(), _TOOLS, folder)
        compile_bytecode(folder)

    name = f"pytest-{host().name}-{fingerprint(PYTHON_VERSION, *_TOOLS)}"
    return built_once(cache_dir() / name, "installing pytest for the runtime", install)
