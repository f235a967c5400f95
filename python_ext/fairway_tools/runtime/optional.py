"""The standard modules whose libraries are large, each in a folder that an export may leave out."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from fairway.packages.layout import OPTIONAL, RUNTIME
from fairway_tools import cpython
from fairway_tools.platforms import Target
from fairway_tools.runtime import native


@dataclass(frozen=True)
class OptionalModule:
    name: str
    # For each system: the name that is linked against, and the file that has it.
    libraries: dict[str, dict[str, str]]
    licences: tuple[str, ...] = ()
    data: str = ""  # a file that goes beside the compiled module


_SSL = OptionalModule(
    "ssl",
    {
        "linux": {name: f"lib/{name}" for name in ("libssl.so.3", "libcrypto.so.3")},
        "macos": {name: f"lib/{name}" for name in ("libssl.3.dylib", "libcrypto.3.dylib")},
        "windows": {
            name: f"Library/bin/{name}" for name in ("libssl-3-x64.dll", "libcrypto-3-x64.dll")
        },
    },
    licences=("openssl", "ca-certificates"),
    data="ssl/cacert.pem",
)
_SQLITE = OptionalModule(  # it is in the public domain
    "sqlite3",
    {
        "linux": {"libsqlite3.so.0": "lib/libsqlite3.so.3.*"},
        "macos": {"libsqlite3.dylib": "lib/libsqlite3.3.*.dylib"},
        "windows": {"sqlite3.dll": "Library/bin/sqlite3.dll"},
    },
)
MODULES = (_SSL, _SQLITE)
_STAND_IN = """raise ModuleNotFoundError(
    "{0} is left out of Fairway's Python runtime in this export, because the project's Python "
    "does not name it. Write `import {0}` in any module, and export again.",
    name="_{0}",
)
"""


def add_optional_modules(target: Target, folder: Path) -> None:
    """`folder` holds the runtime, which gets a stand-in for each."""
    prefix = cpython.prefix(target)
    for module in MODULES:
        addition = folder / OPTIONAL / module.name / RUNTIME
        modules = native.copy_modules(target, addition, only=f"_{module.name}")
        for name, pattern in module.libraries[target.system].items():
            (library,) = prefix.glob(pattern)
            shutil.copy(library, addition / "lib" / name)
        native.finish_libraries(target, addition / "lib", modules)
        if module.data:
            root = prefix / "Library" if target.system == "windows" else prefix
            shutil.copy(root / module.data, modules)
        for name in module.licences:
            shutil.move(folder / RUNTIME / "licenses" / name, addition / "licenses" / name)
        stand_in = folder / RUNTIME / f"site-packages/_{module.name}.py"
        stand_in.write_text(_STAND_IN.format(module.name))
