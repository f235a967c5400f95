"""Writing a file so that a kill, a power cut or a full disk leaves the old one or the new."""

import errno
import os
import shutil
import time
from collections.abc import Callable
from pathlib import Path

# On Windows a virus scanner or an indexer holds a new file for a moment.
_WAITS_S = (0.01, 0.03, 0.1, 0.3)


def write_whole(
    path: Path,
    content: bytes,
    *,
    draft: Path | None = None,
    before_replacing: Callable[[], None] | None = None,
) -> None:
    """Replace `path` with `content`, or raise `OSError` and leave it as it was.

    `before_replacing` runs once the new content is safe on disk, under the name `draft`.
    """
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "it is read-only", str(path))
    draft = draft or path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        if before_replacing:
            before_replacing()
        replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)
    _sync_folder(path.parent)


def replace(source: Path, destination: Path) -> None:
    """`Path.replace`, waiting out a brief lock on either file."""
    for wait in _WAITS_S:
        try:
            source.replace(destination)
        except PermissionError:
            time.sleep(wait)
        else:
            return
    source.replace(destination)


def _sync_folder(folder: Path) -> None:
    """Make the rename last. Windows and some network drives cannot, and the file is there."""
    try:
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
    except OSError:
        return
