"""How the engine reads and writes a property. Scenes load on worker threads, so any thread may."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any

from godot._classes import loans
from godot._classes.guard import entered
from godot._classes.methods import Method
from godot._classes.types import USAGE_DEFAULT, VOID, Container, Hint, Row, Type, as_variable
from godot._engine.kinds import NIL
from godot._engine.native import native


class _Unchecked(Type):
    """Declared as another type, but its values are left for the accessor to convert."""

    def __init__(self, declared: Type) -> None:
        super().__init__(NIL, declared.name)
        self._declared = declared

    def script_hint(self) -> Hint:
        return self._declared.script_hint()

    def row(self, name: str, hint: Hint = (0, ""), usage: int = USAGE_DEFAULT) -> Row:
        return self._declared.row(name, hint, usage)


def accessors_of(
    cls: Any, name: str, kind: Type, *, shares: bool = True, may_be_unknown: bool = False
) -> tuple[Method, Method]:
    """The getter and the setter.

    With `shares`, a list or a dict is lent and not copied. With `may_be_unknown`, null passes for
    any type.
    """
    kind = as_variable(kind)
    # The inspector and saved files can set what a frozen dataclass keeps Python from setting.
    is_frozen = getattr(getattr(cls, "__dataclass_params__", None), "frozen", False)
    assign: Callable[[Any, str, Any], None] = native.Object.__setattr__ if is_frozen else setattr
    shares = shares and bool(cls.__dictoffset__)
    copied = kind if isinstance(kind, Container) and kind.python in (list, dict) else None
    lends = shares and (copied is not None or kind.kind == NIL)

    def store(instance: object, value: object) -> None:
        assign(instance, name, value)

    def read(instance: object) -> object:
        value = loans.lend(instance, name, copied) if lends else getattr(instance, name)
        return None if value is None and may_be_unknown else kind.give(value, name)

    def write(instance: object, given: object) -> None:
        kept = None if given is None and may_be_unknown else kind.accept(given, name)
        assign(instance, name, kept)
        if shares and copied:
            loans.borrow(instance, name, copied, given, kept)

    converts = lends or may_be_unknown
    shown = _Unchecked(kind) if converts else kind
    setter: Callable[..., None] = write if converts else store
    return (
        Method(f"@{name}_getter", {}, shown, read if converts else attrgetter(name), shown_as=name),
        Method(
            f"@{name}_setter",
            {name: shown},
            VOID,
            entered(setter) if cls._guarded else setter,
            shown_as=name,
        ),
    )
