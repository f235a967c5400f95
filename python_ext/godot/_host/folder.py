"""Gives a project's Python a real folder, so that it behaves in an export as in the editor.

`open()`, `importlib.resources`, debuggers and child processes cannot see inside Godot's pack, so
an export unpacks `res://python` into the user's data folder, once for each version.
"""

import os
from contextlib import suppress
from pathlib import Path

from godot._engine.classes import class_named, singleton

FOLDER = "res://python"
# Only in a pack: a digest of the packed files, then their paths below FOLDER, a line each.
MANIFEST = "res://addons/fairway/python_files.txt"
_UNPACKED = ".unpacked"  # in an unpacked folder: the paths that came from the pack


def real_path(path: str) -> Path:
    return Path(singleton("ProjectSettings").globalize_path(path))


def project_folder() -> Path | None:
    """None for an export that has no Python. In the editor the folder may not exist yet."""
    if not class_named("FileAccess").file_exists(MANIFEST):
        folder = real_path(FOLDER)
        return folder if folder.is_absolute() else None
    digest, *files = _packed(MANIFEST).decode().split("\n")
    try:
        return _unpack(files, real_path("user://.python") / digest)
    except OSError:  # a full or read-only home must not keep the game from starting
        import atexit
        import shutil
        import tempfile

        scratch = tempfile.mkdtemp(prefix="fairway-")
        atexit.register(shutil.rmtree, scratch, ignore_errors=True)
        return _unpack(files, Path(scratch, digest))


def _unpack(files: list[str], folder: Path) -> Path:
    missing = [file for file in files if not (folder / file).is_file()]
    for file in missing:
        # Whole or absent, even if the game is killed or a second one starts meanwhile.
        partial = folder / f"{file}.{os.getpid()}.partial"
        partial.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("wb") as output:
            output.write(_packed(f"{FOLDER}/{file}"))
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
