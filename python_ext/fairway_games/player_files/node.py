"""The PlayerFiles node, which lends the toolkit's atomic writer to GDScript."""

from pathlib import Path

from fairway.binding import Node, exposed
from fairway.kit import write_whole


@exposed
class PlayerFiles(Node):
    """Writes small files safely. On Windows, Godot's own rename deletes the old file first."""

    def write(self, path: str, content: bytes) -> bool:
        """Replaces the file at an absolute path, or returns false and leaves it as it was."""
        try:
            write_whole(Path(path), content)
        except OSError:
            return False
        return True
