"""What a node's author writes: `Node`, `@exposed`, `export` and `signal`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Self, TypeVar, overload

from fairway.binding._api import Pointer
from fairway.binding._objects import GodotObject
from fairway.binding._signals import Outbox

_T = TypeVar("_T")
_N = TypeVar("_N", bound="type[Node]")
_Errors = type[Exception] | tuple[type[Exception], ...]


class Node:
    """The base of a Python node. Godot makes the instances; `self.godot` is the engine's side."""

    godot: GodotObject
    _outbox: Outbox
    _engine_class: ClassVar[str] = "Node"
    _runs_in_editor: ClassVar[bool] = False
    _plain_errors: ClassVar[tuple[type[Exception], ...]] = ()

    def _property_changed(self, name: str) -> None:
        """Called after an exported property is set."""

    def _as_variant(self) -> Pointer:
        return self.godot._as_variant()


# In order of definition, so that a parent is registered before its children.
exposed_classes: list[type[Node]] = []


@overload
def exposed(cls: _N, /) -> _N: ...
@overload
def exposed(*, tool: bool = ..., plain_errors: _Errors = ...) -> Callable[[_N], _N]: ...
def exposed(cls: Any = None, /, *, tool: bool = False, plain_errors: _Errors | None = None) -> Any:
    """Make a class an engine class, with its public methods, typed by their annotations.

    `tool` runs `_ready` and the like in the editor too. An exception of the type `plain_errors`,
    which may be a tuple of types, is the caller's mistake, and is logged without a traceback.
    """

    def mark(node_class: type[Node]) -> type[Node]:
        if not issubclass(node_class, Node):
            raise TypeError(f"@exposed needs {node_class.__name__} to derive from Node")
        node_class._runs_in_editor = tool
        if plain_errors:
            several = isinstance(plain_errors, tuple)
            node_class._plain_errors = plain_errors if several else (plain_errors,)  # type: ignore[assignment]
        exposed_classes.append(node_class)
        return node_class

    return mark(cls) if cls else mark


@dataclass
class Property:
    default: Any
    doc: str
    group: str
    range: tuple[float, float] | None
    choices: Sequence[str]
    suggestions: Callable[[Any], Sequence[str]] | None
    file: str
    check: Callable[[Any], Any] | None
    name: str = ""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, node: Node | None, owner: type) -> Any:
        if node is None:
            return self
        if self.name not in vars(node):
            mutable = isinstance(self.default, dict | list)
            vars(node)[self.name] = self.default.copy() if mutable else self.default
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
    declared: Any = Property(default, doc, group, range, choices, suggestions, file, check)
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


class signal:
    """A signal, with its arguments' names and types: `signal("Help text.", level=int)`."""

    def __init__(self, doc: str = "", /, **arguments: Any) -> None:
        self.doc, self.arguments, self.name = doc, arguments, ""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, node: None, owner: type) -> Self: ...
    @overload
    def __get__(self, node: Node, owner: type) -> BoundSignal: ...
    def __get__(self, node: Node | None, owner: type) -> Self | BoundSignal:
        return self if node is None else BoundSignal(self, node)
