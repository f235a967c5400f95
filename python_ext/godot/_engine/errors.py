"""Errors and exceptions, written to Godot's log."""

from _thread import _local

from godot._engine import renamed
from godot._engine.native import native

# Real files, and folders with their last separator, and the `res://` names that the log gives them.
shown_folders: dict[str, str] = {}
quitting = False
# A traceback leaves out these files' frames, which only say that an import was under way.
_IMPORTERS = (
    "_host/modules.py",
    "_script/script.py",
    "importlib/__init__.py",
    "importlib._bootstrap>",
)


class _BeingLogged(_local):
    """Godot's debugger asks for an error's stack while the error is written."""

    exception: BaseException | None = None


being_logged = _BeingLogged()


def report(where: str, raised: BaseException, plain: tuple[type[Exception], ...] = ()) -> None:
    """A `plain` exception is the caller's mistake, and needs no traceback."""
    if quitting and isinstance(raised, SystemExit):
        return
    if isinstance(raised, plain):
        error(where, str(raised))
    else:
        _log_traceback(where, raised)


def error(where: str, message: str, file: str = "Python", line: int = 0) -> None:
    native.log(True, *map(encoded, (f"{where}: {message}", where, file)), line)


def warning(where: str, message: str) -> None:
    native.log(False, *map(encoded, (f"{where}: {message}", where, "Python")), 0)


def encoded(text: str) -> bytes:
    """Godot's text can hold neither a NUL nor a lone surrogate."""
    return text.encode(errors="backslashreplace").replace(b"\0", rb"\x00")


def _log_traceback(where: str, raised: BaseException) -> None:
    """It is placed at the innermost line that is the project's own."""
    import traceback  # slow to import, and most runs never need it

    renamed.add_advice(raised)
    report = traceback.TracebackException.from_exception(raised, compact=True)
    report.stack[:] = [f for f in report.stack if not _slashed(f.filename).endswith(_IMPORTERS)]
    text = "".join(report.format()).rstrip()
    places = [(f.f_code.co_filename, line) for f, line in traceback.walk_tb(raised.__traceback__)]
    if isinstance(raised, SyntaxError) and raised.filename:
        places.append((raised.filename, raised.lineno or 0))
    own = [place for place in places if place[0].startswith(tuple(shown_folders))]
    file, line = (own or places or [("Python", 0)])[-1]
    being_logged.exception = raised
    try:
        error(where, _shown(text), _slashed(_shown(file)), line)
    finally:
        being_logged.exception = None


def _shown(text: str) -> str:
    import re  # slow to import, and only an error needs it

    for real, shown in shown_folders.copy().items():
        text = text.replace(real, shown)
    return re.sub(r'(?<=File ")res://[^"\n]+', lambda path: _slashed(path[0]), text)


def _slashed(path: str) -> str:
    return path.replace("\\", "/")
