"""A class that is defined again replaces the older one, under its live objects."""

import inspect

from runner import expect_error, raises

from godot import ClassDB
from godot._classes import registry


def define(source):
    scope = {"__name__": "reloaded"}
    exec(
        "from godot import *\n" + inspect.cleandoc(source),
        scope,
    )
    registry.register_pending()
    return scope


def test_live_objects_get_the_new_code_and_keep_their_state(scene):
    old = """
        @exposed
        class Lamp(Node):
            watts = export(40)
            colour = export("white")
            lit = signal()
            def glow(self) -> int: return 1
            def gone(self): pass
    """
    scene.add_child(lamp := define(old)["Lamp"]())
    lamp.watts, lamp.notes = 60, [lamp.colour]
    lamp.lit.connect(lambda: lamp.notes.append("lit"))
    define(old.replace("return 1", "return 2"))
    assert lamp.call("glow") == 2
    define(old.replace("white", "amber").replace("def gone(self): pass", "height = export(1.5)"))
    assert (lamp.get("watts"), lamp.get("colour"), lamp.get("height")) == (60, "amber", 1.5)
    assert not lamp.has_method("gone")
    lamp.lit.emit()
    assert lamp.notes == ["white", "lit"]


def test_subclasses_and_resources_follow(scene):
    old = """
        @exposed
        class Ore(Resource):
            def worth(self) -> int: return 1
        @exposed
        class Gold(Ore): pass
    """
    scene.set_meta("gold", define(old)["Gold"]())
    define(old.replace("-> int: return 1", "-> str: return 'much'"))
    assert scene.get_meta("gold").call("worth") == "much"
    assert ClassDB.get_parent_class("Gold") == "Ore"


async def test_a_removed_callback_is_no_longer_called(scene):
    old = """
        @exposed
        class Clock(Node):
            ticks = 0
            def _process(self, delta): self.ticks += 1
    """
    scene.add_child(clock := define(old)["Clock"]())
    for _ in range(3):
        await scene.get_tree().process_frame
    define(old.replace("_process", "unused"))
    ticks = clock.ticks
    for _ in range(3):
        await scene.get_tree().process_frame
    assert clock.ticks == ticks > 0


def test_a_bad_new_version_leaves_the_old_one(scene):
    old = """
        @exposed
        class Door(Node):
            width = export(int, default=2)
    """
    scene.add_child(door := define(old)["Door"]())
    expect_error("registering Door")
    define(old.replace("=2", "='wide'"))
    define(old.replace("(Node)", "(Node2D)"))
    assert door.get("width") == 2 and ClassDB.get_parent_class("Door") == "Node"


def test_a_class_that_cannot_work_is_refused():
    for name, source in {
        "Timer": "class Timer(Node): pass",
        "Shadow": "class Shadow(Node2D): position = export(1)",
        "Untyped": "class Untyped(Node): thing = export()",
        "Vague": "class Vague(CanvasItem): pass",
    }.items():
        expect_error(f"registering {name}")
        with raises(TypeError, "is not registered"):
            define(f"@exposed\n{source}")[name]()
    with raises(TypeError, "needs @exposed"):
        define("class Hidden(Node): pass")["Hidden"]()
