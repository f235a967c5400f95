"""Exports a project with one of its presets, to a folder that runs wherever it is moved."""

import re
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from fairway.packages.layout import RUNTIME
from fairway_tools import portable, templates
from fairway_tools.extension import TOOLKIT
from fairway_tools.made_files import Delivery
from fairway_tools.platforms import Target, host
from fairway_tools.project import Project
from fairway_tools.steps import SetupError, run_tool, say

_PRESETS = {
    "linux-x86_64": "Linux",
    "linux-arm64": "Linux arm64",
    "windows-x86_64": "Windows",
    "macos-arm64": "macOS",
}
_ERROR = re.compile(r"^[A-Z ]*ERROR:", re.MULTILINE)
_START_LIMIT_S = 120


def export_game(project: Project, target: Target, folder: Path, automated: bool = False) -> Path:
    """Export a game and return what starts it. An `automated` build holds the tests."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    (folder.parent / ".gdignore").touch()
    preset = _PRESETS[target.name] + " test" * automated
    check = partial(_check_build, debian_root=project.engine.debian_root)
    return export_preset(project, preset, target, folder, check)


def export_preset(
    project: Project,
    preset: str,
    target: Target,
    folder: Path,
    check: Callable[[Path, Target], None] | None = None,
) -> Path:
    """An earlier build in `folder` is replaced only once the new one has passed `check`."""
    root = templates.provide(project.engine, target)
    say(f"exporting the preset {preset}")
    name = {"windows": "fairway.exe", "macos": "Fairway.app"}.get(target.system)
    with tempfile.TemporaryDirectory(prefix=".export-", dir=folder.parent) as scratch:
        built = Path(scratch, "build", name or f"fairway.{target.architecture}")
        built.parent.mkdir()
        env = templates.offer_debians(project.engine, root, target, Path(scratch)) if root else {}
        mode = f"--export-{templates.template_kind(target)}"
        command = project.command("--headless", mode, preset, str(built))
        log = _without_progress(run_tool(*command, env=env))
        # Godot exits with 0 after a script that failed to compile, or a file it could not pack.
        if not built.exists() or _ERROR.search(log):
            raise SetupError(f"Godot could not export {preset}:\n{log[:4000]}")
        if root:
            portable.make_portable(built, root)
        if target.system == "linux":
            built.with_suffix(".sh").unlink(missing_ok=True)  # Godot's wrapper for debug builds
        if target.system == "linux" and not root:
            built.rename(built.with_name("fairway"))
        if check:
            check(built.with_name(name or "fairway"), target)
        Delivery(built.parent, folder).replace()
    return folder / (name or "fairway")


def _check_build(game: Path, target: Target, debian_root: Path | None) -> None:
    """Any build must hold Fairway's Python, and one for this machine must start."""
    for package in TOOLKIT:
        if not any(game.parent.glob(f"**/{RUNTIME}/site-packages/{package}/__init__.py")):
            raise SetupError(f"the build's runtime has no `{package}` package; export again.")
    if target != host():
        return
    say("checking that the build starts")
    program = next(game.glob("Contents/MacOS/*")) if target.system == "macos" else game
    with tempfile.TemporaryDirectory() as home:  # so that it cannot touch anyone's saves
        env = dict.fromkeys(("HOME", "APPDATA", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), home)
        if debian_root:
            env |= portable.lend_driver_libraries(debian_root, Path(home))
        try:
            log = run_tool(program, "--headless", "--quit", env=env, timeout=_START_LIMIT_S)
        except SetupError as error:
            raise SetupError(f"the build does not start: {error}") from None
    if _ERROR.search(log):
        raise SetupError(f"the build does not start cleanly:\n{log[:4000]}")


def _without_progress(log: str) -> str:
    lines = re.sub(r"\x1b\[[\d;]*m", "", log).splitlines()
    return "\n".join(line for line in lines if line and not line.startswith("["))
