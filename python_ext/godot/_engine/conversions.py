"""Python values with no type of Godot's own, such as functions and numpy's arrays."""

import operator
from collections.abc import Mapping, Sequence
from contextlib import suppress
from enum import Enum
from functools import partial
from types import BuiltinMethodType, FunctionType, MethodType
from typing import Any

from godot._engine.native import ConversionError, native
from godot._engine.objects import engine_object
from godot._engine.values import value_class

_PACKED = {"B": "Byte", "i": "Int32", "l": "Int64", "q": "Int64", "f": "Float32", "d": "Float64"}


def simplified(value: Any) -> object:
    """Something that crosses in place of `value`, which is none of the basic types."""
    if type(value) in (MethodType, FunctionType):  # by far the commonest
        return _as_callable(value)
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
        return _as_callable(value)
    raise ConversionError(f"a Python {type(value).__name__} cannot cross to Godot")


def _from_buffer(view: memoryview, value: Any) -> object:
    """numpy's scalars and arrays, a bytearray or an array.array."""
    if view.ndim == 1 and view.format in _PACKED:
        return value_class(f"Packed{_PACKED[view.format]}Array")(view)
    return value.tolist() if hasattr(value, "tolist") else view.tolist()


def _as_callable(function: Any) -> Any:
    """Equal functions give equal Callables, so that `disconnect` finds what `connect` was given."""
    if isinstance(function, BuiltinMethodType):
        identity = id(function.__self__), hash(function.__name__)
        return native.callable(function, 0, False, *identity)
    owner = _owner_of(function)
    owner_id = 0 if owner is None else owner._godot_id
    if not isinstance(function, MethodType):
        return native.callable(function, owner_id, False, id(function), 0)
    if function.__self__ is not owner:
        identity = id(function.__func__), id(function.__self__)
        return native.callable(function, owner_id, False, *identity)
    name = getattr(function, "__name__", "")
    is_own = getattr(type(owner), name, None) is function.__func__
    is_scripts = isinstance(function.__func__, native.Method) and not hasattr(type(owner), name)
    if (is_own or is_scripts) and native.call(owner, "has_method", name):
        return value_class("Callable")(owner, name)
    return native.callable(function.__func__, owner_id, True, id(function.__func__), 0)


def _owner_of(function: Any) -> Any:
    """A method's object; as in GDScript, a lambda's is the `self` that it uses."""
    if isinstance(function, partial):
        return _owner_of(function.func)
    if isinstance(function, MethodType):
        return engine_object(function.__self__)
    if isinstance(function, FunctionType) and "self" in function.__code__.co_freevars:
        cells = dict(zip(function.__code__.co_freevars, function.__closure__ or (), strict=True))
        with suppress(ValueError):  # the cell is empty
            return engine_object(cells["self"].cell_contents)
    return None
