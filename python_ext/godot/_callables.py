"""Python functions as Callables, and Signals that can be awaited."""

from collections.abc import Generator
from contextlib import suppress
from functools import partial
from types import BuiltinMethodType, FunctionType, MethodType
from typing import Any

from godot._native import native
from godot._object import engine_object


class CallableBase:
    __slots__ = ()

    def __call__(self: Any, *arguments: object) -> Any:
        if not self.is_valid():
            raise ReferenceError(f"{self!r} is null, or its object has been freed")
        if self.is_standard():  # so that a wrong argument raises, as for any other method
            return native.call(self.get_object(), self.get_method(), *arguments)
        return self.call(*arguments)

    def __repr__(self) -> str:
        return f"Callable({self})"

    def __deepcopy__(self, memo: object) -> Any:
        return self


class SignalBase:
    __slots__ = ()

    def __await__(self) -> Generator[Any, Any, Any]:
        """Gives None, the signal's one argument, or a tuple of them."""
        return (yield self)

    def __repr__(self) -> str:
        return f"Signal({self})"

    def __deepcopy__(self, memo: object) -> Any:
        return self


def as_callable(function: Any) -> Any:
    """Equal functions give equal Callables, so that `disconnect` finds what `connect` was given."""
    from godot._values import value_class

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
    if is_own and native.call(owner, "has_method", name):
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
