"""Write Godot nodes in Python that take and give plain values. It builds on the `godot` package.

@exposed
class Chest(Node):
    gold: int = export(10)
    opened = signal(gold=int)

    def open(self) -> None:
        self.opened.emit(self.gold)
"""

from fairway.binding._declare import Node, export, exposed, signal
from fairway.binding._objects import GodotObject, call_static, singleton
from godot._classes import in_editor

__all__ = [
    "GodotObject",
    "Node",
    "call_static",
    "export",
    "exposed",
    "in_editor",
    "signal",
    "singleton",
]
