"""Writing files so that a kill, a power cut, a full disk or a second process loses nothing."""

import errno
import os
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

if sys.platform != "win32":
    import fcntl

# On Windows a virus scanner or an indexer holds a new file for a moment.
_WAITS_S = (0.01, 0.03, 0.1, 0.3)
_LOCK_PATIENCE_S = 5.0
_LOCK_RETRY_S = 0.002


def write_whole(path: Path, content: bytes) -> None:
    """Replace `path` with `content`, or raise `OSError` and leave it as it was.

    The content goes to a draft of this writer's own, `.NAME.RANDOM.tmp`, which is then renamed.
    """
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "it is read-only", str(path))
    draft = path.with_name(f".{path.name}.{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            _sync(file.fileno())
        with suppress(FileNotFoundError):
            shutil.copymode(path, draft)
        replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)
    _sync_folder(path.parent)


def write_if_unchanged(path: Path, expected: bytes, content: bytes) -> bool:
    """`write_whole`, unless the file is there and no longer holds `expected`."""
    with locked(path.parent):
        with suppress(FileNotFoundError), path.open("rb") as file:
            if file.read(len(expected) + 1) != expected:
                return False
        write_whole(path, content)
    return True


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


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Hold this from reading a file to replacing it, so that other writers wait their turn.

    It ends with its process, however that ends, and it does not nest. Raises `OSError`.
    """
    deadline = time.monotonic() + _LOCK_PATIENCE_S
    while (handle := _try_to_lock(folder)) is None:
        if time.monotonic() > deadline:
            raise TimeoutError(errno.ETIMEDOUT, "another program is using its folder", str(folder))
        time.sleep(_LOCK_RETRY_S)
    try:
        yield
    finally:
        os.close(handle)


# Not the filelock package: it adds an audit hook to the game's whole interpreter, and leaves files.
def _try_to_lock(folder: Path) -> int | None:
    if sys.platform == "win32":
        try:  # Windows deletes a temporary file as it is closed, and until then refuses it
            return os.open(folder / ".fairway.lock", os.O_CREAT | os.O_EXCL | os.O_TEMPORARY)
        except (FileExistsError, PermissionError):
            return None
    else:
        handle = os.open(folder, os.O_RDONLY)
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            os.close(handle)
            if isinstance(error, BlockingIOError):
                return None
            raise
        return handle


def _sync(handle: int) -> None:
    # On macOS, fsync leaves the data in the drive's cache. Network drives may offer no more.
    if sys.platform == "darwin":
        with suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
            return
    os.fsync(handle)


def _sync_folder(folder: Path) -> None:
    """Make the rename last. Windows and some network drives cannot, and the file is there."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            _sync(handle)
        finally:
            os.close(handle)
