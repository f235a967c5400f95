"""Godot's API: its classes, built-in types, singletons, enums and functions, by their own names.

    @exposed
    class Spinner(Sprite2D):
        speed = export(float, default=2.0)

        def _process(self, delta: float) -> None:
            self.rotation += self.speed * delta

Each is made on first use from the engine's own description. It imports only inside Godot.
"""

import builtins
import sys
from typing import TYPE_CHECKING, Any

from godot._classes import registry as _registry
from godot._classes.attributes import onready as onready
from godot._classes.bound_methods import extend_bound_methods as _extend_bound_methods
from godot._classes.exports import export as export
from godot._classes.exposing import exposed as exposed
from godot._classes.rpcs import rpc as rpc
from godot._classes.schemas import teach_pydantic as _teach_pydantic
from godot._classes.signals import signal as signal
from godot._engine import names as _names
from godot._engine import renamed as _renamed
from godot._engine import text as _text
from godot._engine import values as _values
from godot._engine.native import ConversionError as ConversionError
from godot._engine.text import String as String
from godot._engine.text import StringName as StringName
from godot._tasks.task import Task as Task
from godot._tasks.task import start as start

if TYPE_CHECKING:  # the bases of Fairway's own nodes; a project's mypy reads the full stubs
    from godot._engine.object_base import ObjectBase

    class Node(ObjectBase): ...

    class EditorPlugin(Node): ...


_WRITTEN = ("ConversionError", "Task", "export", "exposed", "onready", "rpc", "signal", "start")
# Players' saves may hold pickles, which name these modules.
sys.modules |= {"godot._text": _text, "godot._values": _values}
_extend_bound_methods()
_teach_pydantic()


def __getattr__(name: str) -> Any:
    if name == "__all__":  # `import *` must leave Python's own `print`, `str` and `max` alone
        return [each for each in __dir__() if not hasattr(builtins, each)]
    if name in _registry.built_in:
        return _registry.registrations[name].cls
    # A project's own class is imported from its module.
    if name.startswith("_") or name in _registry.registrations:
        raise AttributeError(f"module 'godot' has no attribute {name!r}")
    if advice := _renamed.advice_on(name):  # `from godot import` would hide an AttributeError
        raise ImportError(advice, name=__name__)
    return globals().setdefault(name, _names.resolve(name))


def __dir__() -> list[str]:
    return [*_WRITTEN, *_names.all_names()]
