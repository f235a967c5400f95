"""Makes an exposed class's vectors and colours values from the start, before any is assigned."""

from typing import Any

from godot._classes.loans import Stored
from godot._classes.types import Row
from godot._engine.copies import BY_VALUE, hold_by_value, written_in
from godot._engine.kinds import NIL
from godot._engine.native import native

_MAY_BE_ONE = (NIL, *BY_VALUE)


def hold_values_apart(cls: type, parent: type, properties: list[Row]) -> None:
    kinds = {"".join(name): kind for kind, name, *_ in properties}
    names = {name for name, kind in kinds.items() if kind in _MAY_BE_ONE}
    # Its other members, and those that it declares afresh.
    for base in set(cls.__mro__) - set(parent.__mro__):
        names.update(n for n, m in written_in(base).items() if n not in kinds and _may_give_one(m))
    for name in names if cls.__dictoffset__ else ():
        hold_by_value(cls, name)


def _may_give_one(member: Any) -> bool:
    if issubclass(type(member), native.Value):  # not isinstance(), which would load a stand-in
        return member._kind in BY_VALUE
    if issubclass(type(member), Stored):
        return hasattr(member, "type") and member.type.kind in _MAY_BE_ONE
    return type(member) is property
