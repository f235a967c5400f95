"""Compiles C for any target with Zig's compiler, which comes as a Python package."""

import sys
from pathlib import Path

from fairway_tools.platforms import Target
from fairway_tools.steps import cache_dir, run_tool

# Zig would spend two minutes building a C runtime for Windows; the system's libraries suffice.
_WITHOUT_C_RUNTIME = ("-nostdlib", "-lkernel32", "-lntdllcrt")


def compile_c(source: Path, output: Path, target: Target, *link_flags: str) -> None:
    cc = (sys.executable, "-m", "ziglang", "cc", "-target", target.zig, "-Os")
    env = {"ZIG_GLOBAL_CACHE_DIR": str(cache_dir() / "zig")}
    compiled = output.with_suffix(".o")
    run_tool(*cc, "-Wall", "-Werror", "-fPIC", "-c", source, "-o", compiled, env=env)
    system_flags = _WITHOUT_C_RUNTIME if target.system == "windows" else ()
    run_tool(*cc, "-s", compiled, "-o", output, *link_flags, *system_flags, env=env)
