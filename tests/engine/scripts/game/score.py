from godot import Node, export, exposed


@exposed
class Score(Node):
    points = export(0)
