"""What a class's author writes: `@exposed`, `export` and `signal`."""

import re
from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import cached_property
from typing import Any, TypeVar, get_origin, overload

from godot import _types
from godot._kinds import ARRAY, INT
from godot._methods import annotations_of
from godot._object import ObjectBase
from godot._types import Hint, Type
from godot._values import value_class

_C = TypeVar("_C", bound=type)
Errors = type[Exception] | tuple[type[Exception], ...]
MISSING: Any = object()


@overload
def exposed(cls: _C, /) -> _C: ...
@overload
def exposed(*, tool: bool = ..., plain_errors: Errors = ...) -> Callable[[_C], _C]: ...
def exposed(cls: Any = None, /, *, tool: bool = False, plain_errors: Errors = ()) -> Any:
    """Make a class an engine class of the same name, with its methods, exports and signals.

    `tool` runs `_ready` and the like in the editor too. An exception in `plain_errors` is the
    caller's mistake, and is logged without a traceback.
    """
    from godot._members import Style
    from godot._registry import declare

    def mark(marked: _C) -> _C:
        if not (isinstance(marked, type) and issubclass(marked, ObjectBase)):
            raise TypeError(f"@exposed needs {marked!r} to derive from one of Godot's classes")
        declare(marked, Style(), tool, plain_errors)
        return marked

    return mark(cls) if cls else mark


class Export:
    """A stored property. The value lives in the instance's own attributes."""

    name = ""
    suggestions: Callable[[Any], Sequence[str]] | None = None

    def __init__(
        self, annotation: Any, default: Any, doc: str, group: str, hint: Callable[[Type], Hint]
    ) -> None:
        self.doc, self.group, self.hint = doc, group, hint
        self._annotation, self._default = annotation, default

    def __set_name__(self, owner: type, name: str) -> None:
        self._owner, self.name = owner, name

    def annotation(self) -> Any:
        if self._annotation is not MISSING:
            return self._annotation
        for base in self._owner.__mro__:
            if self.name in (hints := annotations_of(base)):
                return hints[self.name]
        if self._default is MISSING:
            raise TypeError(f"{self.name} needs a type, as in `{self.name}: int = export()`")
        return Any if self._default is None else type(self._default)

    @cached_property
    def type(self) -> Type:
        return _types.type_of(self.annotation())

    def default(self) -> Any:
        """A copy, so that no two instances share a list."""
        if self._default is MISSING:
            return self.type.zero()
        return self.type.accept(deepcopy(self._default), f"the default of {self.name}")

    def __get__(self, instance: object, owner: Any = None) -> Any:
        if instance is None:
            return self
        return vars(instance).setdefault(self.name, self.default())

    def __call__(self, accessors: property) -> "Export":
        """As a decorator, above `@property`."""
        return _ExportedProperty(self, accessors)


class _ExportedProperty(Export):
    def __init__(self, plain: Export, accessors: property) -> None:
        vars(self).update(vars(plain))
        self._accessors = accessors
        self.doc = self.doc or accessors.__doc__ or ""

    def annotation(self) -> Any:
        if self._annotation is not MISSING:
            return self._annotation
        return annotations_of(self._accessors.fget).get("return") or super().annotation()

    def setter(self, function: Callable[[Any, Any], None]) -> Export:
        return _ExportedProperty(self, self._accessors.setter(function))

    def __get__(self, instance: object, owner: Any = None) -> Any:
        return self if instance is None else self._accessors.__get__(instance)

    def __set__(self, instance: object, value: object) -> None:
        self._accessors.__set__(instance, value)


def export(
    type: Any = MISSING,
    default: Any = MISSING,
    *,
    doc: str = "",
    group: str = "",
    range: tuple[float, float] | tuple[float, float, float] | None = None,
    choices: Sequence[str] = (),
    file: str = "",
    multiline: bool = False,
    hint: int = 0,
    hint_string: str = "",
) -> Any:
    """A property that the inspector shows and scenes save.

    `export(int, default=3)`, `count: int = export(default=3)` and `export(3)` are the same. Without
    a default it starts as its type's empty value. `range` is (low, high) or (low, high, step), and
    `file` a filter such as `*.json`. `hint` and `hint_string` are the engine's own.
    """
    if default is MISSING and not _is_annotation(type):
        type, default = MISSING, type
    chosen = (hint, hint_string) if hint else (_types.HINT_MULTILINE, "") if multiline else None
    return Export(type, default, doc, group, lambda t: chosen or hint_for(t, range, choices, file))


def _is_annotation(value: object) -> bool:
    return isinstance(value, type) or get_origin(value) is not None


def hint_for(kind: Type, span: Sequence[float] | None, choices: Sequence[str], file: str) -> Hint:
    """How the inspector shows a property."""
    if span:
        step = span[2:] or [1 if kind.kind == INT else 0.001]
        hint = _types.HINT_RANGE, ",".join(map(str, [*span[:2], *step]))
    elif choices:
        hint = _types.HINT_ENUM, ",".join(choices)
    elif file:
        hint = _types.HINT_FILE_PATH, file
    else:
        return kind.inspector_hint()
    if kind.kind == ARRAY and (elements := kind.inspector_hint()[1]):
        return _types.HINT_ELEMENTS, _types.element_hint(re.split("[/:]", elements)[0], hint)
    return hint


class SignalDeclaration:
    def __init__(self, doc: str = "", /, **arguments: Any) -> None:
        self.doc, self.arguments, self.name = doc, arguments, ""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name


class signal(SignalDeclaration):
    """A signal, with its arguments' names and types: `signal("Help text.", level=int)`."""

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        return self if instance is None else value_class("Signal")(instance, self.name)
