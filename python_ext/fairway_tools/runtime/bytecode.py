"""Compiles Python for the bundled interpreter, whichever one runs the tools."""

from pathlib import Path

from fairway_tools import cpython
from fairway_tools.steps import run_tool


def compile_bytecode(folder: Path, *options: str, columns: bool = True) -> None:
    """Unchecked, because copying a build changes file times and would outdate the bytecode.

    Without `columns` it is a fifth smaller, and a traceback cannot underline part of a line.
    """
    run_tool(
        *(str(cpython.interpreter()), "-I", *["-Xno_debug_ranges"] * (not columns)),
        *("-m", "compileall", "-q", "-f", *options),
        *("--invalidation-mode", "unchecked-hash", "-s", str(folder.parent), str(folder)),
    )
