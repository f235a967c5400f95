"""How a type of the engine's description is written in a stub."""

import re

_SIMPLE = {
    "": "None",
    "Nil": "None",
    "Variant": "Any",
    "String": "str",
    "StringName": "godot.StringName",
    **{name: name for name in ("bool", "int", "float")},
}
PACKED_ITEMS = {
    "PackedByteArray": "int",
    "PackedInt32Array": "int",
    "PackedInt64Array": "int",
    "PackedFloat32Array": "float",
    "PackedFloat64Array": "float",
    "PackedStringArray": "String",
    **{f"Packed{name}Array": name for name in ("Vector2", "Vector3", "Vector4", "Color")},
}
# What the engine converts by itself, with nothing lost.
_ALSO_ACCEPTED = {
    "Color": "str",
    "NodePath": "str",
    **{name: f"godot.{name}i" for name in ("Rect2", "Vector2", "Vector3", "Vector4")},
}


def given(kind: str) -> str:
    """For a value that the engine hands to Python."""
    prefix, _, rest = kind.rpartition("::")
    if prefix in ("enum", "bitfield"):
        return f"godot.{rest.replace('Variant.', 'Variant')}"
    if prefix:
        container = "Array" if prefix == "typedarray" else "Dictionary"
        return f"godot.{container}[{', '.join(map(given, _parts(rest)))}]"
    if kind.endswith("*"):  # a C pointer, which crosses as its address
        return "int"
    if "," in kind:  # a property's choice of resources; "-" rules one out
        return " | ".join(given(name) for name in kind.split(",") if name[0] != "-")
    return _SIMPLE.get(kind, f"godot.{kind}")


def accepted(kind: str) -> str:
    """For a value that Python hands to the engine."""
    prefix, _, rest = kind.partition("::")
    if prefix in ("Array", "typedarray") or kind in PACKED_ITEMS:
        return f"abc.Sequence[{accepted(_parts(PACKED_ITEMS.get(kind, rest))[0])}]"
    if prefix in ("Dictionary", "typeddictionary"):
        return "abc.Mapping[Any, Any]"
    if prefix == "bitfield":
        return f"{given(kind)} | int"
    if kind in _ALSO_ACCEPTED:
        return f"{given(kind)} | {_ALSO_ACCEPTED[kind]}"
    wider = {"Callable": "abc.Callable[..., object]", "StringName": "str"}
    return wider.get(kind) or given(kind)


def _parts(hint: str) -> list[str]:
    """The items' types in `Node`, `int;String`, or an inspector's hint such as `24/17:Font`."""
    return [re.sub(r"^[\d/]+:", "", part) or "Variant" for part in hint.split(";")]
