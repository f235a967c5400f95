"""The Godot 4 spelling of what godot-python, on Godot 3, spelt in another way."""

from typing import NoReturn

_NAMES = {
    "GDString": "Python's own str, or String for Godot's text methods",
    "Area": "Area3D",
    "AnimatedSprite": "AnimatedSprite2D",
    "Camera": "Camera3D",
    "CollisionShape": "CollisionShape3D",
    "Directory": "DirAccess",
    "File": "FileAccess",
    "KinematicBody": "CharacterBody3D",
    "KinematicBody2D": "CharacterBody2D",
    "MeshInstance": "MeshInstance3D",
    "Particles": "GPUParticles3D",
    "Particles2D": "GPUParticles2D",
    "PoolByteArray": "PackedByteArray",
    "PoolColorArray": "PackedColorArray",
    "PoolIntArray": "PackedInt32Array",
    "PoolRealArray": "PackedFloat32Array",
    "PoolStringArray": "PackedStringArray",
    "PoolVector2Array": "PackedVector2Array",
    "PoolVector3Array": "PackedVector3Array",
    "Position2D": "Marker2D",
    "Position3D": "Marker3D",
    "Quat": "Quaternion",
    "RayCast": "RayCast3D",
    "Reference": "RefCounted",
    "RigidBody": "RigidBody3D",
    "Spatial": "Node3D",
    "Sprite": "Sprite2D",
    "StaticBody": "StaticBody3D",
    "Transform": "Transform3D",
    "VisibilityNotifier2D": "VisibleOnScreenNotifier2D",
    "VisualServer": "RenderingServer",
    "godot.bindings": "`from godot import ...`",
    "godot.builtins": "`from godot import ...`",
    "godot.globals": "`from godot import ...`",
}


def advice_on(name: str) -> str:
    """Empty if the name is not one of godot-python's."""
    return f"{name} is from Godot 3; in Godot 4 use {_NAMES[name]}" if name in _NAMES else ""


def add_advice(raised: BaseException) -> None:
    """After `from godot import *` an old name is only a NameError, which `godot` never sees."""
    if isinstance(raised, NameError | ModuleNotFoundError) and advice_on(raised.name or ""):
        raised.add_note(advice_on(raised.name or ""))


class NoNew:
    """The `new` of an engine class."""

    def __get__(self, instance: object, owner: type) -> NoReturn:
        name = owner.__name__
        raise AttributeError(f"{name}.new() is godot-python's spelling; in Godot 4 write {name}()")
