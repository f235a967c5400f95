"""Python's output and exceptions, sent to Godot's log."""

import io
import os
import sys
from typing import TYPE_CHECKING

from fairway.binding._output import print_error, print_line, print_warning

if TYPE_CHECKING:
    from typing_extensions import Buffer

# Real folders, each ending in a separator, and the `res://` names that the log gives them.
shown_folders: dict[str, str] = {}
# A traceback leaves out these files' frames, which only say that an import was under way.
_IMPORTERS = ("_project_modules.py", "importlib/__init__.py", "importlib._bootstrap>")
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
            text = _without_nul(lines.decode(errors="backslashreplace"))
            print_line(text, error=self.name == "<stderr>")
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


def error(where: str, message: str, file: str = "Python", line: int = 0) -> None:
    print_error(_without_nul(f"{where}: {message}"), where, file, line)


def warning(where: str, message: str) -> None:
    print_warning(_without_nul(f"{where}: {message}"), where)


def exception(where: str, raised: BaseException) -> None:
    """Log the traceback, placed at the innermost line that is the project's own."""
    import traceback  # slow to import, and most runs never need it

    report = traceback.TracebackException.from_exception(raised, compact=True)
    report.stack[:] = [frame for frame in report.stack if not frame.filename.endswith(_IMPORTERS)]
    text = "".join(report.format()).rstrip()
    places = [(f.f_code.co_filename, line) for f, line in traceback.walk_tb(raised.__traceback__)]
    if isinstance(raised, SyntaxError) and raised.filename:
        places.append((raised.filename, raised.lineno or 0))
    own = [place for place in places if place[0].startswith(tuple(shown_folders))]
    file, line = (own or places or [("Python", 0)])[-1]
    error(where, _shown(text), _shown(file).replace("\\", "/"), line)


def _shown(text: str) -> str:
    for real, shown in shown_folders.items():
        text = text.replace(real, shown)
    return text


def _without_nul(text: str) -> str:
    return text.replace("\0", r"\x00")
