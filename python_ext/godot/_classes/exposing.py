"""`@exposed`: a Python class as an engine class."""

from collections.abc import Callable
from typing import Any, TypeVar, overload

from godot._classes.guard import set_guarded
from godot._classes.members import Declaration
from godot._classes.registry import declare
from godot._engine.object_base import ObjectBase

_C = TypeVar("_C", bound=type)
_Errors = type[Exception] | tuple[type[Exception], ...]


@overload
def exposed(cls: _C, /) -> _C: ...
@overload
def exposed(
    *, tool: bool = ..., guarded: bool = ..., plain_errors: _Errors = ...
) -> Callable[[_C], _C]: ...
def exposed(
    cls: Any = None, /, *, tool: bool = False, guarded: bool = False, plain_errors: _Errors = ()
) -> Any:
    """Make a class an engine class of the same name, with its methods, exports and signals.

    `tool` runs `_ready` and the like in the editor too. An exception in `plain_errors` is the
    caller's mistake, and is logged without a traceback.

    A `guarded` class, and each subclass, is never seen half way through a change. It shows only its
    public methods, they run on the main thread only, and its signals wait until they return.
    """

    def mark(marked: Any) -> Any:
        if not (isinstance(marked, type) and issubclass(marked, ObjectBase)):
            raise TypeError(f"@exposed needs {marked!r} to derive from one of Godot's classes")
        if guarded:
            marked._guarded = True
            marked.__setattr__ = set_guarded  # type: ignore[method-assign]
        if plain_errors:
            marked._plain_errors = (
                plain_errors if isinstance(plain_errors, tuple) else (plain_errors,)
            )
        declare(Declaration(marked, tool))
        return marked

    return mark(cls) if cls else mark
