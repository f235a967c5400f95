"""Signal delivery.

A signal is sent once the Python method that raised it has returned, so handlers see finished
state and may call back in. Signals raised inside a handler wait for those of the same node.
"""

import threading
from collections import deque
from typing import Any

from fairway.binding import _log
from godot._native import ConversionError, native
from godot._object import is_freed

MAIN_THREAD = threading.get_ident()
LONGEST_CHAIN = 20_000  # signals, from one call, whose handlers raise more


class Outbox:
    def __init__(self, engine_object: Any) -> None:
        self._owner = engine_object
        self._waiting: deque[tuple[str, tuple[Any, ...]]] = deque()
        self._delivering = False

    def post(self, name: str, arguments: tuple[Any, ...]) -> None:
        if threading.get_ident() != MAIN_THREAD:
            self._owner.call_deferred("emit_signal", name, *arguments)
            return
        self._waiting.append((name, arguments))
        native.posted.append(self)  # each call from the engine delivers what it has posted

    def deliver(self) -> None:
        if self._delivering:
            return
        self._delivering = True
        links, name = 0, ""
        try:
            # A handler may free the node.
            while self._waiting and not is_freed(self._owner):
                name, arguments = self._waiting.popleft()
                waiting = len(self._waiting)
                self._owner.emit_signal(name, *arguments)
                links += len(self._waiting) > waiting
                if links >= LONGEST_CHAIN:
                    raise ConversionError(
                        f"its handlers keep raising signals, and were stopped after "
                        f"{LONGEST_CHAIN:,}; does one call the method that sends this signal?"
                    )
        except (ConversionError, ReferenceError) as raised:
            _log.error(f"{type(self._owner).__name__}.{name}", str(raised))
        finally:
            self._waiting.clear()
            self._delivering = False
