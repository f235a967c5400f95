"""Type stubs for the `godot` package, written from the engine's description of itself."""

import json
import tempfile
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from fairway_tools.engine import Engine
from fairway_tools.steps import built_once, cache_dir, fingerprint, run_tool
from fairway_tools.stubs.built_ins import built_ins
from fairway_tools.stubs.classes import Classes
from fairway_tools.stubs.members import Json
from fairway_tools.stubs.names import global_names

_DESCRIPTION = "extension_api.json"
_NOTICE = """\
# Written by the Fairway add-on, which replaces this file when it is updated.
# The descriptions are from Godot's class reference: MIT licence, © Godot Engine contributors.
# mypy: ignore-errors
# pyright: reportIncompatibleMethodOverride=false, reportInvalidTypeVarUse=false
# ruff: noqa
"""
_IMPORTS = """\
import builtins
from collections import abc
from enum import IntEnum, IntFlag
from typing import Any, ClassVar, Final, Self, overload

import godot
from godot._core import _K, _N, _R, _T, _V, _Buffer, _Signal
"""


def describe(project: Path, engine: Engine) -> Json:
    """The engine's API with its documentation, and the classes of `project`'s extensions.

    It takes two runs: Godot crashes after writing the documentation with an extension loaded.
    """

    def dump(folder: Path, option: str) -> None:
        with tempfile.TemporaryDirectory() as home:
            run_tool(engine.path, "--headless", option, cwd=folder, env={"XDG_DATA_HOME": home})

    documented = built_once(
        cache_dir() / f"reference-{fingerprint(engine.version)}",
        "reading the engine's class reference",
        lambda folder: dump(folder, "--dump-extension-api-with-docs"),
    )
    dump(project, "--dump-extension-api")
    api: Json = json.loads((documented / _DESCRIPTION).read_bytes())
    classes = json.loads((project / _DESCRIPTION).read_bytes())["classes"]
    api["classes"] += [each for each in classes if each["api_type"] == "extension"]
    return api


def write_stubs(api: Json, folder: Path) -> None:
    """`folder` becomes the package. Several files, because some editors skip a very large one."""
    modules = {name: _IMPORTS + "\n".join(lines) + "\n" for name, lines in _modules(api)}
    modules["_core"] = Path(__file__).with_name("core.txt").read_text("utf-8")
    modules["__init__"] = "".join(f"from godot.{name} import *\n" for name in modules)
    folder.mkdir(parents=True)
    for name, text in modules.items():
        (folder / f"{name}.pyi").write_text(_NOTICE + text, "utf-8", newline="\n")


def _modules(api: Json) -> Iterator[tuple[str, Iterator[str]]]:
    yield "_built_ins", built_ins(api)
    yield "_names", global_names(api)
    classes = Classes(api)
    for initial, names in groupby(sorted(classes.by_name), lambda name: name[0]):
        yield f"_classes_{initial.lower()}", (line for n in names for line in classes.lines(n))
