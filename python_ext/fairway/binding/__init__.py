"""Write Godot nodes in Python. Every pointer lives in this package's private modules.

@exposed
class Chest(Node):
    gold: int = export(10)
    opened = signal(gold=int)

    def open(self) -> None:
        self.opened.emit(self.gold)
"""

from fairway.binding._declare import Node, export, exposed, signal
from fairway.binding._instances import in_editor
from fairway.binding._objects import GodotObject, call_static, singleton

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
