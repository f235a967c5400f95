from godot import Array, Node, Node2D, exposed, onready


@exposed
class Lantern(Node):
    seen: Array
    flame: Node2D = onready("Flame")
    parts: int = onready(lambda self: self.get_child_count() + bool(self.flame))

    def _enter_tree(self):
        self.seen.append(["entered", self.flame is not None, self.parts])

    def _ready(self):
        self.seen.append(["ready", self.flame is not None, self.parts])
