"""The Python side of each comparison. mover.gd is the same in GDScript."""

from godot import Node2D, Vector2, exposed


@exposed
class PythonMover(Node2D):
    def __init__(self) -> None:
        self.velocity = Vector2(30, 40)

    def _process(self, delta: float) -> None:
        self.position += self.velocity * delta

    def add(self, first: float, second: float) -> float:
        return first + second

    def shuffle(self, times: int) -> None:
        for _ in range(times):
            place = self.position
            self.position = place
