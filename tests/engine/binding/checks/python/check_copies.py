"""Vectors and colours are values. Each deed is done in Python and in GDScript, which must agree."""

from runner import raises, script

from godot import (
    Array,
    Color,
    Dictionary,
    Polygon2D,
    StyleBoxFlat,
    Transform2D,
    Vector2,
    export,
    exposed,
    is_instance_id_valid,
    load,
)

SHADE = load("res://shade.tres")
TWIN = """
    extends Polygon2D
    const HARBOUR = Vector2(7, 7)
    @export var spot := Vector2(1, 2)
    @export var paint := Color.RED
    @export var anything: Variant = Vector2(3, 3)
    @export var watched := Vector2(1, 2):
        set(value):
            watched = value
            changes += 1
    var heading := Vector2(0, 1)
    var annotated := Vector2(4, 4)
    var drift := Vector2(5, 5)
    var changes := 0
    var anchor: Vector2:
        get: return drift
        set(value):
            drift = value
            changes += 1
    func where(): return position
    func same(value): return value
    func nudge(value): value.x += 1
    func deed(other):
        var kept
        var index := 1
        {deed}
        return kept
"""
STATE = (
    *("position", "transform", "modulate", "polygon", "spot", "paint", "anything", "watched"),
    *("heading", "annotated", "drift", "changes"),
)


@exposed
class Boat(Polygon2D):
    HARBOUR = Vector2(7, 7)
    spot = export(Vector2(1, 2))
    paint = export(Color.RED)
    anything = export(object, Vector2(3, 3))
    watched = export(Vector2(1, 2), on_change=lambda self: self.count())
    heading = Vector2(0, 1)
    annotated: Vector2 = Vector2(4, 4)

    def __init__(self):
        self.drift, self.changes = Vector2(5, 5), 0

    @property
    def anchor(self):
        return self.drift

    @anchor.setter
    def anchor(self, value):
        self.drift = value
        self.count()

    @property
    def bow(self):
        return self.position

    def count(self):
        self.changes += 1

    def where(self):
        return self.position

    def same(self, value):
        return value

    def nudge(self, value):
        value.x += 1


def launched(scene, make):
    pair = make(), make()
    for boat in pair:
        scene.add_child(boat)
        boat.position, boat.polygon = Vector2(1, 2), [Vector2(1, 1), Vector2(2, 1), Vector2(1, 2)]
    return pair


def state(boats):
    return [{name: repr(getattr(boat, name)) for name in STATE} for boat in boats]


def outcomes(scene, deed, in_gdscript=None):
    """What Python's boats and GDScript's come to, and what each kept; and how the boats began."""
    twins = launched(scene, script(TWIN.format(deed=in_gdscript or deed)).new)
    began, boats = state(twins), launched(scene, Boat)
    lines = "".join(f"\n\t{line.strip()}" for line in deed.split(";"))
    exec(
        f"def deed(self, other):\n\tkept, index = None, 1{lines}\n\treturn kept",
        scope := dict(globals()),
    )
    kept, twins_kept = scope["deed"](*boats), twins[0].deed(twins[1])
    return (state(boats), repr(kept)), (state(twins), repr(twins_kept)), began


def test_assigning_to_a_part_changes_the_node(scene):
    for deed in (
        "self.position.x = 4",
        "self.position.y += 2 if index else 3",
        "self.position[index] *= 3",
        "self.position[0 if index > 5 else index] = 8",
        "self.transform.origin.x -= 1",
        "self.transform[2].y = 6",
        "self.transform[index + 1][0] += 6",
        "self.modulate.a = 0.5",
        "self.polygon[index] = Vector2(9, 9)",
        "self.polygon[0].x += 0.5",
        "self.same(other).position.x = 4",
        *(f"self.{name}.x += 1" for name in ("spot", "anything", "heading", "annotated", "drift")),
        "self.paint.g = 1",
        "self.watched.x = 4",
        "self.anchor.y += 1",
    ):
        python, gdscript, began = outcomes(scene, deed)
        assert python == gdscript and python[0] != began, (deed, python, gdscript)


