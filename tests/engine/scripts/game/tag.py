from godot import Node, exposed


@exposed
class Tag(Node):
    def _ready(self):
        self.calls.append("tag")
