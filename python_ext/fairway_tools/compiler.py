"""Compiles C for any target with Zig's compiler, which comes as a Python package."""

import sys
import tempfile
from pathlib import Path

from fairway_tools import cpython
from fairway_tools.platforms import PYTHON_VERSION, Target
from fairway_tools.steps import cache_dir, run_tool

# Zig would spend two minutes building a C runtime for Windows; the system's libraries suffice.
_WITHOUT_C_RUNTIME = ("-nostdlib", "-lkernel32", "-lntdllcrt")


def compile_c(source: Path, output: Path, target: Target, *link_flags: str) -> None:
    _build([source], output, target, ["-Os"], [*link_flags])


def compile_module(name: str, sources: Path, headers: Path, folder: Path, target: Target) -> None:
    """Build the C files in `sources` into a module for the bundled Python."""
    prefix = cpython.prefix(target)
    flags = ["-O2", "-fvisibility=hidden", "-fno-strict-aliasing", f"-I{headers}"]
    link_flags = ["-shared"]
    if target.system == "windows":
        flags += ["-DMS_WIN64", "-isystem", str(prefix / "include")]
        link_flags.append(str(prefix / f"libs/python{PYTHON_VERSION.replace('.', '')}.lib"))
    else:
        flags += ["-isystem", str(prefix / f"include/python{PYTHON_VERSION}")]
    if target.system == "macos":  # Python's symbols are those that the loader brought in
        link_flags += ["-undefined", "dynamic_lookup"]
    output = folder / f"{name}.{'pyd' if target.system == 'windows' else 'so'}"
    _build(sorted(sources.glob("*.c")), output, target, flags, link_flags)
    for import_library in folder.glob("*.lib"):
        import_library.unlink()


def _build(
    sources: list[Path], output: Path, target: Target, flags: list[str], link_flags: list[str]
) -> None:
    cc = (sys.executable, "-m", "ziglang", "cc", "-target", target.zig)
    env = {"ZIG_GLOBAL_CACHE_DIR": str(cache_dir() / "zig")}
    system_flags = _WITHOUT_C_RUNTIME if target.system == "windows" else ()
    with tempfile.TemporaryDirectory() as scratch:
        objects = [Path(scratch, f"{source.stem}.o") for source in sources]
        for source, compiled in zip(sources, objects, strict=True):
            strict = ("-Wall", "-Werror", "-fPIC")
            run_tool(*cc, *flags, *strict, "-c", source, "-o", compiled, env=env)
        run_tool(*cc, "-Os", "-s", *objects, "-o", output, *link_flags, *system_flags, env=env)
