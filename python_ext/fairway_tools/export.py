"""Exports a project with one of its presets, to a folder that runs wherever it is moved."""

import re
import shutil
import tempfile
from pathlib import Path

import platformdirs

from fairway_tools import debian
from fairway_tools.engine import Engine
from fairway_tools.platforms import Target
from fairway_tools.portable import make_portable
from fairway_tools.project import Project
from fairway_tools.steps import SetupError, run_tool, say

_PRESETS = {
    "linux-x86_64": "Linux",
    "linux-arm64": "Linux arm64",
    "windows-x86_64": "Windows",
    "macos-arm64": "macOS",
}


def export_game(project: Project, target: Target, folder: Path, automated: bool = False) -> Path:
    """Export Fairway itself and return what starts it. An `automated` build holds the tests."""
    _require_template(project.engine, target)
    folder.parent.mkdir(parents=True, exist_ok=True)
    (folder.parent / ".gdignore").touch()
    return export_preset(project, _PRESETS[target.name] + " test" * automated, target, folder)


def export_preset(project: Project, preset: str, target: Target, folder: Path) -> Path:
    """An earlier build in `folder` is replaced only once the new one is whole."""
    say(f"exporting the preset {preset}")
    name = {"windows": "fairway.exe", "macos": "Fairway.app"}.get(target.system)
    root = project.engine.debian_root if target.system == "linux" else None
    with tempfile.TemporaryDirectory(prefix=".export-", dir=folder.parent) as scratch:
        built = Path(scratch, "build", name or f"fairway.{target.architecture}")
        built.parent.mkdir()
        env = _debian_template(project.engine, root, target, Path(scratch)) if root else {}
        mode = f"--export-{_template_kind(target)}"
        command = project.command("--headless", mode, preset, str(built))
        log = _without_progress(run_tool(*command, env=env))
        # Godot exits with 0 after a script that failed to compile, or a file it could not pack.
        if not built.exists() or re.search(r"^[A-Z ]*ERROR:", log, re.MULTILINE):
            raise SetupError(f"Godot could not export {preset}:\n{log[:4000]}")
        if root:
            make_portable(built, root)
        if target.system == "linux":
            built.with_suffix(".sh").unlink(missing_ok=True)  # Godot's wrapper for debug builds
        if target.system == "linux" and not root:
            built.rename(built.with_name("fairway"))
        if folder.exists():
            shutil.rmtree(folder)
        built.parent.rename(folder)
    return folder / (name or "fairway")


def _without_progress(log: str) -> str:
    lines = re.sub(r"\x1b\[[\d;]*m", "", log).splitlines()
    return "\n".join(line for line in lines if line and not line.startswith("["))


def _template_kind(target: Target) -> str:
    """Linux's release templates, official and Debian's, cannot disconnect (godot#89657)."""
    return "debug" if target.system == "linux" else "release"


def template_file(engine: Engine, target: Target) -> Path:
    """Where Godot looks for the template, below its data folder."""
    release = re.match(r"[\d.]+[a-z]+\d*(\.mono)?", engine.version)
    file = {"windows": "windows_release_x86_64.exe", "macos": "macos.zip"}.get(
        target.system, f"linux_{_template_kind(target)}.{target.architecture}"
    )
    return Path("export_templates", release[0] if release else engine.version, file)


def _debian_template(engine: Engine, root: Path, target: Target, data: Path) -> dict[str, str]:
    """Offer Debian's template from a private data folder, leaving the user's own alone."""
    link = data / "godot" / template_file(engine, target)
    link.parent.mkdir(parents=True)
    link.symlink_to(debian.template(root))
    return {"XDG_DATA_HOME": str(data)}


def _require_template(engine: Engine, target: Target) -> None:
    if engine.debian_root and target.system == "linux":
        return
    template = template_file(engine, target)
    data = [platformdirs.user_data_path(name, False, roaming=True) for name in ("godot", "Godot")]
    self_contained = engine.path.resolve().parent / "editor_data"
    if not any((folder / template).is_file() for folder in (*data, self_contained)):
        raise SetupError(
            f"exporting for {target.system} needs Godot's official export templates, version "
            f"{template.parent.name}. Install them with `run.py edit`, then Editor > Manage Export "
            f"Templates. Looked for {data[0] / template}"
        )
