"""Godot's two kinds of text. Both are a `str`, with the engine's methods besides Python's."""

from functools import cache, partial
from typing import Any

from godot._engine import description
from godot._engine.calls import Form, methods
from godot._engine.native import native


class _WithEngineMethods(type):
    def __getattr__(cls, name: str) -> Any:
        """The static ones, such as `String.num`."""
        if isinstance(found := _methods().get(name), staticmethod):
            return found.__func__
        raise AttributeError(f"{cls.__name__} has no attribute {name!r}")


@cache
def _methods() -> dict[str, Any]:
    return methods("String", description.built_in("String").methods, Form.NAMED, Form.OF_KIND)


class String(str, metaclass=_WithEngineMethods):
    """For Godot's text methods, as in `String(name).to_snake_case()`. Text arrives as `str`."""

    __slots__ = ()
    __module__ = "godot"

    def __getattr__(self, name: str) -> Any:
        if name not in _methods():
            raise AttributeError(f"{type(self).__name__} has no attribute {name!r}")
        return partial(native.call, self, name)


class StringName(String):
    """A `str` that Godot takes as a StringName."""

    __slots__ = ()
    __module__ = "godot"
