"""What the compiled module leaves to Python. It calls these by name."""

import operator
from collections.abc import Mapping, Sequence
from enum import Enum
from typing import Any, NoReturn

from godot import _errors
from godot._callables import as_callable
from godot._classes import class_named as object_type
from godot._kinds import NAMES
from godot._methods import Method
from godot._native import ConversionError, native
from godot._object import engine_object
from godot._tasks import started
from godot._text import StringName
from godot._values import construct_by_keyword, value_class

__all__ = ["StringName", "construct_by_keyword", "object_type", "started"]

_PACKED = {"B": "Byte", "i": "Int32", "l": "Int64", "q": "Int64", "f": "Float32", "d": "Float64"}


def value_type(kind: int) -> Any:
    return value_class(NAMES[kind])


def simplified(value: Any) -> object:
    """Something that crosses in place of `value`, which is none of the basic types."""
    if (found := engine_object(value)) is not None:
        return found
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, Enum):
        return value.value
    if hasattr(type(value), "__buffer__"):
        return _from_buffer(memoryview(value), value)
    if hasattr(type(value), "__index__"):
        return operator.index(value)
    if hasattr(type(value), "__float__"):
        return float(value)
    if isinstance(value, Sequence):
        return list(value)
    if callable(value) and not isinstance(value, type):
        return as_callable(value)
    raise ConversionError(f"a Python {type(value).__name__} cannot cross to Godot")


def _from_buffer(view: memoryview, value: Any) -> object:
    """numpy's scalars and arrays, a bytearray or an array.array."""
    if view.ndim == 1 and view.format in _PACKED:
        return value_class(f"Packed{_PACKED[view.format]}Array")(view)
    return value.tolist() if hasattr(value, "tolist") else view.tolist()


def refuse_freed(value: object) -> NoReturn:
    raise ReferenceError(f"this {type(value).__name__} has been freed")


def report(culprit: Any, receiver: object, raised: BaseException) -> None:
    if isinstance(culprit, Method):
        plain = (ConversionError, *getattr(type(receiver), "_plain_errors", ()))
        _errors.report(culprit.label(receiver), raised, plain)
    else:
        _errors.report(f"{getattr(culprit, '__qualname__', culprit)}()", raised)


def deliver_since(mark: int) -> None:
    outboxes = native.posted[mark:]
    del native.posted[mark:]
    for outbox in outboxes:
        outbox.deliver()


def run_postponed() -> None:
    while native.postponed:
        native.postponed.pop(0)()
