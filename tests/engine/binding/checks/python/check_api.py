"""A walk over the engine's API description, read afresh from its JSON."""

import json
import keyword
import os
from pathlib import Path

from runner import expect_error, raises, script

import godot
from godot import ClassDB, Engine, exposed

API = json.loads(Path(os.environ["API_DESCRIPTION"]).read_bytes())
TOO_MANY = [None] * 40
READER = """
    static func read(object: Object, property: StringName) -> Variant:
        return object.get(property)
    static func same(a: Variant, b: Variant) -> bool:
        return var_to_bytes(a) == var_to_bytes(b)
    static func echo(value: Variant) -> Variant:
        return value
    static func type(value: Variant) -> String:
        return type_string(typeof(value))
    static func evaluate(text: String, operands: Array) -> Variant:
        var expression := Expression.new()
        expression.parse(text, ["a", "b"])
        return expression.execute(operands)
"""


def spelt(name):
    return name + "_" if keyword.iskeyword(name) else name


def class_of(name):
    found = getattr(godot, name)
    return (
        found
        if isinstance(found, type)
        else next(c for c in type(found).__mro__ if c.__name__ == name)
    )


def instantiable():
    """Not the servers or the tree: a second one takes the place of the engine's own."""
    unique = {"SceneTree", *(each["type"] for each in API["singletons"])}
    return [
        each["name"]
        for each in API["classes"]
        if each["is_instantiable"]
        and each["api_type"] == "core"
        and unique.isdisjoint((each["name"], each.get("inherits")))
    ]


def dispose(made):
    if not isinstance(made, godot.RefCounted):
        made.free()


def check_enums(owner, enums):
    for enum in enums:
        for value in enum["values"]:
            assert getattr(owner, value["name"]) == value["value"], value
            assert getattr(owner, enum["name"].replace(".", ""))[value["name"]] == value["value"]


def test_every_class_imports_with_all_its_members():
    assert len(API["classes"]) > 900
    for described in API["classes"]:
        cls = class_of(described["name"])
        if "inherits" in described:
            assert cls.__base__ is class_of(described["inherits"])
        for member in (*described.get("properties", ()), *described.get("signals", ())):
            assert hasattr(cls, spelt(member["name"])), (cls, member)
        for constant in described.get("constants", ()):
            assert getattr(cls, constant["name"]) == constant["value"]
        check_enums(cls, described.get("enums", ()))
        for method in described.get("methods", ()):
            found = getattr(cls, spelt(method["name"]))
            if not method["is_virtual"]:  # the engine is asked for it before the arguments are seen
                with raises(TypeError, f"{described['name']}.{method['name']}("):
                    found(*TOO_MANY)


def test_every_global_name_imports():
    check_enums(godot, API["global_enums"])
    for function in API["utility_functions"]:
        found = getattr(godot, function["name"])
        assert callable(found)
        if not function["is_vararg"]:
            with raises(TypeError):
                found(*TOO_MANY)
    for each in API["singletons"]:
        if each["name"] != "EditorInterface":
            assert getattr(godot, each["name"]).is_class(each["type"]), each


def test_in_a_game_the_editors_singleton_can_be_looked_at_but_not_used():
    editor = godot.EditorInterface
    assert not editor and not hasattr(editor, "pytestmark")
    expect_error("singleton 'EditorInterface'")
    with raises(RuntimeError, "EditorInterface is not running"):
        editor.get_selection()


def test_every_default_argument_can_be_skipped_by_a_keyword():
    owners = (*API["classes"], *API["builtin_classes"])
    arguments = (a for c in owners for m in c.get("methods", ()) for a in m.get("arguments", ()))
    defaults = {(a["type"], a["default_value"]) for a in arguments if "default_value" in a}
    assert len(defaults) > 100
    for kind, text in defaults:
        assert (godot.str_to_var(text) is None) == (text == "null"), (kind, text)


def sample(name):
    if name in ("bool", "int", "float", "String", "Variant", "Nil", "Object"):
        return {"bool": True, "int": 3, "float": 2.5, "String": "%s", "Variant": 3}.get(name)
    if name.startswith("Vector"):
        return getattr(godot, name).ONE * 2
    return getattr(godot, name)(*(["%s"] if name == "StringName" else []))


