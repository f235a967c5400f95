"""What the `python` program does for itself at start-up, and an embedded Python does not."""

import _signal  # type: ignore[import-not-found]  # `signal` would cost a millisecond for its enums
import os
import sys


def prepare() -> None:
    """Needs no engine. The loader made the runtime's folder Python's home."""
    # Python takes its prefix from any virtual environment that it finds on the PATH.
    sys.prefix = sys.exec_prefix = sys.base_prefix
    if sys.platform == "win32":
        # A wheel's compiled modules find python3.dll and the C++ runtime only through this.
        os.add_dll_directory(f"{sys.prefix}\\lib")
        interpreter = f"{sys.prefix}\\lib\\pythonw.exe"
    else:
        interpreter = f"{sys.prefix}/bin/python3"
        _make_executable(interpreter)
        # A write to a closed pipe then raises BrokenPipeError, instead of ending the game.
        _signal.signal(_signal.SIGPIPE, _signal.SIG_IGN)
    sys.executable = sys._base_executable = interpreter  # type: ignore[attr-defined]
    # Importing the module takes Ctrl+C for Python, where the game would never hear of it.
    if _signal.getsignal(_signal.SIGINT) is _signal.default_int_handler:
        _signal.signal(_signal.SIGINT, _signal.SIG_DFL)


def _make_executable(program: str) -> None:
    """Godot's asset library and its exports, like many unzippers, drop the permission."""
    if not os.access(program, os.X_OK):
        try:
            os.chmod(program, 0o755)  # noqa: PTH101
        except OSError:
            return  # a read-only install: only starting a Python process fails
