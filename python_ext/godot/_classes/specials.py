"""Object's own virtual methods, which the engine calls by other ways than the described ones.

As in GDScript, most of them run at every level of inheritance, with no need for `super()`.
"""

import inspect
from collections.abc import Collection, Iterable
from functools import cache, partial
from typing import Any

from godot._classes.attributes import python_bases, readying
from godot._classes.exports import Export
from godot._classes.methods import Method
from godot._classes.types import SIMPLE, VARIANT, VOID, Row, Type, row
from godot._engine import errors
from godot._engine.classes import does_nothing, in_editor
from godot._engine.copies import written_in
from godot._engine.kinds import ARRAY

SPECIAL_NAMES = (
    "_notification",
    "_get",
    "_set",
    "_to_string",
    "_get_property_list",
    "_validate_property",
    "_property_can_revert",
    "_property_get_revert",
)
_ROW = {"type": 0, "name": "", "class_name": "", "hint": 0, "hint_string": "", "usage": 6}
_READY = 13
# The virtual methods that come with a notification.
_NOTIFIED = {
    "_enter_tree": 10,
    "_exit_tree": 11,
    "_ready": _READY,
    "_physics_process": 16,
    "_process": 17,
    "_draw": 30,
}


def hearers_of(cls: Any) -> list[Method]:
    """Each level's `_notification`, the base's first."""
    levels = reversed(_levels_of(cls, "_notification"))
    return [_method("_notification", ["what"], VOID, function) for function in levels]


def specials_of(
    cls: Any, runs: bool, virtuals: Collection[str], declared: Collection[str]
) -> list[Method | None]:
    """In the compiled module's order. `_get` and `_set` are not asked about `declared` members."""
    levels = {name: _levels_of(cls, name) if runs else [] for name in SPECIAL_NAMES}

    def get(instance: object, name: str) -> object:
        return None if name in declared else _first_answer(levels["_get"], instance, name)

    def set_(instance: object, name: str, value: object) -> bool:
        return name not in declared and any(each(instance, name, value) for each in levels["_set"])

    def listed(instance: object) -> list[Row]:
        lists = (each(instance) or () for each in levels["_get_property_list"])
        rows = [_row(described) for each in lists for described in each]
        return [validate(instance, *each) or each for each in rows]

    def validate(instance: Any, *fields: Any) -> Row | None:
        described = dict(zip(_ROW, fields, strict=True))
        member = getattr(type(instance), described["name"], None)
        if isinstance(member, Export) and member.suggestions:
            described["hint_string"] = ",".join(member.suggestions(instance))
        elif levels["_validate_property"]:
            instance._validate_property(described)
        else:
            return None
        return _row(described)

    def can_revert(instance: object, name: str) -> bool:
        return any(each(instance, name) for each in levels["_property_can_revert"])

    flag = SIMPLE[bool]
    reverted = partial(_first_answer, levels["_property_get_revert"])
    found = [
        _method("_get", ["property"], VARIANT, get),
        _method("_set", ["property", "value"], flag, set_),
        _method("_to_string", [], SIMPLE[str]),
        _method("_get_property_list", [], Type(ARRAY), listed),
        _method("_validate_property", _ROW, VARIANT, validate),
        _method("_property_can_revert", ["property"], flag, can_revert),
        _method("_property_get_revert", ["property"], VARIANT, reverted),
    ]
    wanted = {name for name in levels if levels[name]}
    wanted.update(["_validate_property"] if _has_suggestions(cls) else [])
    fill = readying(cls)
    return [
        *(method if method.name in wanted else None for method in found),
        _method("_notification", ["what", "name"], VOID, _beside_script) if virtuals else None,
        _method("_ready", [], VOID, fill) if fill and runs else None,
    ]


def _method(name: str, arguments: Collection[str], returns: Type, function: Any = None) -> Method:
    return Method(name, dict.fromkeys(arguments, VARIANT), returns, function, is_virtual=True)


def _levels_of(cls: type, name: str) -> list[Any]:
    """Each class's own function of this name, nearest first, but not one that another calls."""
    levels, is_called = [], False
    for base in cls.__mro__:
        function = vars(base).get(name)
        if function is does_nothing:
            break
        if callable(function):
            levels += [] if is_called else [function]
            is_called = _calls_its_base(base, function, name)
    return levels


def _calls_its_base(owner: type, function: Any, name: str) -> bool:
    used = getattr(getattr(inspect.unwrap(function), "__code__", None), "co_names", ())
    bases = ("super", *(base.__name__ for base in python_bases(owner)[1:]))
    return name in used and any(base in used for base in bases)


def _first_answer(levels: Iterable[Any], instance: object, name: str) -> object:
    for function in levels:
        if (answer := function(instance, name)) is not None:
            return answer
    return None


def _has_suggestions(cls: type) -> bool:
    members = (member for base in python_bases(cls) for member in written_in(base).values())
    return in_editor() and any(isinstance(m, Export) and m.suggestions for m in members)


def _row(described: Any) -> Row:
    return row(*(described.get(key, default) for key, default in _ROW.items()))


def _beside_script(instance: Any, what: int, name: str) -> object:
    """The engine has called the script's method of this name in place of Python's."""
    if name not in _NOTIFIED:
        if what == _READY:
            _warn_hidden(type(instance).__name__, name)
        return None
    if _NOTIFIED[name] != what:
        return None
    if name.endswith("_process"):
        return getattr(instance, name)(instance.call(f"get{name}_delta_time"))
    return getattr(instance, name)()


@cache
def _warn_hidden(class_name: str, name: str) -> None:
    message = f"the attached script's {name}() hides Python's; move one of them to a child node"
    errors.warning(class_name, message)
