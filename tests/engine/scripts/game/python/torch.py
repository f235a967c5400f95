from godot import Node2D, export, exposed


@exposed
class Torch(Node2D):
    fuel = export(5)

    def __init__(self):
        self.calls = ["init"]

    def _ready(self):
        self.calls.append("torch")

    def get_calls(self):
        return self.calls
