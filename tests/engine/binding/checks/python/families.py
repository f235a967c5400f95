"""Inheritance, guarded and not."""

import enum
from pathlib import Path
from typing import Literal

from godot import (
    Array,
    Color,
    Control,
    Node,
    Node2D,
    Node3D,
    PackedScene,
    Resource,
    Texture2D,
    Vector2,
    export,
    exposed,
    signal,
)


def _family(prefix, guarded):
    class Breakable(Node):
        health = export(3)
        pockets = export({"left": []})
        broke = signal(by=str)

        def hit(self) -> int:
            self.health -= 1
            self.broke.emit("a hit")
            return self.health

        def stow(self) -> int:
            self.pockets["left"].append("key")
            return len(self.pockets["left"])

        def damage(self) -> int:
            return 1

        @staticmethod
        def twice(number: int) -> int:
            return number * 2

        @staticmethod
        def for_python_alone(path: Path) -> Path:
            return path

        @classmethod
        def kind(cls) -> str:
            return cls.__name__

        async def later(self, number: int) -> int:
            await self.broke
            return number + 1

    class Ticking(Node):
        ticks = export(0)
        readied = export(0)

        def _ready(self):
            self.readied += 1

        def _process(self, delta):
            self.ticks += delta > 0

        def _input(self, event):
            pass

    def named(name, parent, **members):
        made = type(prefix + name, (parent,), {"__module__": __name__, **members})
        return exposed(guarded=guarded)(made)

    def nine(self) -> int:
        return 9

    def twenty(self) -> int:
        return 20

    boss = named("Boss", named("Enemy", Breakable), damage=nine, health=export(30))
    named("King", type("Unexposed", (named("Duke", boss),), {"damage": twenty}))
    named("Ticker", Ticking)


_family("", guarded=False)
_family("Guarded", guarded=True)


@exposed(guarded=True)
class GuardedEcho(Node):
    rang = signal()

    def ring(self) -> None:
        self.rang.emit()


@exposed
class Echo(Node):
    rang = signal()

    def ring(self) -> None:
        self.rang.emit()

    def fork(self) -> None:
        self.rang.connect(self.ring)
        self.rang.connect(lambda: self.rang.emit())


class Element(enum.IntEnum):
    FIRE = 1
    DEEP_WATER = 5


class Traits(enum.Flag):
    SHARP = 1
    HEAVY = 2


@exposed
class Weapon(Resource):
    title = export(str, default="stick")
    element: Element = export()
    upgrade: "Weapon" = export()


@exposed
class Hero(Node3D):
    count = export(int, default=3)
    speed: float = export(default=2, range=(0, 10, 0.5))
    aim = export(Vector2(1, 2))
    tint: Color = export(default=Color.RED, group="Looks")
    icon: Texture2D = export(group="Looks")
    mob: PackedScene = export()
    weapon: Weapon = export()
    spares: list[Weapon] = export()
    scores: Array[int] = export()
    prices: dict[str, int] = export()
    target: Node2D = export()
    element: Element = export(default=Element.DEEP_WATER)
    traits: Traits = export()
    mood: Literal["calm", "cross"] = export()
    story = export(str, multiline=True)
    level = export(str, file="*.tscn")
    _lives = 3

    @export(range=(0, 9))
    @property
    def lives(self) -> int:
        return self._lives

    @lives.setter
    def lives(self, lives: int) -> None:
        self._lives = min(lives, 9)

    def summary(self) -> str:
        spares = [spare.title for spare in self.spares]
        return f"{self.element!r} {self.traits!r} {type(self.spares).__name__} {spares}"

    def total(self, first: int = 1, *more: int) -> int:
        return first + sum(more)


@exposed
class Badge(Control):
    """Virtual methods with results, and Object's own."""

    def __init__(self):
        self.slots = {"slot": 4}

    def _get_minimum_size(self) -> Vector2:
        return Vector2(12, 34)

    def _get_tooltip(self, at_position: Vector2) -> str:
        return f"at {at_position.x:.0f}"

    def _make_custom_tooltip(self, for_text: str):
        return None

    def _get(self, name):
        return self.slots.get(name)

    def _set(self, name, value):
        if name in self.slots:
            self.slots[name] = value
        return name in self.slots

    def _get_property_list(self):
        return [{"name": name, "type": 2} for name in self.slots]

    def _to_string(self):
        return "a badge"


@exposed
class Tile(Texture2D):
    def _get_width(self) -> int:
        return 48
