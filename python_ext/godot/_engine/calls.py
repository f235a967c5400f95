"""The engine's functions as Python callables. Each is looked up on its first call."""

from collections.abc import Callable
from enum import IntEnum
from functools import cache
from keyword import iskeyword
from typing import Any, NoReturn

from godot._engine import description
from godot._engine.description import KINDS, Function
from godot._engine.enums import reader_of
from godot._engine.finding import FINDERS, node_of_class
from godot._engine.kinds import OBJECT, kind_of
from godot._engine.native import native

# A container's other methods may free or copy an object, or call a function.
_PLAIN_STORAGE = (
    *("size", "is_empty", "is_typed", "has", "get", "keys", "values", "front", "back"),
    *("append", "append_array", "insert", "push_back", "push_front"),
    *("pop_at", "pop_back", "pop_front"),
)

# Games read these every frame, and giving up the GIL would double their cost. On the main thread
# each only reads fields: it takes no lock, and logs no error.
_MOVING = ("get_position", "get_rotation", "get_scale", "get_transform", "get_velocity")
_READS_FIELDS = {
    "Node": ("get_name", "get_parent", "is_ancestor_of", "is_in_group", "is_inside_tree"),
    "CanvasItem": ("get_modulate", "is_visible"),
    **dict.fromkeys(("Node2D", "Node3D", "CharacterBody2D", "CharacterBody3D"), _MOVING),
}
_TRUTHS = {"true": True, "false": False}


class Form(IntEnum):
    BOUND = 1
    STATIC = 2
    NAMED = 3  # a built-in type's method
    OF_KIND = 4  # a built-in type's static method
    UTILITY = 5
    BY_NAME = 6  # of an object's script, or of a class that the description lacks


def python_name(name: str) -> str:
    return f"{name}_" if iskeyword(name) else name


def _any_object(name: str) -> Any:
    return native.Object


