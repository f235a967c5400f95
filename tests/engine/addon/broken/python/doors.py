from godot import Node2D, export, exposed, signal


@exposed
class Door(Node2D):
    width: int = export(1)
    slammed = signal()
