"""Assembles `addons/fairway/bin/TARGET`: the loader, the runtime and Fairway's Python."""

import shutil
from collections.abc import Collection
from pathlib import Path

from fairway.api_description import pack_description
from fairway.packages.layout import BIN, PIP, RUNTIME
from fairway_tools import cpython
from fairway_tools.compiler import compile_c, compile_module
from fairway_tools.engine import Engine
from fairway_tools.platforms import Target
from fairway_tools.runtime import base_runtime, compile_bytecode
from fairway_tools.steps import built_once, cache_dir, fingerprint, run_tool

SOURCES = Path(__file__).resolve().parents[1]  # python_ext, or site-packages
TOOLKIT = ("fairway", "godot")
GAMES = ("fairway_games",)


def bin_dir(project: Path, target: Target) -> Path:
    return project / BIN / target.name


def install_extension(project: Path, source: Path, target: Target, engine: Engine) -> Path:
    """Put the loader built from `source` and a runtime into `project`, unless they are current."""
    loader, runtime = _loader(source, target), base_runtime(target)
    native = _native(source.with_name("native"), target, engine)

    def assemble(folder: Path) -> None:
        (folder.parent / ".gdignore").touch()
        shutil.copy(loader, folder)
        shutil.copytree(runtime, folder, dirs_exist_ok=True)
        (pip,) = cpython.stdlib(target).glob("ensurepip/_bundled/pip-*.whl")
        shutil.copy(pip, project / PIP)
        shutil.copytree(native, folder / RUNTIME / "site-packages", dirs_exist_ok=True)

    version = fingerprint(str(loader), str(runtime), str(native))
    title = f"installing the extension for {target.name}"
    return built_once(bin_dir(project, target), title, assemble, version)


def bundle_fairway(folder: Path, packages: Collection[str] = TOOLKIT + GAMES) -> None:
    """Copy packages into a runtime, for builds that have no checkout to read them from."""
    ignored = shutil.ignore_patterns("__pycache__", "__main__.py")
    for package in packages:
        copy = folder / RUNTIME / "site-packages" / package
        if copy.exists():
            shutil.rmtree(copy)
        shutil.copytree(SOURCES / package, copy, ignore=ignored)
        compile_bytecode(copy, columns=False)


def api_description(engine: Engine) -> Path:
    """The engine's own `extension_api.json`. Its C header lies beside it."""

    def dump(folder: Path) -> None:
        dumps = ("--dump-extension-api", "--dump-gdextension-interface")
        run_tool(engine.path, "--headless", *dumps, cwd=folder)

    folder = cache_dir() / f"api-{fingerprint(engine.version)}"
    return built_once(folder, "reading the engine's API", dump) / "extension_api.json"


def _loader(source: Path, target: Target) -> Path:
    def build(folder: Path) -> None:
        compile_c(source, folder / target.loader, target, "-shared")

    folder = cache_dir() / f"loader-{target.name}-{fingerprint(source)}"
    return built_once(folder, f"compiling the loader for {target.name}", build) / target.loader


def _native(sources: Path, target: Target, engine: Engine) -> Path:
    """The binding's compiled module, built against the engine's own header, and the packed API."""
    description = api_description(engine)

    def build(folder: Path) -> None:
        compile_module("fairway_native", sources, description.parent, folder, target)
        (folder / "godot_api.bin").write_bytes(pack_description(description))

    tools = (SOURCES / "fairway/api_description.py", Path(__file__).with_name("compiler.py"))
    version = fingerprint(engine.version, *sorted(sources.iterdir()), *tools)
    folder = cache_dir() / f"native-{target.name}-{version}"
    return built_once(folder, f"compiling the binding for {target.name}", build)
