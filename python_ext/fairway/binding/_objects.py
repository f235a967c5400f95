"""Engine objects, as seen from Python: anything can be called by name."""

from typing import Any

from fairway.binding import _variants as variants
from fairway.binding._api import Pointer, ffi, gd

# The live Python nodes by instance id, so that one passed as an argument arrives as itself.
python_nodes: dict[int, Any] = {}


class GodotObject:
    """A handle on an engine object. It keeps a RefCounted alive and notices a freed Node."""

    def __init__(self, variant: Pointer) -> None:
        self._variant = variants.owned(None)
        gd.variant_new_copy(self._variant, variant)
        self._id: int = gd.variant_get_object_instance_id(variant)

    def call(self, method: str, *arguments: object) -> Any:
        """Call any method of the object, with plain values."""
        return variants.call(self._as_variant(), method, arguments)

    def is_valid(self) -> bool:
        return bool(gd.object_get_instance_from_id(self._id))

    def _as_variant(self) -> Pointer:
        # Release builds do not check this themselves.
        if not self.is_valid():
            raise ReferenceError("this Godot object has been freed")
        return self._variant


def wrap(pointer: Pointer) -> GodotObject:
    variant = variants.owned(None)
    variants.to_variant(variants.Kind.OBJECT)(variant, ffi.new("void **", pointer))
    return GodotObject(variant)


def singleton(name: str) -> GodotObject:
    """An engine singleton, such as `OS` or `ProjectSettings`."""
    pointer = gd.global_get_singleton(variants.name(name))
    if not pointer:
        raise LookupError(f"Godot has no singleton {name}")
    return wrap(pointer)


def call_static(class_name: str, method: str, *arguments: object) -> Any:
    """Call a static method, such as `FileAccess.file_exists`."""
    return singleton("ClassDB").call("class_call_static", class_name, method, *arguments)


def _read_object(variant: Pointer) -> Any:
    instance_id = gd.variant_get_object_instance_id(variant)
    if not gd.object_get_instance_from_id(instance_id):
        return None
    return python_nodes[instance_id] if instance_id in python_nodes else GodotObject(variant)


variants.readers[variants.Kind.OBJECT] = _read_object
