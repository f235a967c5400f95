"""Signal delivery.

A signal is sent once the Python method that raised it has returned, so handlers see finished
state and may call back in. Signals raised inside a handler wait for those of the same node.
"""

import threading
from collections import deque
from typing import Any

from fairway.binding._objects import GodotObject
from fairway.binding._variants import send

MAIN_THREAD = threading.get_ident()


class Outbox:
    def __init__(self, owner: GodotObject) -> None:
        self._owner = owner
        self._waiting: deque[tuple[str, tuple[Any, ...]]] = deque()
        self._delivering = False

    def post(self, name: str, arguments: tuple[Any, ...]) -> None:
        if threading.get_ident() != MAIN_THREAD:
            self._owner.call("call_deferred", "emit_signal", name, *arguments)
            return
        self._waiting.append((name, arguments))
        posted.append(self)

    def deliver(self) -> None:
        if self._delivering:
            return
        self._delivering = True
        try:
            # A handler may free the node.
            while self._waiting and self._owner.is_valid():
                name, arguments = self._waiting.popleft()
                send(self._owner._variant, name, arguments)
        finally:
            self._waiting.clear()
            self._delivering = False


# Main thread only. Each call from the engine delivers what was posted since it began.
posted: list[Outbox] = []


def deliver_since(mark: int) -> None:
    outboxes = posted[mark:]
    del posted[mark:]
    for outbox in outboxes:
        outbox.deliver()
