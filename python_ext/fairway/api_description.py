"""Packs the engine's `extension_api.json` for the `godot` package, which unpacks a class at a time.

Set-up packs the one that the add-on comes with, and an editor of another version packs its own.
The records' fields are those of `godot._engine.description`.
"""

import json
import marshal
import zlib
from pathlib import Path
from typing import Any

_Json = dict[str, Any]
_PYTHONS_OWN = ("Nil", "bool", "int", "float")
# Without back-references, so that equal input gives equal bytes. Every later Python reads it.
_MARSHAL_VERSION = 2


def pack_description(description: Path) -> bytes:
    api = json.loads(description.read_bytes())
    kinds = [size["name"] for size in api["builtin_class_sizes"][0]["sizes"]]
    built_ins = (each for each in api["builtin_classes"] if each["name"] not in _PYTHONS_OWN)
    packed = {
        "version": (api["header"]["version_major"], api["header"]["version_minor"]),
        "kinds": {name: kind for kind, name in enumerate(kinds) if name != "Variant"},
        "classes": {
            each["name"]: zlib.compress(_packed(_engine_class(each))) for each in api["classes"]
        },
        "built_ins": {each["name"]: _packed(_built_in(each)) for each in built_ins},
        "singletons": tuple(each["name"] for each in api["singletons"]),
        "enums": _packed(_enums(api["global_enums"])),
        "utilities": _packed(tuple(map(_function, api["utility_functions"]))),
    }
    return _packed(packed)


def _packed(value: Any) -> bytes:
    return marshal.dumps(value, _MARSHAL_VERSION)


def _engine_class(described: _Json) -> tuple[object, ...]:
    methods = described.get("methods", ())
    return (
        described.get("inherits", ""),
        described["is_instantiable"],
        described["api_type"] == "editor",
        tuple(_function(each) for each in methods if not each["is_virtual"]),
        tuple(_function(each) for each in methods if each["is_virtual"]),
        tuple(
            (each["name"], each["type"], each["getter"], each.get("setter", ""), each.get("index"))
            for each in described.get("properties", ())
        ),
        tuple(each["name"] for each in described.get("signals", ())),
        {each["name"]: each["value"] for each in described.get("constants", ())},
        _enums(described.get("enums", [])),
    )


def _built_in(described: _Json) -> tuple[object, ...]:
    return (
        "indexing_return_type" in described,
        tuple(each["name"] for each in described.get("members", ())),
        tuple(map(_function, described.get("methods", ()))),
        tuple(
            tuple(argument["name"] for argument in each.get("arguments", ()))
            for each in described["constructors"]
        ),
        tuple(each["name"] for each in described.get("constants", ())),
        _enums(described.get("enums", [])),
    )


def _function(described: _Json) -> tuple[object, ...]:
    return (
        described["name"],
        described.get("hash", 0),
        described.get("is_static", False),
        described["is_vararg"],
        described.get("return_type") or described.get("return_value", {}).get("type", ""),
        tuple(
            (each["name"], each["type"], each.get("default_value"))
            for each in described.get("arguments", ())
        ),
    )


def _enums(described: list[_Json]) -> dict[str, object]:
    return {
        each["name"].replace(".", ""): (
            each.get("is_bitfield", False),
            {value["name"]: value["value"] for value in each["values"]},
        )
        for each in described
    }
