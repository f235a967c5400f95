"""What an exposed class shows the engine, worked out before anything is registered."""

import inspect
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from types import FunctionType
from typing import Any

from godot._classes import constants
from godot._classes.accessors import accessors_of
from godot._classes.annotations import annotations_of
from godot._classes.attributes import attributes_of, give_defaults, is_hidden, python_bases
from godot._classes.by_value import hold_values_apart
from godot._classes.data_classes import mend_dataclass
from godot._classes.exports import Export, ExportedProperty
from godot._classes.guard import entered, guard_method
from godot._classes.methods import Method, own_method, signature_of
from godot._classes.rpcs import rpcs_of
from godot._classes.signals import signal
from godot._classes.specials import SPECIAL_NAMES, hearers_of, specials_of
from godot._classes.types import (
    SIMPLE,
    USAGE_DEFAULT,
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
from godot._engine.classes import SignalAttribute, class_named, does_nothing, in_editor
from godot._engine.copies import written_as, written_in
from godot._engine.description import Function
from godot._engine.kinds import NAMES, OBJECT, kind_of
from godot._engine.native import native
from godot._engine.start_up import TooEarly

_ALWAYS_RUN = "_get_configuration_warnings"  # for the add-on's own nodes
_USAGE_VARIABLE = 4096  # PROPERTY_USAGE_SCRIPT_VARIABLE


@dataclass(frozen=True)
class Declaration:
    cls: Any
    tool: bool

    @property
    def name(self) -> str:
        return str(self.cls.__name__)

    @property
    def runs(self) -> bool:
        """Whether its code does, in this process."""
        return self.tool or not in_editor()

    @property
    def parent(self) -> Any:
        """The nearest class that Godot knows."""
        return next(base for base in self.cls.__mro__[1:] if "_godot_name" in vars(base))

    @property
    def parent_name(self) -> str:
        return str(self.parent._godot_name)

    def hides(self, method: str) -> bool:
        return is_hidden(self.cls, method)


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
        self.virtuals = {
            name: self._virtual(function)
            for name, function in self._engine_virtuals.items()
            if self._defines(name) and (declaration.runs or name == _ALWAYS_RUN)
        }
        mend_dataclass(cls)
        attributes = attributes_of(cls)
        give_defaults(cls, attributes)
        self.methods: list[Method] = []
        self.properties: list[Property] = []
        self.signals: dict[str, tuple[signal, dict[str, Type]]] = {}
        for name in _own_names(cls, declaration.parent):
            self._add(name, written_as(cls, name))
        self._add_attributes(attributes)
        inherited = constants.constants_of(cls, declaration.parent.__mro__)
        own = constants.constants_of(cls, set(cls.__mro__) - set(declaration.parent.__mro__))
        self._add_constants(own, inherited)
        self.rpcs = rpcs_of(cls)
        self.hearers = hearers_of(cls) if declaration.runs else []
        declared = {*attributes, *own, *inherited, *_declared_names(cls)}
        self.specials = specials_of(cls, declaration.runs, self.virtuals, declared)
        hold_values_apart(cls, declaration.parent, [each.row for each in self.properties])

    def _add_attributes(self, attributes: dict[str, Type]) -> None:
        inherited = attributes_of(self.declaration.parent)
        for name, kind in attributes.items():
            if name not in inherited:
                row = kind.row(name, kind.script_hint(), _USAGE_VARIABLE)
                self._add_property(name, kind, row, True, None)

    def _add_constants(self, own: dict[str, Any], inherited: dict[str, Any]) -> None:
        """One that is no integer becomes a property that cannot be set."""
        self.integers = constants.integers_of(own, inherited)
        self.constants = {
            name: constants.members_of(value) if constants.is_enum(value) else value
            for name, value in own.items()
        }
        in_class_db = {each.enum or each.name for each in self.integers}
        for name, value in self.constants.items():
            if name not in in_class_db and name not in inherited:
                kind = type_of(type(value)) if value is not None else VARIANT
                read = partial(_constant, name)
                getter = Method(f"@{name}_getter", {}, kind, read, shown_as=name)
                self.properties.append(Property(kind.row(name, usage=0), getter, None, None))

    def _defines(self, name: str) -> bool:
        found = getattr(self.declaration.cls, name, None)
        return callable(found) and found is not does_nothing

    def _add(self, name: str, member: object) -> None:
        inherited = written_as(self.declaration.parent, name, None)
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
            if isinstance(inherited, native.Property | SignalAttribute):
                raise TypeError(f"{parent} already has a member named {name}; choose another")
        if isinstance(member, Export):
            kind = member.type
            with suppress(TooEarly):
                member.default()  # raises if it does not fit the type
            row = kind.row(name, member.hint(kind), USAGE_DEFAULT | _USAGE_VARIABLE)
            self._add_property(name, kind, row, True, member)
        else:
            types = {key: type_of(hint) for key, hint in member.arguments.items()}
            self.signals[name] = member, types

    def _add_property(
        self, name: str, kind: Type, row: Row, settable: bool, export: Export | None
    ) -> None:
        cls = self.declaration.cls
        is_computed = isinstance(getattr(cls, name), property | ExportedProperty)
        getter, setter = accessors_of(
            cls,
            name,
            kind,
            shares=not (is_computed and cls._guarded),  # such a getter may show the class's state
            may_be_unknown=is_computed and not self.declaration.runs,
        )
        self.properties.append(Property(row, getter, setter if settable else None, export))

    def _add_method(self, name: str, member: Any) -> None:
        is_static = isinstance(member, staticmethod | classmethod)
        function = member.__func__ if is_static else member
        is_function = callable(function) and inspect.isfunction(inspect.unwrap(function))
        if self.declaration.hides(name) or not is_function:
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
        if self.declaration.cls._guarded and not (is_static or name.startswith("_")):
            guard_method(self.declaration.cls, name)

    def _with_guard(self, method: Method) -> Method:
        def by_name(receiver: object, *arguments: object) -> object:
            return own_method(receiver, method.name)(*arguments)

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
            self.integers,
        )


def _own_names(cls: type, parent: type) -> list[str]:
    """Its own members, and those of bases that are not exposed."""
    own = [base for base in reversed(cls.__mro__) if base not in parent.__mro__]
    return list(dict.fromkeys(name for base in own for name in written_in(base)))


def _declared_names(cls: type) -> list[str]:
    """Of its exports, signals, methods and settable properties, at every level."""
    return [
        name
        for base in python_bases(cls)
        for name, member in written_in(base).items()
        if issubclass(type(member), Export | signal | FunctionType)
        or (type(member) is property and member.fset and not name.startswith("_"))
    ]


def _constant(name: str, instance: object) -> object:
    value = getattr(instance, name)
    return constants.members_of(value) if constants.is_enum(value) else value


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
