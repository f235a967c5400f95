"""Moves a command's files into a folder that may also hold the user's own.

A record lists what the command put there, each file with its digest. Any other file, and any that
has been changed since, is the user's, and is neither replaced nor deleted.
"""

import hashlib
import json
import os
import shutil
from contextlib import suppress
from pathlib import Path

from fairway.files import write_whole
from fairway_tools.steps import SetupError

# Godot and Python write these themselves, from the files beside them.
_DERIVED = (".import", ".pyc", ".uid")
_Made = set[tuple[str, str]]


class Delivery:
    """Raises, with nothing changed, if one of the user's files is in the way."""

    def __init__(self, fresh: Path, folder: Path, record: Path | None = None) -> None:
        self._fresh, self._folder = fresh, folder
        self._record = record or folder.with_name(f".{folder.name}.made")
        self._earlier = _read(self._record)
        files = (path for path in fresh.rglob("*") if _is_file(path))
        self._new = {(path.relative_to(fresh).as_posix(), _digest(path)) for path in files}
        known = self._earlier | self._new
        if blocked := sorted(
            {path for name, _ in self._new if (path := self._blocker(name, known))}
        ):
            others = f" (and {len(blocked) - 1} more in {folder})" if blocked[1:] else ""
            raise SetupError(
                f"{blocked[0]}{others} is in the way. This command did not make it, or it has "
                "been changed since; move or delete it, and run the command again."
            )

    def add(self) -> None:
        """Move the files in, beside those of earlier deliveries."""
        self._record.parent.mkdir(parents=True, exist_ok=True)
        self._note(self._earlier | self._new)  # first, so that an interrupted run can be repeated
        for name, _ in self._new:
            (self._folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self._folder / name).unlink(missing_ok=True)
            shutil.move(self._fresh / name, self._folder / name)

    def replace(self) -> None:
        """Move the files in, and delete what is left of earlier deliveries."""
        self.add()
        for name in dict(self._earlier).keys() - dict(self._new).keys():
            if self._is_ours(name, self._earlier):
                (self._folder / name).unlink()
                with suppress(OSError):  # its folder holds more
                    os.removedirs((self._folder / name).parent)
        self._note(self._new)

    def _blocker(self, name: str, known: _Made) -> Path | None:
        path = self._folder / name
        if os.path.lexists(path):
            return None if self._is_ours(name, known) else path
        nearest = next(parent for parent in path.parents if os.path.lexists(parent))
        return None if nearest.is_dir() else nearest

    def _is_ours(self, name: str, known: _Made) -> bool:
        path = self._folder / name
        return _is_file(path) and (path.suffix in _DERIVED or (name, _digest(path)) in known)

    def _note(self, made: _Made) -> None:
        write_whole(self._record, json.dumps(sorted(made)).encode())


def _read(record: Path) -> _Made:
    try:
        return {(name, digest) for name, digest in json.loads(record.read_bytes())}
    except FileNotFoundError:
        return set()
    except (TypeError, ValueError):
        raise SetupError(f"{record} is not Fairway's list of files; move or delete it.") from None


def _is_file(path: Path) -> bool:
    return path.is_symlink() or path.is_file()


def _digest(path: Path) -> str:
    content = os.fsencode(path.readlink()) if path.is_symlink() else path.read_bytes()
    return hashlib.sha256(content).hexdigest()
