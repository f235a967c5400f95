"""What exposed classes do that has no twin in GDScript."""

import asyncio
import json
from collections import defaultdict
from dataclasses import dataclass
from enum import Enum, IntEnum
from pathlib import Path
from typing import ClassVar, NamedTuple

from runner import expect_error, frames, raises, script

import godot
from godot import (
    Callable,
    ClassDB,
    ConversionError,
    Node,
    Node2D,
    PackedScene,
    Resource,
    Sprite2D,
    Timer,
    Vector2,
    export,
    exposed,
    is_instance_id_valid,
    onready,
    rpc,
    signal,
)
from godot._engine import errors


@dataclass
class Damage:
    amount: int
    source: Path = Path("trap")


class Hit(NamedTuple):
    amount: int


@exposed
class Target(Node):
    class Stance(IntEnum):
        NONE = 0
        LOW = 1

    class Guard(IntEnum):
        NONE = 5

    class Side(Enum):
        LEFT = "left"

    hurt = signal()
    struck = signal(hit=Hit)
    stances: list[Stance] = export()
    mixed: list = export()
    counts: dict = export()
    wounds: list[Damage]
    home: Path = Path()
    made: ClassVar[int] = 0
    name: str

    def __init__(self):
        self.wounds = []

    def take(self, damage):
        self.wounds.append(damage)


class Counting:
    def _notification(self, what):
        self.heard += ["mixin"] * (what == 999)


@exposed
class Polite(Counting, Node):
    def __init__(self):
        self.heard = []

    def _notification(self, what):
        self.heard += ["base"] * (what == 999)


@exposed
class Politer(Polite):
    def _notification(self, what):
        super()._notification(what)
        self.heard += ["heir"] * (what == 999)


@exposed
class Torch(Node):
    flame: Node2D = onready("Flame")
    wick: Timer = onready("Wick")
    fuel: int = onready(lambda self: 3)

    def heat(self) -> int:
        return 1


def test_a_level_that_calls_super_does_not_make_its_base_hear_twice(scene):
    scene.add_child(node := Politer())
    node.notification(999)
    assert node.heard == ["mixin", "base", "heir"]


def test_only_what_godot_can_hold_is_shown(scene):
    scene.add_child(target := Target())
    shown = {each["name"] for each in ClassDB.class_get_property_list("Target", True)}
    assert shown == {"stances", "mixed", "counts", "Side"}
    assert target.get("Side") == {"LEFT": "left"}
    assert list(ClassDB.class_get_enum_constants("Target", "Guard")) == ["GUARD_NONE"]
    assert ClassDB.class_get_integer_constant("Target", "NONE") == 0


def test_a_shared_list_stays_pythons_own(scene):
    scene.add_child(target := Target())
    target.mixed = mixed = [(1, 2), Target.Stance.LOW, Vector2(1, 2)]
    target.counts = defaultdict(int)
    shared = target.get("mixed")
    shared.append([3])
    target.get("stances").append(1)
    target.get("counts")["a"] = 1
    assert target.mixed is mixed and mixed == [(1, 2), 1, Vector2(1, 2), [3]]
    assert mixed[1] is target.stances[0] is Target.Stance.LOW and type(mixed[3]) is list
    assert target.counts["b"] == 0 and json.dumps(target.counts) == '{"a": 1, "b": 0}'
    mixed[2].x = 5
    assert target.get("mixed")[2] == shared[2] == Vector2(5, 2)


def test_a_list_is_an_ordinary_attribute_again_once_the_engine_lets_go(scene):
    scene.add_child(target := Target())
    target.get("mixed").append([1])
    assert target.mixed == [[1]]
    assert vars(target) == {"wounds": [], "mixed": [[1]]}


def test_a_lent_lists_items_go_with_their_node():
    target = Target()
    target.set("mixed", [item := Resource()])
    number = item.get_instance_id()
    target.free()
    del target, item
    assert not is_instance_id_valid(number)


async def test_what_asyncio_changes_or_emits_reaches_the_engine_that_frame(scene):
    @exposed(guarded=True)
    class Larder(Node):
        jars: list[str] = export()
        stocked = signal()

    def stock():
        larder.jars.append("jam")
        larder.stocked.emit()

    scene.add_child(larder := Larder())
    shared, heard = larder.get("jars"), []
    larder.stocked.connect(lambda: heard.append(list(shared)))
    asyncio.get_running_loop().call_soon(stock)
    await frames(2)
    assert heard == [["jam"]]


@exposed
class Purse(Resource):
    gold: int = export(5)
    debt: int = -5
    coins: list[int] = export()


def test_an_int_that_came_to_hold_a_fraction_is_saved_as_gdscript_would_hold_it():
    purse = Purse()
    purse.gold *= 1.5
    purse.debt /= 2
    assert (purse.duplicate().gold, purse.get("debt")) == (7, -2)
    purse.gold = float("nan")
    expect_error("must be of type int, not nan")
    assert purse.get("gold") == 0


