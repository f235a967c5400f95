from jewels import Jewel

from godot import Node, Node2D, Timer, export, exposed, signal


class Lockable(Node2D):
    opened = signal()
    code: str = export("")


@exposed(tool=True)
class Safe(Lockable):
    gold: int = export(10)
    best: Jewel = export()
    jewels: list[Jewel] = export()
    alarm: Timer = export()
    guards: list[Node] = export()
    posts: dict[str, Node] = export()

    def __init__(self) -> None:
        self.bonus = 1000

    def total(self) -> int:
        return self.bonus + self.gold + sum(jewel.worth for jewel in self.jewels)
