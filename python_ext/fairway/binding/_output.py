"""The engine's log, a line at a time."""

from fairway.binding import _variants as variants
from fairway.binding._api import ffi, gd

_PRINT_HASH = 2648703342  # of the signature that print and printerr share


def print_line(text: str, *, error: bool = False) -> None:
    name = variants.name("printerr" if error else "print")
    message = variants.owned(text)
    gd.variant_get_ptr_utility_function(name, _PRINT_HASH)(ffi.NULL, [message], 1)


def print_error(text: str, function: str, file: str = "Python", line: int = 0) -> None:
    gd.print_error(*map(_encoded, (text, function, file)), line, True)


def print_warning(text: str, function: str, file: str = "Python", line: int = 0) -> None:
    gd.print_warning(*map(_encoded, (text, function, file)), line, True)


def _encoded(text: str) -> bytes:
    return text.encode(errors="backslashreplace")
