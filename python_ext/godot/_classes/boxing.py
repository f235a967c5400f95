"""When a Python object goes through the engine in a box: as an argument that is only passed on."""

from importlib import import_module
from typing import Any

from godot._classes.types import crosses
from godot._engine.native import ConversionError, native

_PASSING_ON = (
    *("Signal.emit", "Object.emit_signal", "Callable.bind"),
    *("Callable.call_deferred", "Object.call_deferred"),
    *("Node.call_deferred_thread_group", "Node.call_thread_safe"),
    *("SceneTree.call_group", "SceneTree.call_group_flags"),
)


def boxed(value: object) -> Any:
    """The box is an exposed class, which is registered only once a game needs it."""
    return import_module("godot._classes.boxes").FairwayPythonObject(value)


def boxed_arguments(method: str, given: tuple[object, ...], refusal: Exception) -> tuple[Any, ...]:
    """Called when one of them could not cross."""
    if method not in _PASSING_ON:
        raise refusal
    return tuple(map(_crossing, given))


def _crossing(argument: object) -> object:
    try:
        return native.crossed(argument)
    except ConversionError:
        if isinstance(argument, str | int):  # GDScript could never use it as the text or number
            raise
        return boxed(argument)


def is_python_only(annotation: object) -> bool:
    is_class = isinstance(annotation, type) and not hasattr(annotation, "__buffer__")
    return is_class and not crosses(annotation)
