"""The game's Godot project: where it is, and making it ready to run."""

import os
import shutil
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from fairway_tools.engine import Engine, find_engine
from fairway_tools.extension import GAMES, SOURCES, TOOLKIT, bundle_fairway, install_extension
from fairway_tools.platforms import Target, host
from fairway_tools.steps import SetupError, built_once, cache_dir, fingerprint, run_tool, say

_GDEXTENSION = "res://addons/fairway/fairway.gdextension"


@dataclass(frozen=True)
class Project:
    root: Path
    engine: Engine

    def install_extension(self, target: Target, into: Path | None = None) -> Path:
        """Build for `target`, into this project or another's folder; return the `bin` folder."""
        source = self.root / "python_ext/loader/loader.c"
        folder = install_extension(into or self.root, source, target, self.engine)
        if not into and target == host() and self.root == SOURCES.parent:
            (folder / "checkout").touch()  # the loader then runs python_ext as it is edited
        return folder

    def command(self, *arguments: str) -> list[str]:
        return [str(self.engine.path), "--path", str(self.root), *arguments]


def is_checkout() -> bool:
    return (SOURCES.parent / "project.godot").is_file()


def checkout_root() -> Path:
    if not is_checkout():
        raise SetupError("this command needs a checkout of Fairway, not an installed package.")
    return SOURCES.parent


def source_project() -> Project:
    """The project to build the add-on from. A checkout is left as it is: a game may be running."""
    engine = find_engine()
    return Project(checkout_root(), engine) if is_checkout() else _unpacked(engine)


def set_up() -> Project:
    """Do whatever is missing of: the engine, the extension and the import."""
    project = source_project()
    if is_checkout():
        project.install_extension(host())
    # Tells the export plugin how to run `fairway_tools.bundle`.
    tools = project.root / "addons/fairway/bin/tools.txt"
    if not (tools.is_file() and tools.read_text("utf-8") == sys.executable):
        tools.write_text(sys.executable, "utf-8")
    import_assets(project)
    return project


def _unpacked(engine: Engine) -> Project:
    """An installed package may be read-only, so its project runs from a copy in the cache."""

    def unpack(root: Path) -> None:
        shutil.copytree(SOURCES / "fairway_tools/_project", root, dirs_exist_ok=True)
        (root / "python_ext/.gdignore").touch()
        bundle_fairway(Project(root, engine).install_extension(host()))

    paths = (p for name in (*TOOLKIT, *GAMES, "fairway_tools") for p in (SOURCES / name).rglob("*"))
    files = [p for p in sorted(paths) if p.is_file() and p.suffix != ".pyc"]
    root = cache_dir() / f"project-{fingerprint(engine.version, *files)}"
    return Project(built_once(root, "unpacking the game", unpack), engine)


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
        list_extension(project.root)
        run_tool(*project.command("--headless", "--import"))
        stamp.write_text(_state(project))


def list_extension(root: Path) -> None:
    """Godot aborts at the end of an import that discovers an extension (godot#123511)."""
    (root / ".godot").mkdir(exist_ok=True)
    if not (extensions := root / ".godot/extension_list.cfg").exists():
        extensions.write_text(f"{_GDEXTENSION}\n")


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