def test_a_copy_that_is_kept_changes_nothing(scene):
    names = ("position", "spot", "anything", "watched", "heading", "annotated", "drift", "anchor")
    for name in names:
        for deed in (
            f"kept = self.{name}; kept.x = 9",
            f"kept = [self.{name}][0]; kept[0] = 9",
            f"self.nudge(self.{name})",
            f"kept = self.{name}; self.{name}.x += 1",
            f"kept = Vector2(6, 6); self.{name} = kept; kept.x = 9",
            f"other.{name} = self.{name}; other.{name}.x = 9",
            f"kept = Vector2(6, 6); self.{name} = kept; other.{name} = kept; self.{name}.y = 0",
        ):
            python, gdscript, _ = outcomes(scene, deed)
            assert python == gdscript, (deed, python, gdscript)


def test_a_copy_that_has_been_passed_on_changes_nothing(scene):
    for deed in (
        "trail = [self.position]; trail.pop().x = 5",
        "trail = [self.position]; trail.pop().x += 5",
        "[self.position].pop()[0] = 5",
        "[self.position, index][0].x = 5",
        "{'at': self.transform}.pop('at').origin.x = 5",
        "self.where().x = 5",
        "self.same(self.position).x = 5",
        "self.same(self.transform.origin)[index] += 5",
        "next(boat.position for boat in [self]).x = 5",
        "(copy := self.position).x = 5",
        "first = second = self.spot; first.x = 5",
        "trail = [self.polygon]; trail.pop()[0] = Vector2()",
        "copy = self.HARBOUR; copy.x = 5; self.position = Boat.HARBOUR - Vector2(6, 5)",
        "copy = Boat.heading; copy.x = 5",
    ):
        python, gdscript, began = outcomes(scene, deed, in_gdscript="pass")
        assert python == gdscript and python[0] == began, (deed, python)


def test_a_containers_item_is_a_value_too():
    for holder, key in ((Array([Transform2D()]), 0), (Dictionary(at=Transform2D()), "at")):
        holder[key].origin.x = 3
        trail = [holder[key], holder[key].origin]
        trail.pop().y = 4
        trail.pop().origin.y = 5
        assert holder[key].origin == Vector2(3, 0)


def test_a_scripts_variable_is_a_value_too(scene):
    twin, _ = launched(scene, script(TWIN.format(deed="pass")).new)
    twin.watched.x += 4
    [twin.watched].pop().y = 9
    assert (twin.watched, twin.changes) == (Vector2(5, 2), 1)


def test_a_part_of_a_property_without_a_setter_cannot_be_set(scene):
    boat, _ = launched(scene, Boat)
    with raises(AttributeError, "no setter"):
        boat.bow.x = 5
    assert boat.position == Vector2(1, 2)


def test_an_attribute_that_has_held_a_vector_is_still_an_ordinary_attribute(scene):
    boat, other = launched(scene, Boat)
    boat.mark = Vector2(1, 1)
    assert vars(boat)["mark"] == Vector2(1, 1)
    assert not hasattr(other, "mark") and not hasattr(Boat, "mark")
    other.mark = shared = []
    del boat.mark
    assert other.mark is shared and not hasattr(boat, "mark")
    with raises(AttributeError):
        del boat.mark


def test_a_subclass_of_a_vector_stays_itself(scene):
    boat, _ = launched(scene, Boat)
    boat.drift = gust = type("Gust", (Vector2,), {})(1, 2)
    assert boat.drift is gust


def test_a_kept_copy_does_not_keep_its_object_alive():
    style = StyleBoxFlat()
    kept, number = style.bg_color, style.get_instance_id()
    del style
    kept.r = 1
    assert not is_instance_id_valid(number)


def test_a_part_of_a_resource_loaded_at_start_up_is_set():
    SHADE.bg_color.r = 0.25
    kept = SHADE.bg_color
    kept.r = 1
    assert load("res://shade.tres").bg_color.r == 0.25
