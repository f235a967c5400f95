"""The runtime's standard library: what is left out, and what stands in for it."""

import shutil
import zipfile
from pathlib import Path

from fairway_tools import cpython
from fairway_tools.platforms import Target
from fairway_tools.runtime.bytecode import compile_bytecode

# Each is replaced by a module that says why it cannot be imported.
LEFT_OUT = {
    "it needs OpenSSL, which an export has only for `ssl`": ("_hashlib",),
    "it needs a library of its own": ("_bz2", "_dbm", "_gdbm", "_lzma", "_uuid", "_zstd"),
    "it draws outside Godot's window": (
        *("_curses", "_curses_panel", "_tkinter", "curses", "idlelib", "readline", "tkinter"),
        *("turtle", "turtledemo"),
    ),
    "it is a developer's tool": ("_remote_debugging", "ensurepip", "pydoc_data", "venv"),
    "a second interpreter cannot reach the engine": (
        *("_interpchannels", "_interpqueues", "_interpreters"),
    ),
}
_NOT_MODULES = ("__pycache__", "config-*", "lib-dynload", "site-packages", "test")
# Large, and never imported at start-up, so these are worth deflating.
_SELDOM_USED = (
    *("_pydatetime", "_pydecimal", "_pyio", "_pyrepl", "dbm", "doctest", "http", "mailbox"),
    *("multiprocessing", "pdb", "pydoc", "tarfile", "unittest", "xml", "xmlrpc"),
)
_PATCHES = Path(__file__).with_name("stdlib_patches")


def is_left_out(file: Path) -> bool:
    return any(file.name.partition(".")[0] in names for names in LEFT_OUT.values())


def zip_stdlib(target: Target, archive: Path) -> None:
    source, copy = cpython.stdlib(target), archive.with_suffix("")
    shutil.copytree(source, copy, ignore=shutil.ignore_patterns(*_NOT_MODULES))
    for path in filter(is_left_out, list(copy.iterdir())):
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    for reason, names in LEFT_OUT.items():
        for name in names:
            message = f"{name} is left out of Fairway's Python runtime: {reason}"
            (copy / f"{name}.py").write_text(
                f"raise ModuleNotFoundError({message!r}, name={name!r})\n"
            )
    for patch in _PATCHES.rglob("*.py"):
        with (copy / patch.relative_to(_PATCHES)).open("ab") as module:
            module.write(patch.read_bytes())
    compile_bytecode(copy, "-b", columns=False)
    # The rest is stored: start-up then needs no decompression.
    with zipfile.ZipFile(archive, "w") as packed:
        for path in sorted(copy.rglob("*.pyc")):
            member = path.relative_to(copy)
            seldom = member.parts[0].removesuffix(".pyc") in _SELDOM_USED
            packed.write(path, member, zipfile.ZIP_DEFLATED if seldom else zipfile.ZIP_STORED)
    shutil.rmtree(copy)


def zip_time_zones(tzdata: Path) -> None:
    """Turn the package's 600 small files into one, a third of their size in the add-on's zip."""
    zones = tzdata / "zoneinfo"
    with zipfile.ZipFile(tzdata / "zones.zip", "w") as packed:
        for path in sorted(zones.rglob("*")):
            packed.write(path, path.relative_to(tzdata))
    shutil.rmtree(zones)
    with (tzdata / "__init__.py").open("a") as module:
        module.write('\n__path__.append(f"{__path__[0]}/zones.zip")\n')
