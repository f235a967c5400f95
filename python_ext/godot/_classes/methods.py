"""A Python function as the engine calls it. The compiled `Entry` handles the plain cases itself."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from types import FunctionType, MethodType
from typing import Any

from godot._classes.annotations import annotations_of
from godot._classes.types import VARIANT, VOID, Type, type_of
from godot._engine.native import ConversionError


@dataclass(frozen=True)
class Method:
    name: str
    arguments: dict[str, Type]
    returns: Type
    # Called with the receiver, unless static. Without one, the receiver's method of that name is.
    function: Callable[..., Any] | None = None
    defaults: tuple[Any, ...] = ()
    rest: Type | None = None  # of `*arguments`
    is_static: bool = False
    is_virtual: bool = False
    main_thread_only: bool = False
    shown_as: str = ""
    doc: str = ""

    def entry_fields(self) -> tuple[object, ...]:
        types = self.arguments.values()
        return (
            self,
            self.name,
            self.function,
            bytes(each.kind for each in types),
            self.returns.kind,
            not all(each.arrives_right for each in types),
            not self.returns.leaves_right,
            self.main_thread_only,
            self.is_static,
            self.is_virtual,
        )

    def call(self, receiver: object, *given: object) -> object:
        names = list(self.arguments)
        if len(given) < len(names) - len(self.defaults) or (given[len(names) :] and not self.rest):
            raise ConversionError(f"takes ({', '.join(names)}), not {len(given)} arguments")
        expected = zip(self.arguments.items(), given, strict=False)
        accepted = [kind.accept(value, name) for (name, kind), value in expected]
        if self.rest:
            accepted += [self.rest.accept(value, "an argument") for value in given[len(names) :]]
        if self.function is None:
            return own_method(receiver, self.name)(*accepted)
        return self.function(*accepted) if self.is_static else self.function(receiver, *accepted)

    def result(self, value: object) -> object:
        return None if self.returns is VOID else self.returns.give(value, "the result")

    def label(self, receiver: object) -> str:
        member = self.shown_as or f"{self.name}()"
        return member if receiver is None else f"{type(receiver).__name__}.{member}"


def own_method(receiver: object, name: str) -> Any:
    """Python's, and not a script's override of it, which may be the caller."""
    found = getattr(type(receiver), name)
    if type(found) is FunctionType:
        return MethodType(found, receiver)
    return getattr(receiver, name)


def signature_of(function: Callable[..., Any], takes_self: bool) -> dict[str, Any] | None:
    """The `Method` fields that a function's signature gives; None if Godot could never call it."""
    hints = annotations_of(function)
    parameters = list(inspect.signature(function, **_UNEVALUATED).parameters.values())[takes_self:]
    if any(p.kind == p.KEYWORD_ONLY and p.default is p.empty for p in parameters):
        return None
    placed = [p for p in parameters if p.kind in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD)]
    rest = [type_of(hints.get(p.name, Any)) for p in parameters if p.kind == p.VAR_POSITIONAL]
    types = {p.name: type_of(hints.get(p.name, Any)) for p in placed}
    # GDScript awaits a Signal in place of a result that is not ready.
    waits = inspect.iscoroutinefunction(function)
    return {
        "arguments": {name: VARIANT if kind is VOID else kind for name, kind in types.items()},
        "returns": type_of(Any if waits else hints.get("return", Any)).as_result(),
        "defaults": tuple(p.default for p in placed if p.default is not p.empty),
        "rest": rest[0] if rest else None,
        "doc": function.__doc__ or "",
    }


_UNEVALUATED: dict[str, Any] = {"annotation_format": 3}  # annotationlib.Format.FORWARDREF
