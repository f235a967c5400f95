"""Telling an engine object from other values, and a live one from a freed one."""

from typing import Any

from godot._engine.native import native


def engine_object(value: object) -> Any:
    """The engine's side of `value`, which may be freed; None if it has none."""
    if issubclass(type(value), native.Object):  # not isinstance(), which a stand-in passes
        return value
    return value._engine_object() if hasattr(type(value), "_engine_object") else None  # type: ignore[attr-defined]


def is_freed(found: Any) -> bool:
    """Not `bool()`, which a Python class may redefine."""
    return not native.Object.__bool__(found)


def live_object(value: object) -> Any:
    found = engine_object(value)
    return None if found is None or is_freed(found) else found
