"""The trimmed Python runtime that ships beside the loader.

fairway.python/
    lib/             libpython, the compiled modules and what they link against
    stdlib.zip       the standard library as bytecode
    site-packages/   the wheels; later also fairway and the generated cffi module
    licenses/
"""

import shutil
import sys
import zipfile
from collections.abc import Sequence
from fnmatch import fnmatch
from pathlib import Path

from fairway_tools import cpython
from fairway_tools.platforms import PYTHON_VERSION, Target, host
from fairway_tools.steps import built_once, cache_dir, fingerprint, run_tool, say

_WHEELS = ("cffi>=2.0,<3", "pydantic>=2.12,<3", "tomlkit>=0.13,<1")
# The cffi module is generated ahead of time, so only cffi's compiled backend is needed.
_UNUSED_PACKAGES = ("bin", "cffi", "pycparser", "pycparser-*", "pydantic/v1")
_UNUSED_STDLIB = (
    *("__pycache__", "_pyrepl", "config-*", "curses", "dbm", "ensurepip", "idlelib", "lib-dynload"),
    *("pydoc_data", "site-packages", "sqlite3", "test", "tkinter", "turtle*", "venv"),
)
_UNUSED_MODULES = (
    *("*test*", "xx*", "_bz2*", "_curses*", "_dbm*", "_gdbm*", "_hashlib*", "_interp*", "_lzma*"),
    *("_remote_debugging*", "_sqlite3*", "_ssl*", "_tkinter*", "_uuid*", "_zstd*", "readline*"),
)
_LIBRARIES = {
    "linux": "lib/libpython3.*.so.1.0 lib/libz.so.? lib/libffi.so.? lib/libmpdec.so.? "
    "lib/libexpat.so.?",
    "macos": "lib/libpython3.*.dylib lib/libz.?.dylib lib/libffi.?.dylib lib/libmpdec.?.dylib "
    "lib/libexpat.?.dylib",
    "windows": "python3*.dll zlib.dll vcruntime140.dll vcruntime140_1.dll Library/bin/ffi-?.dll "
    "Library/bin/libmpdec-?.dll Library/bin/libexpat.dll",
}


def base_runtime(target: Target) -> Path:
    """The cached runtime, without Fairway's own code."""
    version = fingerprint(Path(__file__), shutil.which("strip") or "")
    return built_once(
        cache_dir() / f"runtime-{target.name}-{version}",
        f"building the Python runtime for {target.name}",
        lambda folder: _build(target, folder),
    )


def install_wheels(
    target: Target, requirements: Sequence[str], folder: Path, pins: Path | None = None
) -> None:
    run_tool(
        *(sys.executable, "-m", "pip", "install", "--target", str(folder), "--no-compile"),
        *("--python-version", PYTHON_VERSION, "--only-binary=:all:"),
        *(f"--platform={tag}" for tag in target.wheel_tags),
        *([f"--constraint={pins}"] if pins else []),
        *requirements,
    )


def compile_bytecode(folder: Path, *options: str) -> None:
    """Unchecked, because copying a build changes file times and would outdate the bytecode."""
    run_tool(
        *(str(cpython.interpreter()), "-I", "-m", "compileall", "-q", "-f", *options),
        *("--invalidation-mode", "unchecked-hash", "-s", str(folder.parent), str(folder)),
    )


def _build(target: Target, runtime: Path) -> None:
    prefix = cpython.prefix(target)
    stdlib = prefix / ("Lib" if target.system == "windows" else f"lib/python{PYTHON_VERSION}")
    _copy_native_code(target, prefix, stdlib, runtime / "lib")
    _zip_stdlib(stdlib, runtime)
    shutil.copytree(prefix / "licenses", runtime / "licenses")
    packages = runtime / "site-packages"
    install_wheels(target, _WHEELS, packages)
    for pattern in _UNUSED_PACKAGES:
        for unused in packages.glob(pattern):
            shutil.rmtree(unused)
    for metadata in packages.glob("*.dist-info"):
        licenses = runtime / "licenses" / metadata.name.split("-")[0]
        licenses.mkdir()
        for text in metadata.rglob("LICENSE*"):
            shutil.copy(text, licenses)
    compile_bytecode(packages)


def _copy_native_code(target: Target, prefix: Path, stdlib: Path, lib: Path) -> None:
    if target.system == "windows":
        modules, destination = prefix.glob("DLLs/*.pyd"), lib
    else:
        # The modules look for their libraries two folders up.
        modules, destination = stdlib.glob("lib-dynload/*.so"), lib / stdlib.name / "lib-dynload"
    destination.mkdir(parents=True)
    for module in modules:
        if not any(fnmatch(module.name, pattern) for pattern in _UNUSED_MODULES):
            shutil.copy(module, destination)
    for pattern in _LIBRARIES[target.system].split():
        for library in prefix.glob(pattern):
            shutil.copy(library, lib)
    if target.system == "linux":
        if target == host() and shutil.which("strip"):
            run_tool("strip", "--strip-unneeded", *lib.rglob("*.so*"))
        else:
            say("this runtime keeps 45 MB of debug symbols: no `strip` here can remove them")


def _zip_stdlib(stdlib: Path, runtime: Path) -> None:
    copy = runtime / "stdlib"
    shutil.copytree(stdlib, copy, ignore=shutil.ignore_patterns(*_UNUSED_STDLIB))
    compile_bytecode(copy, "-b")
    # Stored, not deflated: start-up then needs no decompression.
    with zipfile.ZipFile(runtime / "stdlib.zip", "w") as archive:
        for path in sorted(copy.rglob("*.pyc")):
            archive.write(path, path.relative_to(copy))
    shutil.rmtree(copy)
