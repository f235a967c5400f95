"""`signal`: a signal of an exposed class."""

from typing import Any

from godot._classes.boxing import boxed, is_python_only
from godot._classes.outbox import queued_signal
from godot._engine.native import native
from godot._engine.values import value_class


class signal:
    """A signal, with its arguments' names and types: `signal("Help text.", level=int)`."""

    def __init__(self, doc: str = "", /, **arguments: Any) -> None:
        self.doc, self.arguments, self.name = doc, arguments, ""
        if any(map(is_python_only, arguments.values())):
            self.__class__ = _CarryingSignal

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, instance: Any, owner: type | None = None) -> Any:
        if instance is None:
            return self
        if instance._guarded:
            return queued_signal(instance, self.name, self.arguments)
        return native.signal(instance, self.name)


class _CarryingSignal(signal):
    """One declared with a Python class, such as a NamedTuple, that must arrive as itself."""

    def __get__(self, instance: Any, owner: type | None = None) -> Any:
        if instance is None:
            return self
        made = _Boxing(plain := super().__get__(instance))
        made.plain, made.boxes = plain, [*map(is_python_only, self.arguments.values())]
        return made


class _Boxing(value_class("Signal")):  # type: ignore[misc]
    def emit(self, *arguments: object) -> None:
        sent = list(arguments)
        for place, is_boxed in enumerate(self.boxes[: len(sent)]):
            if is_boxed and sent[place] is not None:
                sent[place] = boxed(sent[place])
        self.plain.emit(*sent)
