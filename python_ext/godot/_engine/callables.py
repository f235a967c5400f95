"""Callables that can be called, and Signals that can be awaited."""

from collections.abc import Generator
from typing import Any

from godot._engine.native import native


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
