"""The signals of a guarded class.

A signal is sent once the Python method that raised it has returned, so handlers see finished
state and may call back in. Signals raised inside a handler wait for those of the same object.
"""

from _thread import get_ident
from collections import deque
from collections.abc import Collection
from typing import Any

from godot._engine import errors
from godot._engine.native import ConversionError, native
from godot._engine.objects import is_freed
from godot._engine.values import value_class

_MAIN_THREAD = get_ident()
_LONGEST_CHAIN = 20_000  # signals, from one call, whose handlers raise more


class _QueuedSignal(value_class("Signal")):  # type: ignore[misc]
    def emit(self, *arguments: object) -> None:
        if len(arguments) != len(self.argument_names):
            raise TypeError(f"the signal {self.name} takes ({', '.join(self.argument_names)})")
        if (sender := self.get_object()) is None:
            return
        if get_ident() != _MAIN_THREAD:
            sender.call_deferred("emit_signal", self.name, *arguments)
            return
        if (outbox := _outboxes.get(sender._godot_id)) is None:
            outbox = _outboxes[sender._godot_id] = _Outbox(sender)
        outbox.waiting.append((self.name, arguments))
        native.posted.append(outbox)  # each call from the engine delivers what it has posted


def queued_signal(sender: Any, name: str, argument_names: Collection[str]) -> Any:
    """That of a freed object sends nothing: Python may share state that outlives its node."""
    made = _QueuedSignal() if is_freed(sender) else _QueuedSignal(sender, name)
    made.name, made.argument_names = name, argument_names
    return made


class _Outbox:
    """One object's signals, from the first that is raised until the last has been sent."""

    def __init__(self, sender: Any) -> None:
        self._sender, self._has_begun = sender, False
        self.waiting: deque[tuple[str, tuple[Any, ...]]] = deque()

    def deliver(self) -> None:
        if self._has_begun:
            return
        self._has_begun, links, name = True, 0, ""
        try:
            while self.waiting and not is_freed(self._sender):  # a handler may free it
                name, arguments = self.waiting.popleft()
                waiting = len(self.waiting)
                self._sender.emit_signal(name, *arguments)
                links += len(self.waiting) > waiting
                if links >= _LONGEST_CHAIN:
                    raise ConversionError(
                        f"its handlers keep raising signals, and were stopped after "
                        f"{_LONGEST_CHAIN:,}; does one call the method that sends this signal?"
                    )
        except (ConversionError, ReferenceError) as raised:
            errors.error(f"{type(self._sender).__name__}.{name}", str(raised))
        finally:
            del _outboxes[self._sender._godot_id]


_outboxes: dict[int, _Outbox] = {}


def deliver_since(mark: int) -> None:
    outboxes = native.posted[mark:]
    del native.posted[mark:]
    for outbox in outboxes:
        outbox.deliver()
