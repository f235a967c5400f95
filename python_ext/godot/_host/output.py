"""What Python prints, sent to Godot's log."""

import io
import os
import sys
from typing import TYPE_CHECKING

from godot._engine.calls import utility
from godot._engine.errors import encoded

if TYPE_CHECKING:
    from typing_extensions import Buffer

_streams: list[io.TextIOWrapper] = []  # kept, since collecting one would close its buffer


class _LogBuffer(io.BufferedIOBase):
    """Godot logs whole lines, so bytes wait here for their newline."""

    def __init__(self, name: str, descriptor: int) -> None:
        self.name, self._descriptor = name, descriptor
        self._pending = b""

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        """The process's own stream, for faulthandler and child processes; it bypasses the log."""
        return self._descriptor

    def write(self, data: "Buffer", /) -> int:
        content = bytes(data)
        lines, newline, self._pending = (self._pending + content).rpartition(b"\n")
        if newline and _streams:
            text = encoded(lines.decode(errors="backslashreplace")).decode()
            utility("printerr" if self.name == "<stderr>" else "print")(text)
        elif newline:  # the engine has gone, but a logging handler may still hold this stream
            os.write(self._descriptor, lines + newline)
        return len(content)

    def flush(self) -> None:
        if self._pending:
            self.write(b"\n")


def capture_output() -> None:
    for buffer in (_LogBuffer("<stdout>", 1), _LogBuffer("<stderr>", 2)):
        stream = io.TextIOWrapper(buffer, "utf-8", "backslashreplace", "\n", write_through=True)
        _streams.append(stream)
    sys.stdout, sys.stderr = _streams


def release_output() -> None:
    for stream in (sys.stdout, sys.stderr, *_streams):
        try:
            stream.flush()
        except (AttributeError, OSError, ValueError):
            continue  # the project closed, detached or removed it
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    _streams.clear()
