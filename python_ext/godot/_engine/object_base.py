"""What every engine object does in Python, beyond the members that the engine describes."""

from functools import cache
from types import MethodType
from typing import Any, ClassVar, NoReturn, Self

from godot._engine import description
from godot._engine.calls import Form, Spec, method_by_name
from godot._engine.native import native
from godot._engine.objects import is_freed
from godot._engine.renamed import NoNew
from godot._engine.start_up import check_can_make


class ObjectBase(native.Object):  # type: ignore[misc]
    __slots__ = ("__weakref__",)

    _godot_name: ClassVar[str]  # the nearest class that Godot knows
    _engine_class: ClassVar[str]  # the nearest that is not written in Python
    _guarded: ClassVar[bool] = False  # this and the next are options of `exposed`
    _plain_errors: ClassVar[tuple[type[Exception], ...]] = ()

    new = NoNew()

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
        if (arguments or keywords) and cls.__init__ is ObjectBase.__init__:
            raise TypeError(f"{cls.__name__}() takes no arguments; set its properties afterwards")
        made: Self = vars(cls)["_instantiate"](cls)
        return made

    def __init__(self) -> None:
        pass

    def _get_unknown(self, name: str) -> Any:
        """For what the compiled `__getattr__` leaves: Callables, added signals and mistakes."""
        if hasattr(type(self), name):  # its descriptor raised AttributeError; show that one
            return object.__getattribute__(self, name)
        if not name.startswith("__"):
            if self.has_method(name):
                return MethodType(method_by_name(name), self)
            if self.has_signal(name):
                return native.signal(self, name)
            if native.has_property(self, name):
                return self.get(name)
        raise AttributeError(f"{self!r} has no attribute {name!r}", name=name, obj=self)

    def _refuse(self, name: str, value: object) -> NoReturn:
        """The engine would not set a member of the object's script."""
        if native.has_property(self, name):
            raise TypeError(f"{name} of {self!r} cannot be {value!r:.60}")
        raise AttributeError(f"{self!r} has no property {name!r}", name=name, obj=self)

    def __await__(self) -> Any:
        """For what a GDScript function returns when it awaits."""
        if not self.has_signal("completed"):
            raise TypeError(f"{self!r} cannot be awaited; await one of its signals")
        return _awaiting(self.completed, self._godot_callee)

    def __repr__(self) -> str:
        freed = "freed " if self._godot_id and not self else ""
        return f"<{freed}{type(self).__name__}#{self._godot_id}>"

    def __copy__(self) -> Self:
        return self.duplicate() if _is_resource(self) else self

    def __deepcopy__(self, memo: object) -> Self:
        """As in Godot's own deep copies, a resource from a file is shared, and so is a node."""
        is_own = _is_resource(self) and not self.resource_path
        return self.duplicate(True) if is_own else self


def _awaiting(completed: Any, callee: object) -> Any:
    """Keeps the function's object, but not its state, whose end tells that it will never finish."""
    return (yield from completed.__await__())


def _is_resource(found: Any) -> bool:
    return not is_freed(found) and found.is_class("Resource")


def dynamic_property(name: str, kind: str) -> Any:
    """One that goes through `Object.get` and `Object.set`."""
    return native.Property(name, *_accessors_by_name(kind), name)


@cache
def _accessors_by_name(kind: str) -> tuple[Any, Any]:
    functions = {function[0]: function for function in description.engine_class("Object").methods}
    setter = functions["set"]
    typed = (*setter[:5], (setter[5][0], ("value", kind, None)))
    getter = native.Method(Spec(Form.BOUND, "Object", functions["get"]))
    return getter, native.Method(Spec(Form.BOUND, "Object", typed))
