"""How this package's nodes differ from the `godot` package's classes."""

from collections.abc import Mapping, Sequence
from types import UnionType
from typing import Any, Union, get_origin

from fairway.binding._objects import GodotObject, plain
from fairway.binding._signals import Outbox
from godot import _types
from godot._classes import class_named
from godot._kinds import ARRAY, DICTIONARY, OBJECT
from godot._members import Style
from godot._object import engine_object
from godot._types import Hint, Type

_VIRTUALS = (
    *("_ready", "_enter_tree", "_exit_tree", "_process", "_physics_process"),
    *("_notification", "_get_configuration_warnings"),
)
_POSTINITIALIZE = 0


class _Plain(Type):
    """Arrives as a plain copy. Its items are not checked, and it leaves untyped."""

    arrives_right = False

    def __init__(self, kind: int, python: Any = object) -> None:
        super().__init__(kind)
        self._python = python

    def accept(self, value: Any, role: str) -> Any:
        return self.give(plain(value), role)

    def give(self, value: Any, role: str) -> Any:
        is_text = self.kind == ARRAY and isinstance(value, str | bytes)
        return (
            value if isinstance(value, self._python) and not is_text else self.refuse(value, role)
        )


class _AnyObject(Type):
    arrives_right = False

    def accept(self, value: Any, role: str) -> Any:
        return plain(self.give(value, role))

    def give(self, value: Any, role: str) -> Any:
        return (
            value if value is None or engine_object(value) is not None else self.refuse(value, role)
        )

    def inspector_hint(self) -> Hint:
        return _types.HINT_NODE, self.name


_TYPES: dict[Any, Type] = {
    GodotObject: _AnyObject(OBJECT),
    **dict.fromkeys((dict, Mapping), _Plain(DICTIONARY, Mapping)),
    **dict.fromkeys((list, tuple, Sequence), _Plain(ARRAY, Sequence)),
    **dict.fromkeys((Any, object, Union, UnionType), _Plain(0)),
}


class PlainStyle(Style):
    """The node is a Python object apart, which receives the calls of the engine's."""

    main_thread_only = True
    setter_name, getter_name = "_set_{}", "_get_{}"
    shows_python_properties = False

    def type_of(self, annotation: Any) -> Type:
        annotation = _types.without_none(annotation)
        origin = get_origin(annotation) or annotation
        if isinstance(origin, type) and issubclass(origin, dict):  # also a TypedDict
            origin = dict
        found = _TYPES.get(origin) or _types.type_of(annotation)
        if found is _types.VARIANT:
            raise TypeError(
                f"Godot has no type for {annotation}; use plain values or exposed nodes"
            )
        return found

    def shows_method(self, name: str) -> bool:
        return not name.startswith("_")

    def hears(self, virtual: str) -> bool:
        return virtual in _VIRTUALS

    def type_of_instances(self, cls: Any) -> Any:
        return class_named(cls.__name__)

    def initialize(self, cls: Any, instance: Any) -> None:
        instance._godot_peer = None  # which it stays if __init__ fails
        node = cls.__new__(cls)
        node.godot, node._outbox = GodotObject(instance), Outbox(instance)
        cls.__init__(node)
        instance._godot_peer = node
        if hasattr(cls, "_notification"):
            instance.notification(_POSTINITIALIZE)
