"""What an exposed class shows the engine, worked out before anything is registered."""

import inspect
from contextlib import suppress
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Any

from godot._classes.annotations import annotations_of
from godot._classes.exports import Export
from godot._classes.guard import entered, guard_method
from godot._classes.methods import Method, signature_of
from godot._classes.signals import signal
from godot._classes.specials import SPECIAL_NAMES, specials_of
from godot._classes.types import (
    SIMPLE,
    VARIANT,
    VOID,
    BuiltIn,
    Instance,
    Row,
    Scalar,
    Type,
    type_of,
)
from godot._engine import description
from godot._engine.classes import class_named, does_nothing, in_editor
from godot._engine.description import Function
from godot._engine.kinds import NAMES, OBJECT, kind_of
from godot._engine.native import native
from godot._engine.start_up import TooEarly

_ALWAYS_RUN = "_get_configuration_warnings"


@dataclass(frozen=True)
class Declaration:
    cls: Any
    tool: bool

    @property
    def name(self) -> str:
        return str(self.cls.__name__)

    @property
    def parent(self) -> Any:
        """The nearest class that Godot knows."""
        return next(base for base in self.cls.__mro__[1:] if "_godot_name" in vars(base))

    @property
    def parent_name(self) -> str:
        return str(self.parent._godot_name)


@dataclass(frozen=True)
class Property:
    row: Row
    getter: Method
    setter: Method | None
    export: Export | None


class Members:
    def __init__(self, declaration: Declaration) -> None:
        self.declaration = declaration
        cls = declaration.cls
        if cls._engine_class not in description.CLASSES:
            raise TypeError(f"{cls._engine_class} is not the engine's own, so it cannot be a base")
        if not description.engine_class(cls._engine_class).instantiable:
            raise TypeError(f"{cls._engine_class} is abstract; derive from one of its subclasses")
        self._engine_virtuals = description.virtuals_of(cls._engine_class)
        active = declaration.tool or not in_editor()
        self.virtuals = {
            name: self._virtual(function)
            for name, function in self._engine_virtuals.items()
            if self._defines(name) and (active or name == _ALWAYS_RUN)
        }
        heard = {name for name in SPECIAL_NAMES if active and self._defines(name)}
        self.specials = specials_of(cls, heard, self.virtuals)
        self.methods: list[Method] = []
        self.properties: list[Property] = []
        self.signals: dict[str, tuple[signal, dict[str, Type]]] = {}
        for name in _own_names(cls, declaration.parent):
            self._add(name, inspect.getattr_static(cls, name))

    def _defines(self, name: str) -> bool:
        found = getattr(self.declaration.cls, name, None)
        return callable(found) and found is not does_nothing

    def _add(self, name: str, member: object) -> None:
        inherited = inspect.getattr_static(self.declaration.parent, name, None)
        if isinstance(member, Export | signal):
            if not isinstance(inherited, Export | signal):
                self._declare(name, member, inherited)
        elif isinstance(member, property):
            if not (name.startswith("_") or inherited):
                kind = type_of(annotations_of(member.fget).get("return", Any))
                self._add_property(name, kind, kind.row(name, usage=0), bool(member.fset), None)
        elif name not in self._engine_virtuals and name not in SPECIAL_NAMES:
            self._add_method(name, member)

    def _declare(self, name: str, member: Export | signal, inherited: object) -> None:
        if inherited is not None and not isinstance(inherited, native.Method):
            parent = self.declaration.parent.__name__
            if isinstance(inherited, native.Property) or hasattr(inherited, "name"):
                raise TypeError(f"{parent} already has a member named {name}; choose another")
        if isinstance(member, Export):
            kind = member.type
            with suppress(TooEarly):
                member.default()  # raises if it does not fit the type
            self._add_property(name, kind, kind.row(name, member.hint(kind)), True, member)
        else:
            types = {key: type_of(hint) for key, hint in member.arguments.items()}
            self.signals[name] = member, types

    def _add_property(
        self, name: str, kind: Type, row: Row, settable: bool, export: Export | None
    ) -> None:
        """Scenes load on worker threads, so the accessors work from any."""
        getter = Method(f"@{name}_getter", {}, kind, attrgetter(name), shown_as=name)

        def store(instance: object, value: object) -> None:
            setattr(instance, name, value)

        function = entered(store) if self.declaration.cls._guarded else store
        setter = Method(f"@{name}_setter", {name: kind}, VOID, function, shown_as=name)
        self.properties.append(Property(row, getter, setter if settable else None, export))

    def _add_method(self, name: str, member: Any) -> None:
        is_static = isinstance(member, staticmethod | classmethod)
        function = member.__func__ if is_static else member
        is_function = callable(function) and inspect.isfunction(inspect.unwrap(function))
        # Private ones too, since a scene connects its signals to `_on_pressed` and the like.
        is_hidden = "__" in name or (self.declaration.cls._guarded and name.startswith("_"))
        if is_hidden or not is_function:
            return
        try:
            takes_self = not isinstance(member, staticmethod)
            fields = signature_of(function, takes_self)
        except TypeError:
            if inspect.isfunction(member) and name in vars(self.declaration.cls):
                raise
            return  # a base's or a static helper, with types that are for Python alone
        if fields is None:
            return
        if is_static:
            label = f"{self.declaration.name}.{name}()"
            fields |= {"function": getattr(self.declaration.cls, name), "shown_as": label}
        self.methods.append(self._with_guard(Method(name, **fields, is_static=is_static)))
        if self.declaration.cls._guarded and not is_static:
            guard_method(self.declaration.cls, name)

    def _with_guard(self, method: Method) -> Method:
        def by_name(receiver: object, *arguments: object) -> object:
            return getattr(receiver, method.name)(*arguments)

        if not self.declaration.cls._guarded:
            return method
        return replace(method, function=entered(method.function or by_name), main_thread_only=True)

    def _virtual(self, function: Function) -> Method:
        """The engine passes bare values of the described kinds, whatever the annotations say."""
        name, _, _, _, result, arguments = function
        types = {label: Type(kind_of(kind)) for label, kind, _ in arguments}
        return self._with_guard(Method(name, types, _result_type(result), is_virtual=True))

    def shape(self) -> object:
        """All that ClassDB keeps. While it is the same, a reload need not register again."""
        return (
            self.declaration.parent_name,
            [(m.name, rows_of(m), defaults_of(m), m.is_static, bool(m.rest)) for m in self.methods],
            [
                (p.row, bool(p.setter), p.export and (p.export.group, repr(p.export.default())))
                for p in self.properties
            ],
            [(name, signal_rows(types)) for name, (_, types) in self.signals.items()],
        )


