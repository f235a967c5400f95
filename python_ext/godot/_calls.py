"""The engine's functions as Python callables. Each is looked up on its first call."""

from enum import IntEnum
from functools import cache
from keyword import iskeyword
from typing import Any, NoReturn

from godot import _description
from godot._description import KINDS, Function
from godot._kinds import OBJECT, kind_of
from godot._native import native


class Form(IntEnum):
    BOUND = 1
    STATIC = 2
    NAMED = 3  # a built-in type's method
    OF_KIND = 4  # a built-in type's static method
    UTILITY = 5


def python_name(name: str) -> str:
    return f"{name}_" if iskeyword(name) else name


class Spec:
    """What a compiled `Method` needs to know, and its rarer cases."""

    __slots__ = ("_form", "_function", "_owner", "name")

    def __init__(self, form: Form, owner: str, function: Function) -> None:
        self._form, self._owner, self._function, self.name = form, owner, function, function[0]

    def plan(self) -> tuple[object, ...]:
        from godot._classes import class_named
        from godot._enums import reader_of

        name, signature_hash, _, vararg, result, arguments = self._function
        form, types = self._form, [kind for _, kind, _ in arguments]
        # The engine's own arithmetic and containers never wait for another thread.
        blocks = form in (Form.BOUND, Form.STATIC) or self._owner in ("Callable", "Signal")
        return (
            form,
            self._label(),
            class_named(self._owner) if form == Form.BOUND else native.Value,
            native.raw_name(self._owner),
            native.raw_name(name),
            signature_hash,
            tuple(class_named(t) if kind_of(t) == OBJECT else kind_of(t) for t in types),
            sum(default is None for _, _, default in arguments),
            vararg,
            blocks or (form == Form.UTILITY and name.startswith(("print", "push"))),
            reader_of(result),
            KINDS[self._owner] if form == Form.OF_KIND else kind_of(result),
        )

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

    def refuse_count(self, count: int) -> NoReturn:
        raise TypeError(f"{self.signature()} cannot take {count} arguments")

    def _takes_self(self) -> bool:
        return self._form in (Form.BOUND, Form.NAMED)

    def _label(self) -> str:
        return f"{self._owner}.{self.name}".removeprefix(".")

    def signature(self) -> str:
        arguments = (python_name(n) + (f"={d}" if d else "") for n, _, d in self._function[5])
        return f"{self._label()}({', '.join(arguments)})"


def methods(owner: str, functions: tuple[Function, ...], *forms: Form) -> dict[str, Any]:
    """A class's namespace. `forms` are those of its ordinary and its static methods."""
    return {
        python_name(function[0]): (
            staticmethod(native.Method(Spec(forms[1], owner, function)))
            if function[2]
            else native.Method(Spec(forms[0], owner, function))
        )
        for function in functions
    }


@cache
def utility(name: str) -> Any:
    return native.Method(Spec(Form.UTILITY, "", _description.utilities()[name]))
