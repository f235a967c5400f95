"""Godot's type for a Python annotation: how it is declared, and how a value is held to it."""

import operator
from collections.abc import Callable, Mapping, Sequence
from enum import Enum, Flag
from math import isfinite
from types import GenericAlias, NoneType, UnionType
from typing import Annotated, Any, Literal, NoReturn, Union, get_args, get_origin

from godot._engine.classes import class_named
from godot._engine.containers import ContainerBase, copied
from godot._engine.description import KINDS
from godot._engine.kinds import (
    ARRAY,
    BOOL,
    DICTIONARY,
    FLOAT,
    INT,
    NAMES,
    NIL,
    NO_RESULT,
    OBJECT,
    STRING,
)
from godot._engine.native import ConversionError, native
from godot._engine.objects import engine_object, is_freed
from godot._engine.text import StringName
from godot._engine.values import value_class

HINT_RANGE, HINT_ENUM, HINT_SUGGESTION, HINT_FLAGS, HINT_RESOURCE = 1, 2, 3, 6, 17
HINT_MULTILINE, HINT_ELEMENTS, HINT_ARRAY, HINT_NODE = 18, 23, 31, 34
HINT_DICTIONARY, HINT_FILE_PATH = 38, 44
USAGE_DEFAULT, _USAGE_NIL_IS_VARIANT = 6, 1 << 17
Hint = tuple[int, str]
Row = tuple[int, StringName, StringName, int, str, int]


def row(kind: int, name: str, class_name: str, hint: int, hint_text: str, usage: int) -> Row:
    """A property's description. The compiled module trusts it, so each field is coerced."""
    kind, hint, usage = map(int, (kind, hint, usage))
    if kind not in NAMES:
        raise ValueError(f"{kind} is not one of Godot's types")
    return kind, StringName(name), StringName(class_name), hint, "".join(hint_text), usage


class Type:
    """As it stands, a Variant. `accept` is for values from Godot, and `give` for those to it."""

    # Whether a value of the right kind needs no more conversion, coming in and going out.
    arrives_right = leaves_right = True

    def __init__(self, kind: int = NIL, name: str = "") -> None:
        self.kind = kind
        self.name = name or (NAMES[kind] if kind else "Variant")  # as GDScript spells it

    def accept(self, value: Any, role: str) -> Any:
        return value

    def give(self, value: Any, role: str) -> Any:
        return self.accept(value, role)

    def zero(self) -> Any:
        return None

    def as_result(self) -> "Type":
        return self

    def inspector_hint(self) -> Hint:
        return 0, ""

    def script_hint(self) -> Hint:
        return 0, ""

    def row(self, name: str, hint: Hint = (0, ""), usage: int = USAGE_DEFAULT) -> Row:
        usage |= _USAGE_NIL_IS_VARIANT if self.kind == NIL else 0
        return row(max(self.kind, NIL), name, self.class_name(), *hint, usage)

    def class_name(self) -> StringName:
        return StringName(self.name if self.kind == OBJECT else "")

    def refuse(self, value: object, role: str) -> NoReturn:
        raise ConversionError(f"{role} must be of type {self.name}, not {value!r:.60}")


class Scalar(Type):
    """Converted only where nothing is lost."""

    def __init__(self, kind: int, python: type) -> None:
        super().__init__(kind)
        self._python = python

    def accept(self, value: Any, role: str) -> Any:
        python = self._python
        if type(value) is python:
            return value
        if python in (bool, int, float):
            return self._number(value, role)
        if python is bytes and hasattr(type(value), "__buffer__"):
            return bytes(value)
        if python is not bytes and isinstance(value, str | value_class("NodePath")):
            return python(value if isinstance(value, str) else str(value))
        return self.refuse(value, role)

    def _number(self, value: Any, role: str) -> Any:
        number = value
        if type(value) not in (bool, int, float):
            if not (hasattr(type(value), "__float__") or hasattr(type(value), "__index__")):
                self.refuse(value, role)
            number = native.crossed(value)
        if type(number) in (int, self._python):
            return self._python(number)
        if type(number) is float and self.kind == INT and number.is_integer():
            return int(number)
        return self.refuse(value, role)

    def zero(self) -> Any:
        return self._python()


class BuiltIn(Type):
    def __init__(self, name: str) -> None:
        super().__init__(KINDS[name])

    def accept(self, value: Any, role: str) -> Any:
        wanted = value_class(self.name)
        try:
            return value if isinstance(value, wanted) else wanted(value)
        except TypeError:
            return self.refuse(value, role)

    def zero(self) -> Any:
        return value_class(self.name)()


