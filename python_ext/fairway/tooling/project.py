"""The game's Godot project: where it is, and making it ready to run."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from fairway.tooling.engine import Engine, find_engine
from fairway.tooling.extension import PACKAGE, install_extension
from fairway.tooling.platforms import host
from fairway.tooling.steps import fingerprint, run_tool, say

_GDEXTENSION = "res://addons/fairway/fairway.gdextension"


@dataclass(frozen=True)
class Project:
    root: Path
    engine: Engine

    @property
    def loader_source(self) -> Path:
        return self.root / "python_ext/loader/loader.c"

    def command(self, *arguments: str) -> list[str]:
        return [str(self.engine.path), "--path", str(self.root), *arguments]


def checkout_root() -> Path:
    return PACKAGE.parents[1]


def set_up() -> Project:
    """Do whatever is missing of: the engine, the extension and the import."""
    project = Project(checkout_root(), find_engine())
    folder = install_extension(project.root, project.loader_source, host(), project.engine)
    (folder / "checkout").touch()
    import_assets(project)
    return project


def import_assets(project: Project) -> None:
    """Run Godot's import, unless no file that it scans has changed since the last one."""
    data = project.root / ".godot"
    data.mkdir(exist_ok=True)
    stamp = data / "fairway-imported"
    with FileLock(data / "fairway-import.lock"):
        if stamp.is_file() and stamp.read_text() == _state(project):
            return
        say("importing the project")
        stamp.unlink(missing_ok=True)
        # Godot aborts at the end of an import that discovers an extension (godot#123511).
        if not (extensions := data / "extension_list.cfg").exists():
            extensions.write_text(f"{_GDEXTENSION}\n")
        run_tool(*project.command("--headless", "--import"))
        stamp.write_text(_state(project))


def _state(project: Project) -> str:
    files = (f"{path} {path.stat().st_mtime_ns}" for path in _scanned_files(project.root))
    return fingerprint(project.engine.version, *sorted(files))


def _scanned_files(root: Path) -> Iterator[Path]:
    for folder, folders, files in os.walk(root):
        if ".gdignore" in files:
            folders.clear()
            continue
        folders[:] = [name for name in folders if not name.startswith((".", "__"))]
        yield from (Path(folder, name) for name in files if not name.endswith((".py", ".md")))
