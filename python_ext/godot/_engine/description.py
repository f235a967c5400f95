"""The engine's API, as fairway.api_description packed it. A class is unpacked when used."""

import marshal
import zlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from godot._engine.native import native

# name, type, and the default in GDScript's spelling or None
Argument = tuple[str, str, str | None]
# name, hash, is static, is vararg, result's type or "", arguments
Function = tuple[str, int, bool, bool, str, tuple[Argument, ...]]
# name -> is a bit field, values
Enums = dict[str, tuple[bool, dict[str, int]]]


class EngineClass(NamedTuple):
    parent: str
    instantiable: bool
    editor_only: bool
    methods: tuple[Function, ...]
    virtuals: tuple[Function, ...]
    properties: tuple[tuple[str, str, str, str, int | None], ...]  # type, getter, setter, index
    signals: tuple[str, ...]
    constants: dict[str, int]
    enums: Enums


class BuiltIn(NamedTuple):
    indexed: bool
    members: tuple[str, ...]
    methods: tuple[Function, ...]
    constructors: tuple[tuple[str, ...], ...]  # their arguments' names
    constants: tuple[str, ...]
    enums: Enums


_PACKED = marshal.loads(Path(native.__file__).with_name("godot_api.bin").read_bytes())
KINDS: dict[str, int] = _PACKED["kinds"]
CLASSES: dict[str, bytes] = _PACKED["classes"]
BUILT_INS: dict[str, bytes] = _PACKED["built_ins"]
SINGLETONS: tuple[str, ...] = _PACKED["singletons"]
VERSION: tuple[int, int] = _PACKED["version"]  # of the engine that built the add-on


def replace_with(packed: bytes) -> None:
    """Describe another engine from now on. What has been made already stays as it is."""
    global BUILT_INS, CLASSES, SINGLETONS
    _PACKED.update(marshal.loads(packed))
    BUILT_INS, CLASSES, SINGLETONS = _PACKED["built_ins"], _PACKED["classes"], _PACKED["singletons"]


@cache
def engine_class(name: str) -> EngineClass:
    return EngineClass(*marshal.loads(zlib.decompress(CLASSES[name])))


@cache
def built_in(name: str) -> BuiltIn:
    return BuiltIn(*marshal.loads(BUILT_INS[name]))


@cache
def global_enums() -> Enums:
    enums: Enums = marshal.loads(_PACKED["enums"])
    return enums


@cache
def utilities() -> dict[str, Function]:
    return {function[0]: function for function in marshal.loads(_PACKED["utilities"])}


@cache
def virtuals_of(name: str) -> dict[str, Function]:
    """Its ancestors' too."""
    described = engine_class(name)
    inherited = virtuals_of(described.parent) if described.parent else {}
    return inherited | {function[0]: function for function in described.virtuals}
