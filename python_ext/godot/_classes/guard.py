"""Makes a guarded class treat a caller in Python as it treats GDScript.

A call from outside goes round through the engine, which checks the thread and the arguments, logs
an error and sends the queued signals. Calls among guarded methods are plain Python.
"""

import inspect
from _thread import _local
from collections.abc import Callable
from functools import wraps
from typing import Any

from godot._classes.exports import Export
from godot._engine.native import native


class _State(_local):
    is_inside = False


_state = _State()


def entered(function: Callable[..., Any]) -> Callable[..., Any]:
    """`function`, for the engine to call."""

    def enter(*arguments: object) -> Any:
        was_inside, _state.is_inside = _state.is_inside, True
        try:
            return function(*arguments)
        finally:
            _state.is_inside = was_inside

    return enter


def guard_method(cls: type, name: str) -> None:
    method = getattr(cls, name)
    if inspect.iscoroutinefunction(method):  # Python awaits its coroutine
        return

    @wraps(method)
    def guarded(self: object, *arguments: object, **keywords: object) -> Any:
        if _state.is_inside:
            return method(self, *arguments, **keywords)
        if keywords:
            bound = inspect.signature(method).bind(self, *arguments, **keywords)
            bound.apply_defaults()
            arguments = bound.args[1:]
        return native.call(self, name, *arguments)

    setattr(cls, name, guarded)


def set_guarded(self: Any, name: str, value: object) -> None:
    """A guarded class's `__setattr__`."""
    if _state.is_inside or not isinstance(getattr(type(self), name, None), Export):
        native.Object.__setattr__(self, name, value)
    else:
        self.set(name, value)
