"""What a node's author writes: `Node`, `@exposed`, `export` and `signal`."""

from collections.abc import Callable, Generator, Sequence
from copy import deepcopy
from functools import cached_property
from typing import Any, ClassVar, Self, TypeVar, overload

from fairway.binding._objects import GodotObject
from fairway.binding._signals import Outbox
from fairway.binding._style import PlainStyle
from godot._declare import MISSING, Errors, Export, SignalDeclaration, hint_for
from godot._registry import declare
from godot._types import HINT_SUGGESTION, Hint, Type
from godot._values import value_class

_T = TypeVar("_T")
_N = TypeVar("_N", bound="type[Node]")


class Node:
    """The base of a Python node. Godot makes the instances; `self.godot` is the engine's side."""

    godot: GodotObject
    _outbox: Outbox
    _godot_name: ClassVar[str] = "Node"
    _engine_class: ClassVar[str] = "Node"

    def _property_changed(self, name: str) -> None:
        """Called after an exported property is set."""

    def _engine_object(self) -> Any:
        return self.godot._engine_object()


@overload
def exposed(cls: _N, /) -> _N: ...
@overload
def exposed(*, tool: bool = ..., plain_errors: Errors = ...) -> Callable[[_N], _N]: ...
def exposed(cls: Any = None, /, *, tool: bool = False, plain_errors: Errors | None = None) -> Any:
    """Make a class an engine class, with its public methods, typed by their annotations.

    `tool` runs `_ready` and the like in the editor too. An exception of the type `plain_errors`,
    which may be a tuple of types, is the caller's mistake, and is logged without a traceback.
    """

    def mark(node_class: type[Node]) -> type[Node]:
        if not issubclass(node_class, Node):
            raise TypeError(f"@exposed needs {node_class.__name__} to derive from Node")
        declare(node_class, PlainStyle(), tool, plain_errors or ())
        return node_class

    return mark(cls) if cls else mark


class Property(Export):
    check: Callable[[Any], Any] | None = None

    @cached_property
    def type(self) -> Type:
        return PlainStyle().type_of(self.annotation())

    def default(self) -> Any:
        return deepcopy(self._default)

    def __get__(self, node: object, owner: Any = None) -> Any:
        if node is None:
            return self
        if self.name not in vars(node):
            vars(node)[self.name] = self.default()
        return vars(node)[self.name]

    def __set__(self, node: Node, value: Any) -> None:
        vars(node)[self.name] = self.check(value) if self.check else value
        node._property_changed(self.name)


def export(
    default: _T,
    *,
    doc: str = "",
    group: str = "",
    range: tuple[float, float] | None = None,
    choices: Sequence[str] = (),
    suggestions: Callable[[Any], Sequence[str]] | None = None,
    file: str = "",
    check: Callable[[_T], _T] | None = None,
) -> _T:
    """A property, typed by its annotation or else its default.

    `range`, `choices`, `suggestions` (given the node) and `file` (a filter such as `*.toml`) shape
    the inspector's field. `check` returns the value to keep, or raises to refuse it.
    """

    def hint(kind: Type) -> Hint:
        if suggestions and not (range or choices):
            return HINT_SUGGESTION, ""
        return hint_for(kind, range, choices, file)

    declared: Any = Property(MISSING, default, doc, group, hint)
    declared.suggestions, declared.check = suggestions, check
    return declared  # type: ignore[no-any-return]  # reads as a `_T` on an instance


class BoundSignal:
    def __init__(self, declared: "signal", node: Node) -> None:
        self._declared, self._node = declared, node

    def emit(self, *arguments: object) -> None:
        """Send the signal, as soon as the current method has returned to Godot."""
        declared = self._declared
        if len(arguments) != len(declared.arguments):
            raise TypeError(f"the signal {declared.name} takes ({', '.join(declared.arguments)})")
        self._node._outbox.post(declared.name, arguments)

    def connect(self, handler: Callable[..., object], flags: int = 0) -> None:
        self._signal().connect(handler, flags)

    def disconnect(self, handler: Callable[..., object]) -> None:
        self._signal().disconnect(handler)

    def __await__(self) -> Generator[Any, Any, Any]:
        return (yield self._signal())

    def _signal(self) -> Any:
        return value_class("Signal")(self._node, self._declared.name)


class signal(SignalDeclaration):
    """A signal, with its arguments' names and types: `signal("Help text.", level=int)`."""

    @overload
    def __get__(self, node: None, owner: type) -> Self: ...
    @overload
    def __get__(self, node: Node, owner: type) -> BoundSignal: ...
    def __get__(self, node: Node | None, owner: type) -> Self | BoundSignal:
        return self if node is None else BoundSignal(self, node)
