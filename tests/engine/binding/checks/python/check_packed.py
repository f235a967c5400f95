"""Packed arrays of numbers, their views, and the buffers that they are made from."""

import array
import ctypes
import struct
from itertools import product

from runner import raises, script

from godot import (
    Array,
    PackedByteArray,
    PackedColorArray,
    PackedFloat32Array,
    PackedFloat64Array,
    PackedInt32Array,
    PackedInt64Array,
    PackedVector2Array,
    Polygon2D,
    Vector2,
)

NUMBERS = (
    PackedByteArray,
    PackedInt32Array,
    PackedInt64Array,
    PackedFloat32Array,
    PackedFloat64Array,
)
SCRIPT = """
    static var kept: PackedInt32Array
    static func copy(numbers: PackedInt32Array) -> PackedInt32Array:
        return numbers.duplicate()
    static func keep(numbers: PackedInt32Array) -> void:
        kept = numbers
    static func with_item(numbers: Variant, item: Variant) -> Variant:
        var changed: Variant = numbers.duplicate()
        changed[1] = item
        return changed
"""


def table(letter, rows):
    flat = array.array(letter, [number for row in rows for number in row])
    return memoryview(flat).cast("B").cast(letter, (len(rows), len(rows[0])))


def test_a_view_never_writes_into_a_copy(scene):
    gdscript = script(SCRIPT)

    def kept_by_a_script(numbers):
        gdscript.keep(numbers)
        return gdscript.kept.duplicate()

    def kept_as_metadata(numbers):
        scene.set_meta("numbers", [numbers])
        return scene.get_meta("numbers").duplicate(True)[0]

    def appended_to_nothing(numbers):
        (made := PackedInt32Array()).append_array(numbers)
        return made

    for copy in (
        PackedInt32Array.duplicate,
        PackedInt32Array,
        gdscript.copy,
        kept_by_a_script,
        kept_as_metadata,
        appended_to_nothing,
        lambda numbers: numbers + PackedInt32Array(),
        lambda numbers: numbers.slice(0),
    ):
        numbers = PackedInt32Array([1, 2, 3])
        before = copy(numbers)
        with memoryview(numbers) as view:
            during = copy(numbers)
            view[0] = 9
            memoryview(numbers)[1] = 8
        assert (numbers, before, during) == ([9, 8, 3], [1, 2, 3], [1, 2, 3]), copy
    gdscript.keep(PackedInt32Array())


def test_a_view_never_writes_into_a_property_that_was_set_from_it(scene):
    scene.add_child(shape := Polygon2D())
    points = PackedVector2Array([Vector2(1, 1)] * 3)
    view = memoryview(points)
    shape.polygon = points
    view[0, 0] = 5
    assert (points[0], shape.polygon[0]) == (Vector2(5, 1), Vector2(1, 1))


def test_two_readings_of_one_array_share_their_views():
    holder = Array([PackedInt32Array([1, 2])])
    first, second = memoryview(holder[0]), memoryview(holder[0])
    backup = holder[0].duplicate()
    first[0], second[1] = 7, 8
    assert (holder[0], backup) == ([7, 8], [1, 2])


def test_an_array_and_its_view_see_each_others_changes():
    numbers = PackedInt32Array([3, 1, 2])
    view = memoryview(numbers)
    for change, wanted in [
        (lambda: numbers.__setitem__(0, 4), [4, 1, 2]),
        (lambda: numbers.__setitem__(-1, 5), [4, 1, 5]),
        (numbers.sort, [1, 4, 5]),
        (lambda: numbers.fill(6), [6, 6, 6]),
        (lambda: view.__setitem__(0, 0), [0, 6, 6]),
    ]:
        backup, old = numbers.duplicate(), list(numbers)
        change()
        assert view.tolist() == list(numbers) == wanted and backup == old


def test_a_view_of_a_resized_array_is_left_with_the_old_items():
    numbers = PackedInt32Array([1, 2])
    old = memoryview(numbers)
    numbers.append(3)
    backup = numbers.duplicate()
    old[0] = 7
    memoryview(numbers)[1] = 8
    assert (old.tolist(), numbers, backup) == ([7, 2], [1, 8, 3], [1, 2, 3])


def test_an_item_is_set_as_in_gdscript():
    gdscript = script(SCRIPT)
    for kind, item in product(NUMBERS, (7, -1, 300, 2**40 + 5, 2.75, -0.1)):
        numbers = kind([0, 0])
        wanted, backup = gdscript.with_item(numbers, item), numbers.duplicate()
        numbers[1] = item
        assert numbers == wanted and numbers[1] == numbers[-1] and backup == [0, 0], (kind, item)
        with raises(IndexError):
            numbers[2] = item
        with raises(IndexError):
            numbers[2]


def test_any_buffer_of_numbers_gives_what_its_list_would():
    for kind, letter in product(NUMBERS, "bBhHiIlLqQfd"):
        source = array.array(letter, [0, 1, 100, 127, 5])
        if letter in "fd":
            source.extend([2.75, 200.5])
        elif letter.islower():
            source.append(-3)
        for view in (memoryview(source), memoryview(source)[::-2], memoryview(source)[:0]):
            assert kind(view) == kind(view.tolist()), (kind, letter)


def test_rows_of_numbers_become_vectors_and_colours():
    assert PackedVector2Array(table("d", [(1, 2), (3.5, 4)])) == [Vector2(1, 2), Vector2(3.5, 4)]
    every_other = table("q", [(1, 2), (3, 4), (5, 6)])[::2]
    assert PackedVector2Array(every_other) == [Vector2(1, 2), Vector2(5, 6)]
    assert tuple(PackedColorArray(table("d", [(1, 0, 0.5, 1)]))[0]) == (1, 0, 0.5, 1)
    with raises(TypeError, "cannot be made from"):
        PackedVector2Array(table("d", [(1, 2, 3)]))


def test_numbers_in_another_byte_order_are_not_misread():
    swapped = (ctypes.c_double.__ctype_be__ * 2)(1.5, 2)
    assert bytes(swapped) == struct.pack(">2d", 1.5, 2) and PackedFloat32Array(swapped) == [1.5, 2]


def test_the_engine_takes_a_buffer_where_it_wants_a_packed_array(scene):
    scene.add_child(shape := Polygon2D())
    shape.polygon = table("d", [(0, 0), (4, 0), (0, 3)])
    assert shape.polygon == [Vector2(0, 0), Vector2(4, 0), Vector2(0, 3)]
    (numbers := PackedFloat32Array()).append_array(array.array("d", [0.5]))
    assert numbers == [0.5]
    with raises(TypeError, "must be of type PackedFloat32Array"):
        numbers.append_array(b"bytes")
