"""What Callables and Signals do in Python, beyond their described methods."""

from collections.abc import Generator
from typing import Any


class CallableBase:
    __slots__ = ()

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
