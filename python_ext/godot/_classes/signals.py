"""`signal`: a signal of an exposed class."""

from typing import Any

from godot._classes.outbox import queued_signal
from godot._engine.native import native


class signal:
    """A signal, with its arguments' names and types: `signal("Help text.", level=int)`."""

    def __init__(self, doc: str = "", /, **arguments: Any) -> None:
        self.doc, self.arguments, self.name = doc, arguments, ""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, instance: Any, owner: type | None = None) -> Any:
        if instance is None:
            return self
        if instance._guarded:
            return queued_signal(instance, self.name, self.arguments)
        return native.signal(instance, self.name)
