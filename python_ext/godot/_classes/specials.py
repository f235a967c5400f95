"""Object's own virtual methods, which the engine calls by other ways than the described ones."""

from collections.abc import Collection
from functools import cache
from typing import Any

from godot._classes.exports import Export
from godot._classes.methods import Method
from godot._classes.types import SIMPLE, VARIANT, VOID, Row, Type, row
from godot._engine import errors
from godot._engine.classes import in_editor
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


def specials_of(cls: Any, heard: Collection[str], virtuals: Collection[str]) -> list[Method | None]:
    """In the compiled module's order: SPECIAL_NAMES, then what runs beside a script."""

    def method(
        name: str, arguments: Collection[str], returns: Type, function: Any = None
    ) -> Method:
        types = dict.fromkeys(arguments, VARIANT)
        return Method(name, types, returns, function, is_virtual=True)

    def validate(instance: Any, *fields: Any) -> Row | None:
        described = dict(zip(_ROW, fields, strict=True))
        declared = getattr(type(instance), described["name"], None)
        if isinstance(declared, Export) and declared.suggestions:
            described["hint_string"] = ",".join(declared.suggestions(instance))
        elif "_validate_property" in heard:
            instance._validate_property(described)
        else:
            return None
        return _row(described)

    flag = SIMPLE[bool]
    found = [
        method("_notification", ["what"], VOID),
        method("_get", ["property"], VARIANT),
        method("_set", ["property", "value"], flag, lambda o, *given: bool(o._set(*given))),
        method("_to_string", [], SIMPLE[str]),
        method("_get_property_list", [], Type(ARRAY), _listed),
        method("_validate_property", _ROW, VARIANT, validate),
        method("_property_can_revert", ["property"], flag),
        method("_property_get_revert", ["property"], VARIANT),
    ]
    wanted = {*heard, *(["_validate_property"] if _has_suggestions(cls) else [])}
    beside_script = method("_notification", ["what", "name"], VOID, _beside_script)
    return [*(m if m.name in wanted else None for m in found), beside_script if virtuals else None]


def _has_suggestions(cls: type) -> bool:
    members = (member for base in cls.__mro__ for member in vars(base).values())
    return in_editor() and any(isinstance(m, Export) and m.suggestions for m in members)


def _row(described: Any) -> Row:
    return row(*(described.get(key, default) for key, default in _ROW.items()))


def _listed(instance: Any) -> list[Row]:
    return [_row(described) for described in instance._get_property_list() or ()]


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
