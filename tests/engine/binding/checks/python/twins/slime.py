from enum import IntEnum, IntFlag
from typing import Final

from godot import Node, Node2D, Vector2, export, exposed


@exposed
class Slime(Node):
    class Mood(IntEnum):
        CALM = 0
        ALERT = 4

    class Senses(IntFlag):
        SIGHT = 1
        SMELL = 2

    MOST = 9
    SPEED = 1.5
    HOME = Vector2(1, 2)
    title: Final = "slime"

    lives: int = export(2)
    health: int = 3
    size: float = 1.0
    aim: Vector2 = Vector2(3, 4)
    mood: Mood = Mood.ALERT
    target: Node2D
    count: int
    _glow: float = 0.0

    def describe(self) -> list:
        self.count += 1
        return [self.health, self.size, self.aim, self.mood, self.target, self.count, self._glow]