def built_ins():
    return [
        each
        for each in API["builtin_classes"]
        if each["name"] not in ("Nil", "bool", "int", "float")
    ]


def test_every_built_in_type_makes_the_round_trip_with_all_its_members():
    gdscript = script(READER)
    assert len(built_ins()) > 30
    for described in built_ins():
        name = described["name"]
        cls, value = getattr(godot, name), sample(name)
        assert gdscript.type(value) == name
        assert gdscript.echo(value) == value and type(gdscript.echo(value)) is type(value)
        for member in described.get("members", ()):
            assert gdscript.same(
                getattr(value, member["name"]), gdscript.evaluate(f"a.{member['name']}", [value, 0])
            )
        for constant in described.get("constants", ()):
            wanted = script(f"static func value(): return {name}.{constant['name']}").value()
            assert getattr(cls, constant["name"]) == wanted, constant
        check_enums(cls, described.get("enums", ()))
        for method in described.get("methods", ()):
            assert callable(getattr(cls(value), spelt(method["name"]))), (name, method)


def test_every_operator_of_a_built_in_type_gives_what_gdscript_gets():
    gdscript, tried = script(READER), 0
    for described in built_ins():
        if described["name"] in ("String", "StringName"):  # they are a str, with its operators
            continue
        for each in described["operators"]:
            sign, right = each["name"], each.get("right_type")
            if sign in ("and", "or", "xor", "unary+") or right == "Object":
                continue
            text = f"a {sign} b" if right else f"{sign.removeprefix('unary')} a"
            a, b = sample(described["name"]), sample(right or "Nil")
            if right == "Variant" and sign in ("==", "!="):  # which stands for null
                b = None
            for _ in range(2):  # the second time may take a shorter way
                got = eval(text, {"a": a, "b": b})
                assert gdscript.same(got, gdscript.evaluate(text, [a, b])), (text, a, b, got)
            tried += 1
    assert tried > 250, tried


def test_every_method_of_a_vector_or_the_like_gives_what_gdscript_gets():
    gdscript, tried = script(READER), 0
    Engine.print_error_messages = False  # of vectors that are not normalised, to both alike
    for described in built_ins():
        name = described["name"]
        if not godot.TYPE_VECTOR2 <= godot.typeof(sample(name)) <= godot.TYPE_COLOR:
            continue
        for method in described.get("methods", ()):
            wanted = [each for each in method.get("arguments", ()) if "default_value" not in each]
            a, b = sample(name), [sample(each["type"]) for each in wanted]
            text = f"a.{method['name']}({', '.join(f'b[{place}]' for place in range(len(b)))})"
            assert gdscript.same(getattr(a, method["name"])(*b), gdscript.evaluate(text, [a, b])), (
                text
            )
            tried += 1
    Engine.print_error_messages = True
    assert tried > 350, tried


def test_every_classs_properties_read_the_same_as_from_gdscript():
    gdscript, read, different = script(READER), 0, []
    classes = {each["name"]: each for each in API["classes"]}
    Engine.print_error_messages = False  # some getters complain outside the tree, to both alike
    for name in instantiable():
        made, described = getattr(godot, name)(), classes[name]
        assert made.get_class() == name or ClassDB.is_parent_class(made.get_class(), name)
        while described:
            for each in described.get("properties", ()):
                mine, theirs = getattr(made, spelt(each["name"])), gdscript.read(made, each["name"])
                read += 1
                if not gdscript.same(mine, theirs):
                    different.append((name, each["name"], mine, theirs))
            described = classes.get(described.get("inherits"))
        dispose(made)
    Engine.print_error_messages = True
    assert read > 15_000 and not different, (read, different)


def test_every_class_can_be_a_base():
    Engine.print_error_messages = False  # of required virtual methods, which these lack
    for name, cls in SUBCLASSES.items():
        for made in (cls(), ClassDB.instantiate(cls.__name__)):
            assert type(made) is cls and made.call("answer") == 42 and made.is_class(name), name
            dispose(made)
    Engine.print_error_messages = True
    assert len(SUBCLASSES) > 700


SUBCLASSES = {
    name: exposed(type(f"My{name}", (getattr(godot, name),), {"answer": lambda self: 42}))
    for name in instantiable()
    if ClassDB.class_exists(name)  # Android's three come only after extensions have started
}
