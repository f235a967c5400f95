import json
from pathlib import Path
from platform import Platform

from enemies.orc import Orc
from loot import Loot, Purse

from godot import Node, Node2D, export, exposed, signal


@exposed
class Player(Node2D):
    speed = export(1.0, group="Moving")
    loot: list[Loot] = export()
    target: Orc = export()
    moved = signal(distance=float)

    def __init__(self, title="nobody"):
        self.title, self.frames, self.heard = title, 0, []
        self.moved.connect(self.heard.append)

    def _ready(self):
        self.position.x = self.speed
        self.moved.emit(self.speed)

    def _process(self, delta):
        self.frames += 1

    def _on_moved(self, distance):
        self.get_node("/root/Score").points += 1

    def _get(self, name):
        return 7 if name == "lucky" else None

    def _get_property_list(self):
        return [{"name": "lucky", "type": 2}]

    def _to_string(self):
        return f"Player {self.title}"

    def add(self, first: int, second: int = 10) -> int:
        return first + second

    def report(self):
        return [self.heard, self.frames > 0]

    def parts(self):
        return [isinstance(self.target, Orc), [each.worth() for each in self.loot]]

    def flip(self):
        self.flip_h = True
        return self.is_flipped_h()

    def make(self):
        """Objects of script classes, made by Python."""
        orc = Orc("Ugg")
        self.add_child(orc)
        return [orc, orc is self.get_child(-1), Loot(), Purse()]

    def greeting(self):
        return json.loads(Path(__file__).with_name("words.json").read_text())["hello"]

    def modules(self):
        try:
            import rich
        except ImportError:
            rich = None
        return [issubclass(Platform, Node), rich is None]

    def fail(self):
        return 1 / 0
