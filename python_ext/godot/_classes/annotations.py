"""Reads annotations, which may name classes that are not imported or not yet defined."""

import inspect
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from types import SimpleNamespace
from typing import Any, get_type_hints
from weakref import WeakValueDictionary

from godot._engine.names import resolve

# The newest exposed class of each name, whether registered or not.
declared_classes: WeakValueDictionary[str, Any] = WeakValueDictionary()


def annotations_of(owner: Any, wanted: Callable[[str], bool] = bool) -> dict[str, Any]:
    """A function's or a class's own. One that names something missing at run time is left out."""
    library: Any = import_module("annotationlib")
    owner = inspect.unwrap(owner)
    module = sys.modules.get(owner.__module__)
    scope = getattr(owner, "__globals__", None) or (vars(module) if module else {})
    found = {}
    for name, hint in library.get_annotations(owner, format=library.Format.FORWARDREF).items():
        if not wanted(name):
            continue
        with suppress(AttributeError, TypeError):
            found[name] = hint if type(hint) is type else _evaluated(hint, owner, scope)
    return found


def _evaluated(hint: Any, owner: object, scope: dict[str, Any]) -> Any:
    """A class that is imported only for type checkers, as in a cycle, is found by its name."""
    holder: Any = SimpleNamespace(__annotations__={"hint": hint})
    missing: dict[str, Any] = {}
    if isinstance(owner, type):  # whose annotations may be `Final`, or name a class nested in it
        holder = type("Holder", (), vars(holder))
        missing |= {
            name: each for name, each in vars(owner).items() if issubclass(type(each), type)
        }
    while True:
        try:
            return get_type_hints(holder, scope, missing)["hint"]
        except NameError as error:
            if not error.name or error.name in missing:
                raise AttributeError(error) from None
            missing[error.name] = declared_classes.get(error.name) or resolve(error.name)
