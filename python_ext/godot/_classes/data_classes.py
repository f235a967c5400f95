"""Makes an exposed class that is also a dataclass start with its exports' defaults."""

import inspect
from functools import wraps
from types import MethodType
from typing import Any

from godot._classes.loans import Stored
from godot._classes.signals import signal


def mend_dataclass(cls: Any) -> None:
    """`dataclass` takes `export(3)` itself for the field's default, and would assign it."""
    fields = getattr(cls, "__dataclass_fields__", {}).values()
    declared = {f.name: f.default for f in fields if isinstance(f.default, Stored | signal)}
    if not declared:
        return
    if slotted := declared.keys() & set(vars(cls).get("__slots__", ())):
        raise TypeError(f"slots=True would take away {min(slotted)}; leave that option out")
    for base in cls.__mro__:
        if "__dataclass_fields__" in vars(base) and inspect.isfunction(vars(base).get("__init__")):
            _fill_in_defaults(base)


def _fill_in_defaults(cls: Any) -> None:
    generated = cls.__init__
    if hasattr(generated, "_fills_in_defaults"):
        return
    unevaluated: dict[str, Any] = {"annotation_format": 3}
    is_described = "__signature__" in vars(
        cls
    )  # as pydantic's are, whose `__init__` takes anything
    signature = inspect.signature(
        cls if is_described else MethodType(generated, cls), **unevaluated
    )
    declared = [
        (place, each)
        for place, each in enumerate(signature.parameters.values())
        if isinstance(each.default, Stored | signal)
    ]

    @wraps(generated)
    def __init__(self: object, *arguments: object, **keywords: object) -> None:
        for place, each in declared:
            if place >= len(arguments) and each.name not in keywords:
                keywords[each.name] = getattr(self, each.name)
        generated(self, *arguments, **keywords)

    vars(__init__)["_fills_in_defaults"] = True
    cls.__init__ = __init__
