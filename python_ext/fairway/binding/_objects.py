"""Engine objects and values as this package's nodes see them: by name, and as plain copies."""

from typing import Any

from godot import _classes
from godot._containers import copied
from godot._native import native
from godot._object import is_freed, peer_of
from godot._text import StringName

_PLAIN: dict[str, Any] = {
    "NodePath": str,
    "PackedByteArray": bytes,
    **{f"Packed{item}Array": list for item in ("Int32", "Int64", "Float32", "Float64", "String")},
}


class GodotObject:
    """A handle on an engine object. It keeps a RefCounted alive and notices a freed Node."""

    _godot_name = "Object"

    def __init__(self, engine_object: Any) -> None:
        self._object = engine_object

    def call(self, method: str, *arguments: object) -> Any:
        """Call any method of the object, with plain values."""
        return plain(native.call(self._object, method, *arguments))

    def is_valid(self) -> bool:
        return not is_freed(self._object)

    def _engine_object(self) -> Any:
        return self._object


def plain(value: Any) -> Any:
    return copied(value, _plain_leaf)


def _plain_leaf(value: Any) -> Any:
    if isinstance(value, native.Value):
        convert = _PLAIN.get(type(value).__name__)
        return convert(value) if convert else value
    if isinstance(value, native.Object):
        node = peer_of(value)
        return GodotObject(value) if node is value or node is None else node
    return str(value) if isinstance(value, StringName) else value


def singleton(name: str) -> GodotObject:
    """An engine singleton, such as `OS` or `ProjectSettings`."""
    if (found := _classes.running_singleton(name)) is None:
        raise LookupError(f"Godot has no singleton {name}")
    return GodotObject(found)


def call_static(class_name: str, method: str, *arguments: object) -> Any:
    """Call a static method, such as `FileAccess.file_exists`."""
    return singleton("ClassDB").call("class_call_static", class_name, method, *arguments)
