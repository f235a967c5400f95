"""`export`: a property that the inspector shows and scenes save."""

import re
from collections.abc import Callable, Sequence
from copy import copy, deepcopy
from functools import cached_property
from typing import Any, get_origin

from godot._classes import types
from godot._classes.annotations import annotations_of
from godot._classes.loans import Stored, catch_up
from godot._classes.types import Hint, Type
from godot._engine.kinds import ARRAY, INT

_MISSING: Any = object()


class Export(Stored):
    """A stored property. The value lives in the instance's own attributes."""

    suggestions: Callable[[Any], Sequence[str]] | None = None

    def __init__(
        self, annotation: Any, default: Any, doc: str, group: str, hint: Callable[[Type], Hint]
    ) -> None:
        self.doc, self.group, self.hint = doc, group, hint
        self._annotation, self._default = annotation, default

    def __set_name__(self, owner: type, name: str) -> None:
        self.owner, self.name = owner, name

    def annotation(self) -> Any:
        if self._annotation is not _MISSING:
            return self._annotation
        for base in self.owner.__mro__:
            if self.name in (hints := annotations_of(base, self.name.__eq__)):
                return hints[self.name]
        if self._default is _MISSING:
            raise TypeError(f"{self.name} needs a type, as in `{self.name}: int = export()`")
        return Any if self._default is None else type(self._default)

    @cached_property
    def type(self) -> Type:
        return types.type_of(self.annotation())

    @property
    def has_default(self) -> bool:
        return self._default is not _MISSING

    def with_default(self, default: object) -> "Export":
        changed = copy(self)
        changed.type, changed._default = self.type, default
        return changed

    def default(self) -> Any:
        """A copy, so that no two instances share a list."""
        if self._default is _MISSING:
            return self.type.zero()
        return self.type.accept(deepcopy(self._default), f"the default of {self.name}")

    def __get__(self, instance: object, owner: Any = None) -> Any:
        return self if instance is None else self.value_of(instance)

    def __call__(self, accessors: property) -> "Export":
        """As a decorator, above `@property`."""
        return ExportedProperty(self, accessors)


class _WatchedExport(Export):
    """A class apart, since a `__set__` makes every read slower."""

    check: Callable[[Any], Any] | None = None
    on_change: Callable[[Any], object] | None = None

    def __get__(self, instance: object, owner: Any = None) -> Any:
        values = {} if instance is None else vars(instance)
        return values[self.name] if self.name in values else super().__get__(instance)

    def __set__(self, instance: object, value: object) -> None:
        vars(instance)[self.name] = self.check(value) if self.check else value
        if self.on_change:
            self.on_change(instance)


class ExportedProperty(Export):
    def __init__(self, plain: Export, accessors: property) -> None:
        vars(self).update(vars(plain))
        self.accessors = accessors
        self.doc = self.doc or accessors.__doc__ or ""

    def annotation(self) -> Any:
        if self._annotation is not _MISSING:
            return self._annotation
        return annotations_of(self.accessors.fget).get("return") or super().annotation()

    def setter(self, function: Callable[[Any, Any], None]) -> Export:
        return ExportedProperty(self, self.accessors.setter(function))

    def __get__(self, instance: object, owner: Any = None) -> Any:
        if instance is None:
            return self
        catch_up(instance)
        return self.accessors.__get__(instance)

    def __set__(self, instance: object, value: object) -> None:
        self.accessors.__set__(instance, value)


def export(
    type: Any = _MISSING,
    default: Any = _MISSING,
    *,
    doc: str = "",
    group: str = "",
    range: tuple[float, float] | tuple[float, float, float] | None = None,
    choices: Sequence[str] = (),
    suggestions: Callable[[Any], Sequence[str]] | None = None,
    file: str = "",
    multiline: bool = False,
    hint: int = 0,
    hint_string: str = "",
    check: Callable[[Any], Any] | None = None,
    on_change: Callable[[Any], object] | None = None,
) -> Any:
    """A property that the inspector shows and scenes save.

    `export(int, default=3)`, `count: int = export(default=3)` and `export(3)` are the same. Without
    a default it starts as its type's empty value. `range` is (low, high) or (low, high, step), and
    `file` a filter such as `*.json`. `hint` and `hint_string` are the engine's own.

    `check` returns the value to keep, or raises to refuse it. `on_change` and `suggestions` are
    given the object; the second returns the texts that the inspector offers.
    """
    if default is _MISSING and not _is_annotation(type):
        type, default = _MISSING, type
    hint = hint or (types.HINT_SUGGESTION if suggestions else types.HINT_MULTILINE * multiline)

    def shown(kind: Type) -> Hint:
        return (hint, hint_string) if hint else _hint_for(kind, range, choices, file)

    made: Any = (_WatchedExport if check or on_change else Export)(type, default, doc, group, shown)
    made.suggestions, made.check, made.on_change = suggestions, check, on_change
    return made


def _is_annotation(value: object) -> bool:
    return isinstance(value, type) or get_origin(value) is not None


def _hint_for(kind: Type, span: Sequence[float] | None, choices: Sequence[str], file: str) -> Hint:
    """How the inspector shows a property."""
    if span:
        step = span[2:] or [1 if kind.kind == INT else 0.001]
        hint = types.HINT_RANGE, ",".join(map(str, [*span[:2], *step]))
    elif choices:
        hint = types.HINT_ENUM, ",".join(choices)
    elif file:
        hint = types.HINT_FILE_PATH, file
    else:
        return kind.inspector_hint()
    if kind.kind == ARRAY and (elements := kind.inspector_hint()[1]):
        return types.HINT_ELEMENTS, types.element_hint(re.split("[/:]", elements)[0], hint)
    return hint