class Instance(Type):
    """Of an engine class or an exposed one. Null and freed objects are None."""

    arrives_right = False

    def __init__(self, python: Any) -> None:
        super().__init__(OBJECT, python._godot_name)
        self._python = python

    def accept(self, value: Any, role: str) -> Any:
        found = engine_object(value)
        if value is None or (found is not None and is_freed(found)):
            return None
        if isinstance(found, self._python) or (found is not None and self._passes_for_one(found)):
            return found
        wanted = self._python.__name__
        raise ConversionError(f"{role} must be of type {wanted}, not {value!r:.60}")

    def _passes_for_one(self, found: Any) -> bool:
        """Its class may be another version of this one, or a script that does not load."""
        cls, wanted = type(found), self._python.__name__
        if self.name == wanted and found.is_class(wanted):
            return True
        is_alike = hasattr(cls, "_stands_in") or wanted in (base.__name__ for base in cls.__mro__)
        is_exposed = hasattr(self._python, "_declaration")
        return is_alike and is_exposed and found.is_class(self._python._engine_class)

    def inspector_hint(self) -> Hint:
        engine_class = class_named(self._python._engine_class)
        if issubclass(engine_class, class_named("Node")):
            return HINT_NODE, self.name
        is_resource = issubclass(engine_class, class_named("Resource"))
        return (HINT_RESOURCE, self.name) if is_resource else (0, "")


class Choice(Type):
    """An Enum of ints or of strs."""

    arrives_right = False

    def __init__(self, enum: type[Enum]) -> None:
        self._enum = enum
        self._stored = type_of(type(next(iter(enum)).value))
        super().__init__(self._stored.kind)

    def accept(self, value: Any, role: str) -> Any:
        if isinstance(value, self._enum):
            return value
        try:
            return self._enum(self._stored.accept(value, role))
        except ValueError:
            if self._enum.__module__ == "godot":  # the engine's own are open-ended
                return value
            message = f"{role} must be a member of {self._enum.__name__}, not {value!r}"
            raise ConversionError(message) from None

    def give(self, value: Any, role: str) -> Any:
        accepted = self.accept(value, role)
        return getattr(accepted, "value", accepted)

    def zero(self) -> Any:
        return self._enum(0) if issubclass(self._enum, Flag) else next(iter(self._enum))

    def inspector_hint(self) -> Hint:
        if self.kind != INT:
            return HINT_ENUM, ",".join(str(member.value) for member in self._enum)
        labels = (f"{m.name.replace('_', ' ').title()}:{m.value}" for m in self._enum)
        return HINT_FLAGS if issubclass(self._enum, Flag) else HINT_ENUM, ",".join(labels)


class Words(Scalar):
    """A Literal of strs."""

    def __init__(self, words: tuple[str, ...]) -> None:
        super().__init__(STRING, str)
        self._words = words

    def zero(self) -> Any:
        return self._words[0]

    def inspector_hint(self) -> Hint:
        return HINT_ENUM, ",".join(self._words)


class Container(Type):
    """An Array or a Dictionary, with `parts` the types of its items, or of its keys and items.

    With `python`, such as `list`, it arrives as a copy of that type; without, it is shared.
    """

    def __init__(self, kind: int, parts: Sequence[Type], python: type | None) -> None:
        super().__init__(kind)
        self.python, self._typed = python, any(part.kind for part in parts)
        self.parts = parts if self._typed else ()
        self.arrives_right, self.leaves_right = python is None, not self._typed

    def accept(self, value: Any, role: str) -> Any:
        self._check(value, role)
        if self.python is None:
            return value if isinstance(value, value_class(self.name)) else self.give(value, role)
        if self._typed:
            return self.python(self._each(value, _as_a_copy, role))
        return self.python(copied(value))

    def give(self, value: Any, role: str) -> Any:
        self._check(value, role)
        wanted = value_class(self.name)
        if isinstance(value, wanted) and (not self._typed or value.is_typed()):
            return value
        if not self._typed:
            return wanted(value)
        typed_as = [(p.kind, p.class_name(), None) for p in self.parts]
        items = self._each(value, operator.attrgetter("give"), role)
        return wanted(items, *(field for part in typed_as for field in part))

    def _check(self, value: object, role: str) -> None:
        wanted = Mapping if self.kind == DICTIONARY else Sequence
        if not isinstance(value, wanted) or isinstance(value, str):
            self.refuse(value, role)

    def _each(self, value: Any, way: Callable[[Type], Any], role: str) -> Any:
        key, item, role = way(self.parts[0]), way(self.parts[-1]), f"an item of {role}"
        if self.kind == ARRAY:
            return [item(each, role) for each in value]
        return {key(name, role): item(each, role) for name, each in value.items()}

    def zero(self) -> Any:
        return self.accept({} if self.kind == DICTIONARY else [], "")

    def as_result(self) -> Type:
        """GDScript cannot read a result's type if only one of its keys and items is typed."""
        is_whole = all(part.kind for part in self.parts)
        parts = [part.as_result() for part in self.parts] if is_whole else []
        return Container(self.kind, parts, self.python)

    def inspector_hint(self) -> Hint:
        parts = (element_hint(part.kind, part.inspector_hint()) for part in self.parts)
        return (HINT_ELEMENTS, ";".join(parts)) if self._typed else (0, "")

    def script_hint(self) -> Hint:
        hint = HINT_ARRAY if self.kind == ARRAY else HINT_DICTIONARY
        return (hint, ";".join(part.name for part in self.parts)) if self._typed else (0, "")


