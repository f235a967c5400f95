"""What every engine object does in Python, beyond the members that the engine describes."""

from functools import cache, lru_cache
from typing import Any, ClassVar, Self

from godot._engine import description
from godot._engine.calls import Form, Spec
from godot._engine.native import native
from godot._engine.objects import is_freed
from godot._engine.start_up import check_can_make
from godot._engine.values import value_class


class ObjectBase(native.Object):  # type: ignore[misc]
    __slots__ = ("__weakref__",)

    _godot_name: ClassVar[str]  # the nearest class that Godot knows
    _engine_class: ClassVar[str]  # the nearest that is not written in Python
    _guarded: ClassVar[bool] = False  # this and the next are options of `exposed`
    _plain_errors: ClassVar[tuple[type[Exception], ...]] = ()

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        # One engine class's methods must never be handed another's object.
        engine = [base for base in cls.__mro__ if "_engine_class" in vars(base)]
        for other in engine[1:]:
            if other not in engine[0].__mro__:
                both = f"{engine[0].__name__} and {other.__name__}"
                raise TypeError(f"{cls.__name__} cannot derive from both {both}")

    def __new__(cls, *arguments: object, **keywords: object) -> Self:
        check_can_make(cls)
        if "_instantiate" not in vars(cls):  # the engine's classes and exposed ones have their own
            raise TypeError(f"{cls.__name__} needs @exposed before it can be made")
        made: Self = vars(cls)["_instantiate"](cls)
        return made

    def __init__(self) -> None:
        pass

    def free(self) -> None:
        """Delete the object now. A node's `queue_free()` is safer."""
        if self._godot_id < 0:
            raise TypeError("a RefCounted is freed when nothing refers to it")
        if self._godot_busy:
            raise RuntimeError("Godot is still calling this object; use queue_free()")
        native.call(self, "free")

    def __getattr__(self, name: str) -> Any:
        """A member of the object's script, or of a class that the description lacks."""
        if hasattr(type(self), name):  # its descriptor raised AttributeError; show that one
            return object.__getattribute__(self, name)
        if not name.startswith("__"):
            if self.has_method(name):
                return value_class("Callable")(self, name)
            if self.has_signal(name):
                return value_class("Signal")(self, name)
            if native.has_property(self, name):
                return dynamic_property(name).__get__(self)
        raise AttributeError(f"{self!r} has no attribute {name!r}", name=name, obj=self)

    def _set_unknown(self, name: str, value: object) -> None:
        if not native.has_property(self, name):
            raise AttributeError(f"{self!r} has no property {name!r}", name=name, obj=self)
        self.set(name, value)

    def __await__(self) -> Any:
        """For what a GDScript function returns when it awaits."""
        if not self.has_signal("completed"):
            raise TypeError(f"{self!r} cannot be awaited; await one of its signals")
        return self.completed.__await__()

    def __repr__(self) -> str:
        freed = "freed " if self._godot_id and not self else ""
        return f"<{freed}{type(self).__name__}#{self._godot_id}>"

    def __copy__(self) -> Self:
        return self.duplicate() if _is_resource(self) else self

    def __deepcopy__(self, memo: object) -> Self:
        """As in Godot's own deep copies, a resource from a file is shared, and so is a node."""
        is_own = _is_resource(self) and not self.resource_path
        return self.duplicate(True) if is_own else self


def _is_resource(found: Any) -> bool:
    return not is_freed(found) and found.is_class("Resource")


@lru_cache(maxsize=1024)
def dynamic_property(name: str, kind: str = "Variant") -> Any:
    """One that goes through `Object.get` and `Object.set`."""
    return native.Property(name, *_accessors_by_name(kind), name)


@cache
def _accessors_by_name(kind: str) -> tuple[Any, Any]:
    functions = {function[0]: function for function in description.engine_class("Object").methods}
    setter = functions["set"]
    typed = (*setter[:5], (setter[5][0], ("value", kind, None)))
    getter = native.Method(Spec(Form.BOUND, "Object", functions["get"]))
    return getter, native.Method(Spec(Form.BOUND, "Object", typed))
