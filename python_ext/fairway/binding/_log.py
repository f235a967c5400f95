"""Python's output and exceptions, sent to Godot's log."""

import io
import sys

from fairway.binding import _variants as variants
from fairway.binding._api import ffi, gd

_PRINT_HASH = 2648703342  # of the signature that print and printerr share


class _LogStream(io.TextIOBase):
    """Godot logs whole lines, so text waits here for its newline."""

    encoding = "utf-8"

    def __init__(self, function: str) -> None:
        self._print = gd.variant_get_ptr_utility_function(variants.name(function), _PRINT_HASH)
        self._pending = ""

    def write(self, text: str) -> int:
        lines, newline, self._pending = (self._pending + text).rpartition("\n")
        if newline:
            message = variants.owned(lines)
            self._print(ffi.NULL, ffi.new("void *[]", [message]), 1)
        return len(text)

    def flush(self) -> None:
        if self._pending:
            self.write("\n")


def capture_output() -> None:
    sys.stdout, sys.stderr = _LogStream("print"), _LogStream("printerr")


def release_output() -> None:
    sys.stdout.flush()
    sys.stderr.flush()
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__


def error(where: str, message: str) -> None:
    text = f"{where}: {message}".encode(errors="backslashreplace")
    gd.print_error(text, where.encode(), b"Python", 0, True)


def exception(where: str, raised: BaseException) -> None:
    import traceback  # slow to import, and most runs never need it

    error(where, "".join(traceback.format_exception(raised)).rstrip())
