"""What a module may do as it is imported, which is before the engine has started."""

from functools import partial
from typing import TYPE_CHECKING

from runner import raises

from godot import (
    BoxShape3D,
    Curve,
    Label,
    Node,
    PackedScene,
    Resource,
    ResourceLoader,
    export,
    exposed,
    load,
)

if TYPE_CHECKING:
    from families import Hero, Weapon

    from godot import Sprite2D

GUARD = load("res://guard.tscn")
AXE = ResourceLoader.load("res://axe.tres")
NOTHING = load("res://nothing.tres")
REFUSED = []
for too_early in (BoxShape3D, Label, partial(getattr, AXE, "title")):
    try:
        too_early()
    except RuntimeError as error:
        REFUSED.append(str(error))


@exposed
class Barracks(Node):
    recruit: PackedScene = export(default=GUARD)
    rack: list[Resource] = export(default=[AXE])
    morale = export(Curve())
    captain: "Hero | None" = export()
    spares: list["Weapon"] = export()
    flag: "Sprite2D" = export()


def test_a_module_can_name_its_scenes_and_resources(scene):
    scene.add_child(guard := GUARD.instantiate())
    assert isinstance(GUARD, PackedScene) and guard.weapon == AXE and AXE.title == "axe"
    scene.set_meta("axe", AXE)
    assert scene.get_meta("axe") is guard.weapon
    with raises(FileNotFoundError):
        NOTHING.get_class()


def test_what_needs_a_running_engine_is_refused():
    assert len(REFUSED) == 3 and all("do it in __init__ or _ready" in why for why in REFUSED)


def test_a_default_from_a_file_is_shared_and_a_new_one_is_not(scene):
    scene.add_child(first := Barracks())
    scene.add_child(second := Barracks())
    assert first.recruit is second.get("recruit") is load("res://guard.tscn")
    assert first.rack == [AXE] and first.morale is not second.morale


def test_a_class_that_is_imported_for_type_checkers_alone_is_found(scene):
    scene.add_child(barracks := Barracks())
    hints = {each["name"]: each["hint_string"] for each in barracks.get_property_list()}
    assert [hints[name] for name in ("captain", "spares", "flag")] == [
        "Hero",
        "24/17:Weapon",
        "Sprite2D",
    ]
