"""Waiting for one emission of a signal, and noticing when it can no longer come."""

from collections.abc import Callable
from itertools import count
from typing import Any

from godot._engine.classes import singleton
from godot._engine.native import native
from godot._engine.objects import engine_object

_ONE_SHOT = 4
_numbers = count(16, 16)  # spaced like addresses, which a Callable's hash expects


class Wait:
    """Calls `emitted` with what the signal brings, or `lost` once its object or `owner` is freed.

    It calls one of them at most, and neither after `close()`.
    """

    __slots__ = ("_emitted", "_lost", "_number", "_owner_id", "_signal", "is_open")

    def __init__(
        self, signal: Any, owner: Any, emitted: Callable[[Any], object], lost: Callable[[], object]
    ) -> None:
        if signal.get_object() is None:
            raise ReferenceError("the awaited signal's object has been freed")
        self._signal, self._emitted, self._lost = signal, emitted, lost
        self._owner_id, self._number = 0 if owner is None else owner._godot_id, next(_numbers)
        self.is_open = False

    def open(self) -> "Wait":
        self.is_open = True
        self._signal.connect(self._callable(_Listener(self)), _ONE_SHOT)
        return self

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            signal, same = self._signal, self._callable(None)
            if signal.get_object() is not None and signal.is_connected(same):
                signal.disconnect(same)

    def arrive(self, value: object) -> None:
        if self.is_open:
            self.is_open = False
            self._emitted(value)

    def lose(self) -> None:
        if self.is_open:
            self.is_open = False
            self._lost()

    def _callable(self, listener: object) -> Any:
        return native.callable(listener, self._owner_id, False, self._number, 1)


class _Listener:
    """Only the connection holds this, so its end tells that the signal will never come."""

    __slots__ = ("_wait",)

    def __init__(self, wait: Wait) -> None:
        self._wait = wait

    def __call__(self, *arguments: object) -> None:
        self._wait.arrive(arguments[0] if len(arguments) == 1 else arguments or None)

    def __del__(self) -> None:
        # The engine is in the middle of deleting an object, which is no time for `finally` blocks.
        if self._wait.is_open:
            native.postponed.append(self._wait.lose)


def when_freed(owner: Any, freed: Callable[[], object]) -> Wait:
    """Godot has no signal for it, but drops an object's connections, even to one never sent."""
    return Wait(singleton("Engine").script_changed, owner, lambda _: None, freed).open()


def owners_of(coroutine: Any) -> list[Any]:
    """The engine object that is the `self` of a coroutine, and of each that it awaits in turn."""
    owners = []
    while frame := getattr(coroutine, "cr_frame", None):
        if (owner := engine_object(frame.f_locals.get("self"))) is not None:
            owners.append(owner)
        coroutine = coroutine.cr_await
    return owners


def only_used_freed(raised: BaseException) -> bool:
    """It is no error in a coroutine that is being cancelled: `finally` may well use its node."""
    if isinstance(raised, ExceptionGroup):
        return all(map(only_used_freed, raised.exceptions))
    return isinstance(raised, ReferenceError)
