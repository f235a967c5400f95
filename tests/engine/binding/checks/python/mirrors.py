"""Classes that hand back what they are given, with a method and a property for each type."""

import godot
from godot import Curve, Node, Node2D, Resource, export, exposed, signal

_PYTHONS = {"bool": bool, "int": int, "float": float, "String": str}
NAMES = [godot.type_string(kind) for kind in range(1, godot.TYPE_MAX)]


def _with_echoes(types):
    def echo(kind):
        def method(self, value):
            self.last = value
            return value

        method.__annotations__ = {"value": kind, "return": kind}
        return method

    return {f"echo_{name}": echo(kind) for name, kind in types.items()}


_TYPES = {name: _PYTHONS.get(name) or getattr(godot, name) for name in NAMES}
_PROPERTIES = {f"my_{name}": export(kind) for name, kind in _TYPES.items()}


@exposed
class Mirror(type("Echoes", (Node,), _with_echoes(_TYPES) | _PROPERTIES)):
    sent = signal(value=object)
    last = None

    def echo(self, value):
        self.last = value
        return value

    def last_type(self) -> str:
        return type(self.last).__name__

    def forget(self) -> None:
        self.last = None

    def send(self, value) -> None:
        self.sent.emit(value)

    def through_engine(self, value):
        self.set_meta("kept", [value])
        kept = self.get_meta("kept")[0]
        self.remove_meta("kept")
        return kept

    def through(self, function, value):
        return function(value)

    def echo_curve(self, value: Curve) -> Curve:
        return self.echo(value)

    def echo_node(self, value: Node2D | None) -> Node2D | None:
        return self.echo(value)

    def echo_gem(self, value: "Gem") -> "Gem":
        return self.echo(value)

    def echo_mirror(self, value: "Mirror") -> "Mirror":
        return self.echo(value)

    def new_curve(self) -> Curve:
        return Curve()

    def new_gem(self) -> "Gem":
        return Gem()

    def doubled(self, numbers: list[int]) -> list[int]:
        return [number * 2 for number in numbers]

    def half_typed(self) -> dict[str, object]:
        return {"a": 1}

    def wrong_result(self) -> godot.Vector2:
        return "far"

    def with_nul(self) -> str:
        return "a\0b"


@exposed
class Gem(Resource):
    carats = export(1)


_PLAIN = {
    **_PYTHONS,
    "PackedByteArray": bytes,
    "Array": list,
    "Dictionary": dict,
    "Object": godot.Object,
}


@exposed(guarded=True)
class PlainMirror(type("PlainEchoes", (Node,), _with_echoes(_PLAIN))):
    last = None

    def echo(self, value):
        self.last = value
        return value

    def last_type(self) -> str:
        return type(self.last).__name__

    def forget(self) -> None:
        self.last = None

    def echo_node(self, value: Node) -> Node:
        return self.echo(value)

    def echo_mirror(self, value: "PlainMirror") -> "PlainMirror":
        return self.echo(value)

    def echo_loose(self, value: dict[str, object]) -> None:
        self.last = value["inside"]

    def half(self) -> float:
        from fractions import Fraction

        return Fraction(1, 2)

    def seven(self) -> int:
        return type("Index", (), {"__index__": lambda self: 7})()

    def with_nul(self) -> str:
        return "a\0b"