def _as_a_copy(part: Type) -> Callable[[Any, str], Any]:
    return part.accept if part.kind else lambda value, role: copied(value)


def element_hint(kind: int | str, hint: Hint) -> str:
    return f"{kind}/{hint[0]}:{hint[1]}" if hint[0] else f"{kind}:"


class Converted(Scalar):
    """Arrives as a built-in type, and is then turned into Python's own."""

    arrives_right = False


class _IntVariable(Scalar):
    """After `self.gold *= 1.5` Python holds a float, where GDScript would cut off the fraction."""

    def give(self, value: Any, role: str) -> Any:
        is_number = isinstance(value, float) and isfinite(value)
        return int(value) if is_number else super().give(value, role)


VARIANT, VOID = Type(), Type(NO_RESULT, "void")
# A Python type that crosses to Godot has one row here.
SIMPLE: dict[Any, Type] = {
    NoneType: VOID,
    None: VOID,
    bool: Scalar(BOOL, bool),
    int: Scalar(INT, int),
    float: Scalar(FLOAT, float),
    str: Scalar(STRING, str),
    StringName: Scalar(KINDS["StringName"], StringName),
    bytes: Converted(KINDS["PackedByteArray"], bytes),
    Callable: BuiltIn("Callable"),
}
_INT_VARIABLE = _IntVariable(INT, int)
_COPIED = {list: list, Sequence: list, tuple: tuple, dict: dict, Mapping: dict}


def as_variable(kind: Type) -> Type:
    """The type for an attribute or a list's item, which Python may have set to anything."""
    return _INT_VARIABLE if kind is SIMPLE[int] else kind


def _without_none(annotation: Any) -> Any:
    """`T` for `T | None`, which for an object is the same type."""
    if get_origin(annotation) not in (Union, UnionType):
        return annotation
    parts = [part for part in get_args(annotation) if part is not NoneType]
    return parts[0] if len(parts) == 1 and hasattr(parts[0], "_godot_name") else annotation


def type_of(annotation: Any) -> Type:
    """A Variant for whatever Godot has no closer type for."""
    annotation = _without_none(getattr(annotation, "__value__", annotation))
    origin, parts = get_origin(annotation) or annotation, get_args(annotation)
    if origin is Annotated:
        return type_of(parts[0])
    if origin is Literal and all(isinstance(word, str) for word in parts):
        return Words(parts)
    if not isinstance(origin, type | NoneType):
        return VARIANT
    if origin in SIMPLE:
        return SIMPLE[origin]
    if origin in _COPIED:
        python = _COPIED[origin]
        typed = parts if python is not tuple else parts[:1] if Ellipsis in parts else ()
        return Container(DICTIONARY if python is dict else ARRAY, [*map(type_of, typed)], python)
    return _class_type(origin, parts)


def crosses(annotation: Any) -> bool:
    """Whether Godot can hold what it describes, judged by the classes that it names."""
    annotation = getattr(annotation, "__value__", annotation)
    origin, parts = get_origin(annotation) or annotation, get_args(annotation)
    if origin in (Any, object, Literal, Callable, Ellipsis):
        return True
    if origin is Annotated:
        return crosses(parts[0])
    is_known = origin in (Union, UnionType) or type_of(annotation) is not VARIANT
    return is_known and all(map(crosses, parts))


def _class_type(origin: Any, parts: tuple[Any, ...]) -> Type:
    if hasattr(origin, "_godot_name"):
        return Instance(origin)
    if issubclass(origin, native.Value):
        if origin._kind in (ARRAY, DICTIONARY):
            return Container(origin._kind, [*map(type_of, parts)], None)
        return BuiltIn(NAMES[origin._kind])
    if issubclass(origin, Enum) and {type(member.value) for member in origin} in ({int}, {str}):
        return Choice(origin)
    if issubclass(origin, dict):  # a TypedDict
        return type_of(dict)
    return SIMPLE[str] if issubclass(origin, str) else VARIANT


class _Typed(GenericAlias):
    """`Array[int]`: an annotation, and when called an array that the engine holds to that type."""

    def __call__(self, *items: Any) -> Any:
        origin: Any = self.__origin__
        return type_of(self).give(origin(*items), "the items")


# Given here, since a container itself knows nothing of annotations.
ContainerBase.__class_getitem__ = classmethod(_Typed)  # type: ignore[attr-defined]
