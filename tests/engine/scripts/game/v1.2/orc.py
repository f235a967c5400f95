"""No `import` can reach this file, and its class has the name of another."""

from godot import Node, exposed


@exposed
class Orc(Node):
    def cry(self):
        return "old"
