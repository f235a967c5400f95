"""Godot's API: its classes, built-in types, singletons, enums and functions, by their own names.

    @exposed
    class Spinner(Sprite2D):
        speed = export(float, default=2.0)

        def _process(self, delta: float) -> None:
            self.rotation += self.speed * delta

Each is made on first use from the engine's own description. It imports only inside Godot.
"""

import builtins
from typing import Any

from godot._declare import export as export
from godot._declare import exposed as exposed
from godot._declare import signal as signal
from godot._native import ConversionError as ConversionError
from godot._tasks import Task as Task
from godot._tasks import start as start
from godot._text import String as String
from godot._text import StringName as StringName

_WRITTEN = ("ConversionError", "Task", "export", "exposed", "signal", "start")


def __getattr__(name: str) -> Any:
    from godot._names import resolve

    if name == "__all__":  # `import *` must leave Python's own `print`, `str` and `max` alone
        return [each for each in __dir__() if not hasattr(builtins, each)]
    if name.startswith("_"):
        raise AttributeError(f"module 'godot' has no attribute {name!r}")
    return globals().setdefault(name, resolve(name))


def __dir__() -> list[str]:
    from godot._names import all_names

    return [*_WRITTEN, *all_names()]
