"""Vectors, arrays and the engine's functions, as a Python programmer would use them."""

import array
import copy
import pickle
from fractions import Fraction

from runner import expect_error, raises

import godot
from godot import (
    OS,
    Array,
    Color,
    ConversionError,
    Dictionary,
    Image,
    Node,
    Node2D,
    Node3D,
    NodePath,
    PackedByteArray,
    PackedFloat32Array,
    PackedStringArray,
    PackedVector2Array,
    Polygon2D,
    Rect2,
    String,
    Transform2D,
    Vector2,
    Vector2i,
    Vector3,
    load,
)


def test_vectors_do_arithmetic():
    assert Vector2(1, 2) + Vector2.RIGHT * 2 == Vector2(3, 2)
    assert 2 * -Vector2(x=1, y=2) / 4 == Vector2(-0.5, -1)
    assert Vector2(3, 4).length() == 5 and abs(Vector2(-1, 1)) == Vector2.ONE
    assert Transform2D(0, Vector2(5, 0)) * Vector2.DOWN == Vector2(5, 1)
    assert Vector2.from_angle(0) == Vector2.RIGHT and Color("red") == Color.RED
    assert tuple(Vector3(1, 2, 3)) == (1, 2, 3) and not Vector2.ZERO
    assert {Vector2i(1, 2): "cell"}[Vector2i(1, 2)] == "cell"
    assert repr(Vector2(1, 2.5)) == "Vector2(1, 2.5)"
    assert Vector2i(4, 6) / 2 == Vector2i(2.5, 3) and Color(1, 0, 0.5).to_html() == "ff0080ff"
    with raises(ZeroDivisionError):
        Vector2i.ONE / 0
    with raises(TypeError):
        Vector2.ONE + Vector3.ONE
    with raises(TypeError, "Vector2() cannot be made from"):
        Vector2("a", 1)


def test_a_field_of_a_property_is_set_as_in_gdscript(scene):
    scene.add_child(node := Node3D())
    node.position.x = 4
    node.position.y += 2
    node.transform.origin.z = 1
    kept = node.position
    kept.x = 99
    assert node.position == Vector3(4, 2, 1)
    zero = Vector2.ZERO
    zero.x = 1
    Vector2.ZERO.y = 1
    assert Vector2(0, 0) == Vector2.ZERO
    rect = Rect2()
    rect.size.x = 3
    assert rect.end == Vector2(3, 0)


def test_values_are_copied_and_pickled():
    for value in (
        Vector2(1, 2),
        Color.RED,
        NodePath("a/b"),
        Array([1, [2]]),
        Dictionary(a=1),
        PackedVector2Array([Vector2.UP]),
    ):
        for made in (copy.copy(value), copy.deepcopy(value), pickle.loads(pickle.dumps(value))):
            assert made == value and made is not value and type(made) is type(value)


def test_pickles_from_the_first_release_load():
    vector = b"cgodot._values\n_unpickled\n(C\x0c\x05\0\0\0\0\0\x80?\0\0\0@tR."
    assert pickle.loads(vector) == Vector2(1, 2)
    name = pickle.loads(b"cgodot._text\nStringName\n(Vhero\ntR.")
    assert (type(name).__name__, name) == ("StringName", "hero")


def test_an_array_is_a_sequence():
    items = Array([3, 1, 2])
    items.append(0)
    items.sort()
    items += [4]
    items.extend(n for n in (5, 6))
    del items[0]
    assert items == [1, 2, 3, 4, 5, 6] and items[-1] == 6 and items[1:3] == [2, 3]
    assert (items.pop(), items.index(2), 3 in items, len(items)) == (6, 1, True, 5)
    assert list(reversed(items)) == [5, 4, 3, 2, 1]
    assert items.map(lambda n: n * 2)[0] == 2
    items[0:2] = [9]
    assert items == [9, 3, 4, 5]
    with raises(IndexError):
        items[9]
    assert PackedStringArray(["a", "b"]) == ["a", "b"] and PackedByteArray(b"ab") == b"ab"


def test_a_dictionary_is_a_mapping():
    prices = Dictionary({"egg": 2}, ham=5)
    prices["jam"] = 3
    del prices["egg"]
    assert dict(prices) == {"ham": 5, "jam": 3} == prices == {**prices}
    assert prices.get("egg", 0) == 0 and prices.setdefault("tea", 1) == 1
    with raises(KeyError):
        prices["egg"]


def test_a_typed_array_holds_to_its_type():
    numbers = Array[int]([1, 2])
    assert numbers.get_typed_builtin() == godot.TYPE_INT
    assert Dictionary[str, Node]().get_typed_value_class_name() == "Node"
    with raises(TypeError, "must be of type int"):
        Array[int](["a"])