def _own_names(cls: type, parent: type) -> list[str]:
    """Its own members, and those of bases that are not exposed."""
    own = [base for base in reversed(cls.__mro__) if base not in parent.__mro__]
    return list(dict.fromkeys(name for base in own for name in vars(base)))


class _Returned(Type):
    """A virtual method's result. None gives the empty value, as not overriding does."""

    def __init__(self, inner: Type) -> None:
        super().__init__(inner.kind, inner.name)
        self._inner = inner

    def give(self, value: Any, role: str) -> Any:
        return self._inner.zero() if value is None else self._inner.give(value, role)


def _result_type(described: str) -> Type:
    kind = kind_of(described)
    if kind <= VARIANT.kind:
        return VOID if kind == VOID.kind else VARIANT
    if kind == OBJECT:
        return Instance(class_named(described))
    simple = [each for each in SIMPLE.values() if each.kind == kind]
    is_scalar = simple and type(simple[0]) is Scalar
    return _Returned(simple[0] if is_scalar else BuiltIn(NAMES[kind]))


def rows_of(method: Method) -> list[Row]:
    """The result's, then the arguments'. An argument takes any array whose items fit."""
    arguments = (kind.row(name) for name, kind in method.arguments.items())
    return [method.returns.row("", method.returns.script_hint()), *arguments]


def signal_rows(types: dict[str, Type]) -> list[Row]:
    return [kind.row(name) for name, kind in types.items()]


def defaults_of(method: Method) -> list[object]:
    """For show: Python fills in the defaults itself."""
    return [_shown(default) for default in method.defaults]


def _shown(default: object) -> object:
    try:
        return None if callable(default) else native.crossed(default)
    except TypeError:
        return None
