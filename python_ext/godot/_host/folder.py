"""Gives a project's Python a real folder, so that it behaves in an export as in the editor.

`open()`, `importlib.resources`, debuggers and child processes cannot see inside Godot's pack, so
an export unpacks its Python into the user's data folder, once for each version.
"""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from godot._engine.classes import class_named, singleton

FOLDER = "res://python/"  # its classes are engine classes, and an export takes all of it
ROOT = "res://"  # any other module's name starts from here
# Only in a pack: a digest of the packed files, then their paths, a line each.
MANIFEST = "res://addons/fairway/python_files.txt"
_UNPACKED = ".unpacked"  # in an unpacked folder: the paths that came from the pack
_UNPACKED_IN = {FOLDER: ".python", ROOT: ".scripts"}


def real_path(path: str) -> Path:
    return Path(singleton("ProjectSettings").globalize_path(path))


@cache
def project_folders() -> dict[str, Path]:
    """The real folders of FOLDER and ROOT, in that order. An export has only those that it uses."""
    if not class_named("FileAccess").file_exists(MANIFEST):
        return {top: real_path(top) for top in (FOLDER, ROOT) if real_path(top).is_absolute()}
    digest, *paths = _packed(MANIFEST).decode().split("\n")
    try:
        return _unpack_all(paths, real_path("user://"), digest)
    except OSError:  # a full or read-only home must not keep the game from starting
        import atexit
        import shutil
        import tempfile

        scratch = tempfile.mkdtemp(prefix="fairway-")
        atexit.register(shutil.rmtree, scratch, ignore_errors=True)
        return _unpack_all(paths, Path(scratch), digest)


def top_of(path: str) -> str:
    return FOLDER if path.startswith(FOLDER) else ROOT


def project_path(file: Path | str) -> str | None:
    """The `res://` path of a real file or folder, if it is part of the project's own Python."""
    for top, folder in project_folders().items():
        if Path(file).is_relative_to(folder):
            parts = Path(file).relative_to(folder).parts
            on_the_way = (folder.joinpath(*parts[: end + 1]) for end in range(len(parts)))
            is_own = top == FOLDER or not any(map(_is_ignored, on_the_way))
            return top + "/".join(parts) if is_own else None
    return None


def _unpack_all(paths: list[str], home: Path, digest: str) -> dict[str, Path]:
    return {
        top: _unpack(top, files, home / name / digest)
        for top, name in _UNPACKED_IN.items()
        if (files := [path.removeprefix(top) for path in paths if top_of(path) == top])
    }


def _unpack(top: str, files: list[str], folder: Path) -> Path:
    missing = [file for file in files if not (folder / file).is_file()]
    for file in missing:
        # Whole or absent, even if the game is killed or a second one starts meanwhile.
        partial = folder / f"{file}.{os.getpid()}.partial"
        partial.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("wb") as output:
            output.write(_packed(top + file))
            output.flush()
            os.fsync(output.fileno())
        partial.replace(folder / file)
    if missing:
        (folder / _UNPACKED).write_text("\n".join(files), "utf-8")
        for older in set(folder.parent.iterdir()) - {folder}:
            with suppress(OSError):  # it stays until the next version
                _retire(older, folder)
    return folder


def _retire(older: Path, folder: Path) -> None:
    """Delete an older version, but keep what the game itself wrote beside its modules."""
    import shutil

    listing = older / _UNPACKED
    unpacked = listing.read_text("utf-8").split("\n") if listing.is_file() else []
    for file in list(older.rglob("*")):
        name = file.relative_to(older).as_posix()
        is_ours = name in unpacked or file.suffix in (".py", ".partial")
        if file.is_file() and not (is_ours or (folder / name).exists()):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            file.replace(folder / name)
    shutil.rmtree(older)


def _packed(path: str) -> bytes:
    return bytes(class_named("FileAccess").get_file_as_bytes(path))


def files_in(folder: Path) -> list[Path]:
    """Every file that belongs to the project's Python: not hidden ones, caches or environments."""
    found = []
    for parent, folders, files in os.walk(folder, followlinks=True):
        if "pyvenv.cfg" in files:
            folders.clear()
            continue
        folders[:] = [name for name in folders if name[0] != "." and name != "__pycache__"]
        found += [Path(parent, name) for name in files if name[0] != "."]
    return sorted(path for path in found if path.is_file())


def files_godot_sees(folder: Path) -> Iterator[Path]:
    """Those of the FileSystem dock, less any virtual environment."""
    if _is_ignored(folder) and folder not in project_folders().values():
        return
    for parent, folders, files in os.walk(folder, followlinks=True):
        folders[:] = [name for name in folders if not _is_ignored(Path(parent, name))]
        yield from (Path(parent, name) for name in files if name[0] != ".")


def _is_ignored(folder: Path) -> bool:
    markers = (".gdignore", "pyvenv.cfg", "project.godot")
    return folder.name.startswith(".") or any((folder / name).exists() for name in markers)