def test_packed_arrays_share_their_memory():
    points = PackedVector2Array([Vector2(1, 2), Vector2(3, 4)])
    view = memoryview(points)
    assert (view.shape, view.format, view.tolist()) == ((2, 2), "f", [[1, 2], [3, 4]])
    view[1, 0] = 9
    assert points[1] == Vector2(9, 4)
    points.resize(100_000)
    assert view[1, 0] == 9, "a view outlives a resize"
    assert list(PackedFloat32Array(array.array("f", [1, 2]))) == [1, 2]
    assert list(PackedFloat32Array(array.array("d", [1, 2]))) == [1, 2]
    assert bytes(PackedByteArray(b"a\0b")) == b"a\0b" and not bytes(PackedByteArray())


def test_writing_through_a_view_leaves_the_engines_copy_alone(scene):
    scene.add_child(shape := Polygon2D())
    shape.polygon = [Vector2(1, 1)] * 3
    points = shape.polygon
    memoryview(points)[0, 0] = 5
    assert shape.polygon[0] == Vector2(1, 1)
    shape.polygon = points
    assert shape.polygon[0] == Vector2(5, 1)


def test_any_number_and_any_sequence_crosses(scene):
    index = type("Index", (), {"__index__": lambda self: 7})()
    scene.add_child(node := Node2D())
    node.z_index, node.rotation = index, Fraction(1, 2)
    assert (node.z_index, node.rotation) == (7, 0.5)
    assert Array([range(2), (1,), bytearray(b"a")]) == [[0, 1], [1], b"a"]


def test_what_cannot_cross_raises(scene):
    endless = []
    endless.append(endless)
    for value, why in [
        ("a\0b", "NUL"),
        ("\ud800", "surrogate"),
        (2**63, "64 bits"),
        (endless, "contains itself"),
        ({1}, "set cannot cross"),
    ]:
        with raises(ConversionError, why):
            scene.set_meta("value", value)


def test_a_packed_array_refuses_items_of_another_type(scene):
    scene.add_child(shape := Polygon2D())
    with raises(TypeError, "must be of type PackedVector2Array"):
        shape.polygon = [(1, 2), (3, 4), (5, 6)]
    with raises(TypeError, "cannot be made from"):
        PackedFloat32Array([1, "a"])
    assert PackedFloat32Array([1, 2.5]) == [1, 2.5]


def test_importing_everything_leaves_pythons_own_names_alone():
    exec("from godot import *", scope := {})
    assert {"Sprite2D", "Vector2", "Input", "KEY_A", "randf", "export", "load"} <= set(scope)
    assert not {"print", "str", "max"} & set(scope)


def test_methods_have_defaults_keywords_and_varargs(scene):
    scene.add_child(Node(), internal=Node.INTERNAL_MODE_BACK)
    assert (scene.get_child_count(), scene.get_child_count(include_internal=True)) == (0, 1)
    scene.call("set_meta", "a", 1)
    assert scene.get_meta("a") == 1
    assert Image.create_empty(2, 3, False, Image.FORMAT_L8).get_format() is Image.Format.FORMAT_L8
    assert String("FooBar").to_snake_case() == "foo_bar" and String.num(0.5) == "0.5"
    assert (godot.clampf(5, 0, 1), godot.max(1, 7, 3), godot.lerp(0.0, 4.0, 0.5)) == (1, 7, 2)
    assert godot.instance_from_id(scene.get_instance_id()) is scene
    assert OS.get_process_id() > 0


def test_a_node_is_found_by_any_kind_of_path(scene):
    scene.add_child(child := Node())
    child.name = "Child"
    for path in ("Child", "./Child", str(child.get_path()), child.name, NodePath("Child")):
        assert scene.get_node(path) is scene.get_node_or_null(path) is child
    assert not any(scene.get_node_or_null(f"Child{number}") for number in range(5000))
    assert scene.get_node("Child") is child
    expect_error('Node not found: "Stray"')
    assert scene.get_node("Stray") is None


def test_a_wrong_call_raises_and_names_the_mistake(scene):
    with raises(TypeError, "Node.add_child(): node must be of type Node"):
        scene.add_child(Image())
    with raises(TypeError, "cannot take 0 arguments"):
        scene.add_child()
    with raises(TypeError, "unexpected colour"):
        scene.get_child(0, colour=1)
    with raises(TypeError, "must be called on a"):
        Node2D.rotate(scene, 1)
    with raises(AttributeError, "has no property 'positoin'"):
        scene.positoin = 1
    with raises(TypeError, "CanvasItem cannot be made directly"):
        godot.CanvasItem()
    with raises(FileNotFoundError, "res://none.tscn"):
        load("res://none.tscn")
    with raises(ImportError):
        from godot import Spatial  # noqa: F401
