"""Named like a standard module."""

from godot import Node, exposed


@exposed
class Platform(Node):
    def kind(self):
        return "moving"
