"""The runtime's compiled parts: libpython, its modules, their libraries and the interpreter."""

import re
import shutil
import tempfile
from pathlib import Path

from fairway.packages.layout import modules_folder
from fairway_tools import cpython
from fairway_tools.compiler import compile_c
from fairway_tools.debian import patchelf
from fairway_tools.platforms import PYTHON_VERSION, Target, host
from fairway_tools.runtime.stdlib import is_left_out
from fairway_tools.steps import run_tool, say

_LIBRARIES = {
    "linux": "lib/libpython3.*.so.1.0 lib/libz.so.* lib/libffi.so.* lib/libmpdec.so.* "
    "lib/libexpat.so.*",
    "macos": "lib/libpython3.*.dylib lib/libz.*.dylib lib/libffi.*.dylib lib/libmpdec.*.dylib "
    "lib/libexpat.*.dylib",
    "windows": "python3*.dll zlib.dll vcruntime140.dll vcruntime140_1.dll "
    "Library/bin/ffi-?.dll Library/bin/libmpdec-?.dll Library/bin/libexpat.dll",
}
_OPTIONAL = ("_sqlite3", "_ssl")


def interpreter_source() -> Path:
    tools = Path(__file__).parents[1]
    packaged = tools / "_project/python_ext"
    return (packaged if packaged.is_dir() else tools.parent) / "loader/interpreter/main.c"


def add_native_code(target: Target, runtime: Path) -> None:
    modules = copy_modules(target, runtime)
    copy_libraries(target, cpython.prefix(target), runtime / "lib")
    _add_interpreter(target, runtime, modules)
    finish_libraries(target, runtime / "lib", modules)


def copy_modules(target: Target, runtime: Path, only: str = "") -> Path:
    """Copy the compiled modules that every export has, or `only` one. Returns their folder."""
    prefix, is_windows = cpython.prefix(target), target.system == "windows"
    found = prefix.glob("DLLs/*.pyd") if is_windows else modules_folder(prefix, False).glob("*.so")
    destination = modules_folder(runtime, is_windows)
    destination.mkdir(parents=True)
    for module in found:
        name = module.name.partition(".")[0]
        is_spare = is_left_out(module) or "test" in name or name.startswith("xx")
        if name == only if only else not (is_spare or name in _OPTIONAL):
            shutil.copy(module, destination)
    return destination


def finish_libraries(target: Target, lib: Path, modules: Path) -> None:
    if target.system != "linux":
        return
    if target == host() and shutil.which("strip"):
        run_tool("strip", "--strip-unneeded", *lib.rglob("*.so*"))
    else:
        say("this runtime keeps its debug symbols: no `strip` here can remove them")
    if host().system == "linux" and shutil.which("nm"):
        _make_libraries_private(lib, modules)
    else:
        say("this runtime may use the system's libraries: renaming its own needs Linux and `nm`")


def copy_libraries(target: Target, prefix: Path, lib: Path) -> None:
    """Modules ask for `libz.so.1`, a link to `libz.so.1.3.2` that Windows does not unpack."""
    for pattern in _LIBRARIES[target.system].split():
        for library in prefix.glob(pattern):
            shutil.copy(library, lib / re.sub(r"(\.\d+)\.\d+\.\d+", r"\1", library.name))


def _add_interpreter(target: Target, runtime: Path, modules: Path) -> None:
    """A `._pth` file beside it fixes its search path and makes it ignore PYTHONHOME."""
    if target.system == "windows":
        program = runtime / "lib/pythonw.exe"
        libpython = cpython.prefix(target) / f"libs/python{PYTHON_VERSION.replace('.', '')}.lib"
        # A console program would open its window over the game.
        flags = ["-lshell32", "-Wl,--subsystem,windows"]
    else:
        program = runtime / "bin/python3"
        program.parent.mkdir()
        origin = "$ORIGIN" if target.system == "linux" else "@loader_path"
        libpython = next(runtime.glob("lib/libpython3.*"))
        flags = [f"-Wl,-rpath,{origin}/../lib"]
    compile_c(interpreter_source(), program, target, str(libpython), *flags)
    folders = ("stdlib.zip", modules.relative_to(runtime).as_posix(), "site-packages")
    lines = [*(f"../{folder}" for folder in folders), "import site"]  # which runs sitecustomize
    program.with_suffix("._pth").write_text("".join(f"{line}\n" for line in lines))


def _make_libraries_private(lib: Path, modules: Path) -> None:
    """Rename each library and its symbols, which Linux looks up by name in the whole process.

    Godot has already loaded the system's libexpat, libz and libffi, which may be older than these.
    """
    for library in [path for path in lib.glob("*.so.*") if "python" not in path.name]:
        name = library.name
        library = library.rename(library.with_name(f"libfairway-{name.removeprefix('lib')}"))
        files = [*modules.iterdir(), *lib.glob("*.so.*")]
        users = [file for file in files if name in patchelf("--print-needed", file).split()]
        listing = run_tool("nm", "--dynamic", "--defined-only", library).splitlines()
        rows = [line.split() for line in listing]
        symbols = {row[2].partition("@")[0] for row in rows if row[1] != "A" and row[2][0] != "_"}
        with tempfile.NamedTemporaryFile("w") as names:
            names.writelines(f"{symbol} fairway_{symbol}\n" for symbol in sorted(symbols))
            names.flush()
            for file in (library, *users):
                patchelf("--rename-dynamic-symbols", names.name, file)
        patchelf("--set-soname", library.name, library)
        for module in users:
            patchelf("--replace-needed", name, library.name, module)
