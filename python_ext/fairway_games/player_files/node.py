"""The PlayerFiles node, which lends the toolkit's safe writing to GDScript."""

from contextlib import ExitStack
from pathlib import Path

from fairway.kit import locked, write_whole
from godot import Node, exposed


@exposed
class PlayerFiles(Node):
    """Writes small files safely. On Windows, Godot's own rename deletes the old file first."""

    def __init__(self) -> None:
        self._locks = ExitStack()

    def write(self, path: str, content: bytes) -> bool:
        """Replaces the file at an absolute path, or returns false and leaves it as it was."""
        try:
            write_whole(Path(path), content)
        except OSError:
            return False
        return True

    def lock(self, folder: str) -> bool:
        """Has other windows that lock this folder wait until `unlock()`, or returns false."""
        try:
            self._locks.enter_context(locked(Path(folder)))
        except OSError:
            return False
        return True

    def unlock(self) -> None:
        """Lets the other windows have their turn."""
        self._locks.close()
