"""Modules are first imported before the engine has physics, scripts or the project's classes."""

import sys
from functools import cached_property, partial
from typing import Any

from godot._engine.copies import read_for

importing = False  # set by whoever starts the binding
# Making one of these would crash the engine, for want of its server.
_NEED_SERVERS = (
    *("Node", "MainLoop", "Shape2D", "Shape3D", "World2D", "World3D"),
    *("CameraFeed", "CameraTexture"),
)
_ADVICE = "while modules are imported, before the engine has started; do it in __init__ or _ready"


class TooEarly(RuntimeError):
    """The engine has not started."""


def check_can_make(cls: type) -> None:
    if importing and any(vars(base).get("_engine_class") in _NEED_SERVERS for base in cls.__mro__):
        raise TooEarly(f"{cls.__name__} cannot be made {_ADVICE}")


def loading_later(load: Any) -> Any:
    """`load`, but during start-up it gives a stand-in, so that a module can name its scenes."""

    def loading(*arguments: Any, **keywords: Any) -> Any:
        now = partial(load, *arguments, **keywords)
        return Preloaded(now) if importing else now()

    loading.__name__, loading.__doc__ = load.__name__, load.__doc__
    return loading


class Preloaded:
    """Passes for a resource, which it loads on first use."""

    def __init__(self, load: partial[Any]) -> None:
        vars(self)["_load"] = load

    @cached_property
    def _resource(self) -> Any:
        if importing:
            raise TooEarly(f"a loaded resource cannot be used {_ADVICE}")
        return self._load()

    def _engine_object(self) -> Any:
        return self._resource

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return Preloaded if importing else type(self._resource)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):  # tools look for these on everything in a module
            raise AttributeError(name)
        return read_for(sys._getframe(1), self._resource, name)

    def __setattr__(self, name: str, value: object) -> None:
        setattr(self._resource, name, value)

    def __eq__(self, other: object) -> bool:
        return other is self or (not importing and bool(self._resource == other))

    def __hash__(self) -> int:
        return hash(str(self._load.args))

    def __deepcopy__(self, memo: object) -> Any:
        return self if importing else self._resource

    def __repr__(self) -> str:
        return f"<preloaded {self._load.args}>"