def test_one_wrong_item_does_not_keep_the_rest_of_a_list_from_being_saved():
    purse = Purse()
    purse.coins += [1, 2.5, "three", 4]
    expect_error("an item must be of type int, not 'three'; it was left out")
    assert purse.duplicate().coins == [1, 2, 4]


def test_an_item_that_does_not_fit_is_reported_once(scene):
    scene.add_child(target := Target())
    target.stances.append(Target.Stance.LOW)
    target.get("stances").append(7)
    expect_error("Target.stances: an item must be a member of Stance, not 7")
    assert target.stances == [1] and target.get("stances") == [1]


def test_a_scenes_instances_share_no_nested_list(scene):
    scene.add_child(target := Target())
    target.mixed = [[1]]
    (packed := PackedScene()).pack(target)
    scene.add_child(first := packed.instantiate())
    first.mixed[0].append(2)
    first.get("mixed")[0].append(3)
    scene.add_child(second := packed.instantiate())
    assert (first.mixed, second.mixed) == ([[1, 2, 3]], [[1]])


async def test_a_python_object_reaches_python_as_itself(scene):
    scene.add_child(target := Target())
    damage, heard = Damage(3), []
    target.hurt.connect(target.take)
    target.hurt.connect(heard.append)
    target.hurt.emit(damage)
    target.emit_signal("hurt", damage)
    target.take.bind(damage).call()
    target.take.call_deferred(damage)
    target.call_deferred("emit_signal", "hurt", damage)
    assert await target.hurt is damage
    assert [each is damage for each in target.wounds + heard] == [True] * 8
    target.struck.connect(heard.append)
    target.struck.emit(hit := Hit(2))
    assert heard[-1] is hit
    with raises(ConversionError, "cannot cross"):
        target.set_meta("damage", damage)
    with raises(ConversionError, "NUL"):
        target.hurt.emit("\0")


def test_gdscript_reads_a_python_object_and_passes_it_on(scene):
    scene.add_child(target := Target())
    source = """
        static func relay(damage, target):
            target.take([damage.amount, str(damage.source)])
            target.take(damage)
    """
    target.hurt.connect(Callable(relay := script(source), "relay").bind(target))
    target.hurt.emit(damage := Damage(3))
    assert relay and target.wounds[0] == [3, "trap"] and target.wounds[1] is damage


def test_other_objects_methods_gain_nothing():
    assert not hasattr(Damage(1).__repr__, "bind")


def test_get_node_checks_the_class(scene):
    scene.add_child(sprite := Sprite2D())
    sprite.name = "Sprite"
    assert scene.get_node("Sprite", Node2D) is scene.get_node_or_null("Sprite", Sprite2D) is sprite
    assert scene.get_node_or_null("Nothing", Timer) is None
    with raises(TypeError, '"Sprite" is of type Sprite2D, not Timer'):
        scene.get_node("Sprite", Timer)
    with raises(LookupError, 'no node at "Nothing"'):
        scene.get_node("Nothing", Timer)
    with raises(TypeError, "cannot take 2 arguments"):
        scene.get_node("Sprite", "Timer")


def test_onready_reports_a_missing_or_wrong_node_and_fills_the_rest(scene):
    torch = Torch()
    torch.add_child(wick := Node())
    wick.name = "Wick"
    expect_error('Torch.flame: there is no node at "Flame"')
    expect_error("Torch.wick: wick must be of type Timer")
    scene.add_child(torch)
    assert (torch.flame, torch.wick, torch.fuel) == (None, None, 3)


def test_a_script_that_python_attaches_overrides_at_once(scene):
    torch = Torch()
    source = """
        extends Torch
        @warning_ignore("native_method_override")
        func heat() -> int: return 5
    """
    torch.set_script(script(source))
    assert torch.heat() == 5
    torch.set_script(None)
    assert torch.heat() == 1
    torch.free()


def test_rpc_refuses_what_gdscript_refuses():
    with raises(TypeError, "not 'anyone'"):
        rpc("anyone")
    with raises(TypeError, "as well as"):
        rpc("reliable", "unreliable")


def test_godot_3s_spellings_name_godot_4s():
    with raises(ImportError, "in Godot 4 use Python's own str"):
        from godot import GDString  # noqa: F401
    with raises(ImportError, "use CharacterBody2D"):
        godot.KinematicBody2D  # noqa: B018
    for cls in (Node2D, Target):
        with raises(AttributeError, f"in Godot 4 write {cls.__name__}()"):
            cls.new()


def test_an_old_name_gets_its_advice_after_a_star_import_too():
    try:
        exec("PoolIntArray()", {})
    except NameError as raised:
        expect_error("a script: Traceback")
        errors.report("a script", raised)
        assert "use PackedInt32Array" in raised.__notes__[0]


def test_a_class_that_would_lose_a_member_is_refused():
    @exposed
    @dataclass(slots=True)
    class Slotted(Resource):
        doses: int = export(3)

    @exposed
    class Unready(Resource):
        flame = onready("Flame")

    expect_error("slots=True would take away doses")
    expect_error("flame uses onready(), which only a node can")
    for cls in (Slotted, Unready):
        with raises(TypeError, "is not registered"):
            cls()
