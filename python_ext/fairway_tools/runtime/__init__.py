"""The trimmed Python runtime that ships beside the loader.

fairway.python/
    bin/             the interpreter that `sys.executable` names; on Windows it is in lib/
    lib/             libpython, the compiled modules and what they link against
    stdlib.zip       the standard library as bytecode
    site-packages/   the wheels; later also fairway, godot and their compiled module
    licenses/
optional/            ssl and sqlite3, which an export takes only if the project uses them
"""

import shutil
from pathlib import Path

from fairway.packages.layout import RUNTIME
from fairway_tools import cpython
from fairway_tools.platforms import Target
from fairway_tools.runtime import native
from fairway_tools.runtime.bytecode import compile_bytecode
from fairway_tools.runtime.optional import add_optional_modules
from fairway_tools.runtime.stdlib import zip_stdlib, zip_time_zones
from fairway_tools.runtime.wheels import install_wheels
from fairway_tools.steps import built_once, cache_dir, fingerprint

__all__ = ["base_runtime", "compile_bytecode", "install_wheels"]

_WHEELS = ("jinja2>=3.1.6,<4", "pydantic>=2.12,<3", "tomlkit>=0.13,<1", "tzdata>=2025")
_UNUSED_PACKAGES = ("bin", "pydantic/v1")
# A game's credits show each licence file. Microsoft's comes as plain text as well as in these.
_NOT_TEXT = shutil.ignore_patterns("*.DOCX", "*.RTF")


def base_runtime(target: Target) -> Path:
    """The cached folder with the runtime and its optional modules, without Fairway's own code."""
    recipe = [*sorted(Path(__file__).parent.rglob("*.py")), native.interpreter_source()]
    version = fingerprint(*recipe, shutil.which("strip") or "")
    return built_once(
        cache_dir() / f"runtime-{target.name}-{version}",
        f"building the Python runtime for {target.name}",
        lambda folder: _build(target, folder),
    )


def _build(target: Target, folder: Path) -> None:
    runtime = folder / RUNTIME
    native.add_native_code(target, runtime)
    # Godot offers to export into the project's own folder, where this would pass for its scripts.
    (runtime / ".gdignore").touch()
    zip_stdlib(target, runtime / "stdlib.zip")
    shutil.copytree(cpython.prefix(target) / "licenses", runtime / "licenses", ignore=_NOT_TEXT)
    packages = runtime / "site-packages"
    install_wheels(target, _WHEELS, packages)
    for pattern in _UNUSED_PACKAGES:
        for unused in packages.glob(pattern):
            shutil.rmtree(unused)
    (packages / "pydantic/mypy.py").unlink()  # a plugin for mypy, which never runs in the engine
    for metadata in packages.glob("*.dist-info"):
        licenses = runtime / "licenses" / metadata.name.split("-")[0]
        licenses.mkdir()
        for text in metadata.rglob("LICENSE*"):
            shutil.copy(text, licenses)
    zip_time_zones(packages / "tzdata")
    add_optional_modules(target, folder)
    shutil.copy(Path(__file__).with_name("sitecustomize.py"), packages)
    compile_bytecode(packages, columns=False)
