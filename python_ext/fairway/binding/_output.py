"""The engine's log, a line at a time."""

from godot._calls import utility
from godot._native import native


def print_line(text: str, *, error: bool = False) -> None:
    utility("printerr" if error else "print")(_encoded(text).decode())


def print_error(text: str, function: str, file: str = "Python", line: int = 0) -> None:
    native.log(True, *map(_encoded, (text, function, file)), line)


def print_warning(text: str, function: str, file: str = "Python", line: int = 0) -> None:
    native.log(False, *map(_encoded, (text, function, file)), line)


def _encoded(text: str) -> bytes:
    return text.encode(errors="backslashreplace").replace(b"\0", rb"\x00")
