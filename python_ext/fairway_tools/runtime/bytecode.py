"""Compiles Python for the bundled interpreter, whichever one runs the tools."""

from pathlib import Path

from fairway_tools import cpython
from fairway_tools.steps import run_tool


def compile_bytecode(folder: Path, *options: str) -> None:
    """Unchecked, because copying a build changes file times and would outdate the bytecode."""
    run_tool(
        *(str(cpython.interpreter()), "-I", "-m", "compileall", "-q", "-f", *options),
        *("--invalidation-mode", "unchecked-hash", "-s", str(folder.parent), str(folder)),
    )