class Spec:
    """What a compiled `Method` needs to know, and its rarer cases.

    `class_named` gives the classes that its receiver and its arguments are held to.
    """

    __slots__ = ("_class_named", "_form", "_function", "_owner", "name")

    def __init__(
        self,
        form: Form,
        owner: str,
        function: Function,
        class_named: Callable[[str], Any] = _any_object,
    ) -> None:
        self._class_named = class_named
        self._form, self._owner, self._function, self.name = form, owner, function, function[0]

    def plan(self) -> tuple[object, ...]:
        name, signature_hash, _, vararg, result, arguments = self._function
        form, types = self._form, [kind for _, kind, _ in arguments]
        return (
            form,
            self._label(),
            self._receiver(),
            native.raw_name(self._owner),
            kind_of(self._owner),
            native.raw_name(name),
            signature_hash,
            bytes(map(kind_of, types)),
            tuple(self._class_named(t) if kind_of(t) == OBJECT else None for t in types),
            tuple(_bare_default(default) for _, _, default in arguments),
            sum(default is None for _, _, default in arguments),
            vararg,
            self._may_wait(),
            not vararg and self._suits_bare_values(result, types),
            reader_of(result),
            self._quiet_search(),
            kind_of(result),
        )

    def _quiet_search(self) -> Any:
        """`get_node` waits only to log that it found nothing, so this is tried first."""
        if self._owner != "Node" or self.name not in ("get_node", "get_node_or_null"):
            return None
        functions = description.engine_class("Node").methods
        quiet = next(each for each in functions if each[0] == "get_node_or_null")
        return native.Method(_QuietSearch(Form.BOUND, "Node", quiet, self._class_named))

    def _receiver(self) -> Any:
        if self._form == Form.NAMED:
            return native.Value
        return self._class_named(self._owner) if self._takes_self() else None

    def _suits_bare_values(self, result: str, types: list[str]) -> bool:
        """A bare RefCounted may or may not come with a reference, and a container comes slowly."""
        if any(each.endswith("*") for each in (result, *types)):
            return False
        if kind_of(result) == OBJECT:
            return _is_a_node(result)
        return kind_of(result) < KINDS["Dictionary"]

    def _may_wait(self) -> bool:
        """Such a call gives up the GIL. Arithmetic, text and plain storage never wait."""
        if self._form == Form.UTILITY:
            return any(word in self.name for word in ("print", "push", "str", "var", "convert"))
        if self._owner in ("Array", "Dictionary"):
            return self.name not in _PLAIN_STORAGE
        if self.name in _READS_FIELDS.get(self._owner, ()):
            return False
        return kind_of(self._owner) == OBJECT or self._owner in ("Callable", "Signal")

    def arranged(self, /, *given: object, **keywords: object) -> tuple[object, ...]:
        """The arguments in order, with the defaults that the keywords skip."""
        ordered = list(given)
        for name, _, default in self._function[5][len(given) - self._takes_self() :]:
            if not keywords:
                break
            if python_name(name) in keywords:
                ordered.append(keywords.pop(python_name(name)))
            elif default is None:
                raise TypeError(f"{self.signature()} got no {name}")
            else:
                ordered.append(utility("str_to_var")(default))
        if keywords:
            raise TypeError(f"{self.signature()} got an unexpected {', '.join(keywords)}")
        return tuple(ordered)

    def refuse(self, index: int, value: object) -> NoReturn:
        name, kind, _ = self._function[5][index]
        wanted = kind.replace("typedarray::", "Array of ").rpartition("::")[2]
        raise TypeError(f"{self._label()}(): {name} must be of type {wanted}, not {value!r:.60}")

    def miscounted(self, receiver: Any, given: tuple[Any, ...]) -> Any:
        """For more or fewer arguments than the engine's method takes."""
        if self._label() in FINDERS and len(given) == 2 and isinstance(given[1], type):
            return node_of_class(receiver, *given, is_needed=self.name == "get_node")
        raise TypeError(f"{self.signature()} cannot take {len(given)} arguments")

    def _takes_self(self) -> bool:
        return self._form in (Form.BOUND, Form.NAMED, Form.BY_NAME)

    def _label(self) -> str:
        owner = "" if self._form == Form.BY_NAME else self._owner
        return f"{owner}.{self.name}".removeprefix(".")

    def signature(self) -> str:
        arguments = (python_name(n) + (f"={d}" if d else "") for n, _, d in self._function[5])
        return f"{self._label()}({', '.join(arguments)})"


class _QuietSearch(Spec):
    __slots__ = ()

    def _may_wait(self) -> bool:
        return False

    def _quiet_search(self) -> None:
        return None


def _bare_default(text: str | None) -> object:
    """None leaves the default to the engine, by the slower way."""
    if text in _TRUTHS:
        return _TRUTHS[text]
    if text is None or not text.removeprefix("-").replace(".", "").isdigit():
        return None
    return float(text) if "." in text else int(text)


def _is_a_node(name: str) -> bool:
    while name in description.CLASSES and name != "Node":
        name = description.engine_class(name).parent
    return name == "Node"


def methods(
    owner: str,
    functions: tuple[Function, ...],
    *forms: Form,
    class_named: Callable[[str], Any] = _any_object,
) -> dict[str, Any]:
    """A class's namespace. `forms` are those of its ordinary and its static methods."""
    return {
        python_name(function[0]): (
            staticmethod(native.Method(Spec(forms[1], owner, function, class_named)))
            if function[2]
            else native.Method(Spec(forms[0], owner, function, class_named))
        )
        for function in functions
    }


@cache
def utility(name: str) -> Any:
    return native.Method(Spec(Form.UTILITY, "", description.utilities()[name]))


@cache
def method_by_name(name: str) -> Any:
    return native.Method(Spec(Form.BY_NAME, "Object", (name, 0, False, True, "Variant", ())))
