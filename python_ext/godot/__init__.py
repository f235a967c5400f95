"""Godot's API: its classes, built-in types, singletons, enums and functions, by their own names.

    @exposed
    class Spinner(Sprite2D):
        speed = export(float, default=2.0)

        def _process(self, delta: float) -> None:
            self.rotation += self.speed * delta

Each is made on first use from the engine's own description. It imports only inside Godot.
"""

from typing import Any

from godot._declare import export, exposed, signal
from godot._native import ConversionError
from godot._tasks import Task, start
from godot._text import String, StringName

__all__ = [
    "ConversionError",
    "String",
    "StringName",
    "Task",
    "export",
    "exposed",
    "signal",
    "start",
]


def __getattr__(name: str) -> Any:
    from godot._names import resolve

    if name.startswith("_"):
        raise AttributeError(f"module 'godot' has no attribute {name!r}")
    return globals().setdefault(name, resolve(name))


def __dir__() -> list[str]:
    from godot._names import all_names

    return [*__all__, *all_names()]
