"""Lends an object's list or dict to the engine, so that a change on either side reaches the other.

The engine cannot share Python's list, so it gets an Array. The two are brought level when the
engine calls the object, when that call returns, and when Python reads the attribute. The loan ends
once the engine has let go of the Array, and the attribute is then as fast as any other.
"""

from _thread import get_ident
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from godot._classes.mirrors import Mirror
from godot._classes.types import Container
from godot._engine import errors
from godot._engine.copies import written_as
from godot._engine.native import native

_LOANS = "_godot_loans"  # among the instance's attributes, while it has any
_MAIN_THREAD = get_ident()


class Stored:
    """A descriptor whose value is among the instance's own attributes, except while it is lent."""

    name = ""

    def default(self) -> Any:
        raise NotImplementedError

    def value_of(self, instance: Any) -> Any:
        values = vars(instance)
        loan = values[_LOANS].get(self.name) if _LOANS in values else None
        if loan and loan.is_withheld:
            return loan.read(instance)
        return values.setdefault(self.name, self.default())


class _Loan:
    """It is given its instance each time. Holding it would keep the list's items past their end."""

    def __init__(self, instance: Any, name: str, mirror: Mirror) -> None:
        values = vars(instance)
        self._name, self.mirror, self.is_posted = name, mirror, False
        # Taken out of the instance's attributes, so that reading it reaches the descriptor.
        self.is_withheld = values.get(name) is mirror.python and _is_stored(instance, name)
        values.setdefault(_LOANS, {})[name] = self
        if self.is_withheld:
            values.pop(name, None)
        native.note_loans(instance, True)

    def read(self, instance: Any) -> Any:
        if self.is_posted:
            self._attempt(instance, self.mirror.take_changes)
        elif self.settle(instance, may_end=True) and get_ident() == _MAIN_THREAD:
            self.is_posted = True
            native.posted.append(_Reminder(self, instance))
        return self.mirror.python

    def settle(self, instance: Any, may_end: bool) -> bool:
        """Returns whether the loan goes on."""
        goes_on = self._attempt(instance, self.mirror.level)
        if goes_on and may_end and not self.mirror.is_held():
            self.end(instance)
            return False
        return goes_on

    def _attempt(self, instance: Any, step: Callable[[], None]) -> bool:
        try:
            step()
        except Exception as raised:
            self.end(instance)
            errors.report(f"{type(instance).__name__}.{self._name}", raised, plain=(TypeError,))
            return False
        return True

    def end(self, instance: Any) -> None:
        values = vars(instance)
        loans = values.get(_LOANS, {})
        if loans.get(self._name) is not self:
            return
        if self.is_withheld:
            values.setdefault(self._name, self.mirror.python)  # unless it has been replaced
        loans.pop(self._name, None)
        if not loans:
            values.pop(_LOANS, None)


class _Reminder(NamedTuple):
    """Delivered when the Python that read the attribute returns to the engine."""

    loan: _Loan
    instance: Any

    def deliver(self) -> None:
        self.loan.is_posted = False
        self.loan.settle(self.instance, may_end=True)


def _is_stored(instance: object, name: str) -> bool:
    return isinstance(written_as(type(instance), name), Stored)


def _loans_of(instance: object) -> Iterable[_Loan]:
    return list(vars(instance).get(_LOANS, {}).values())


def _loan_of(instance: object, name: str) -> _Loan | None:
    loans: dict[str, _Loan] = vars(instance).get(_LOANS, {})
    return loans.get(name)


def lend(instance: Any, name: str, kind: Container | None) -> Any:
    """The attribute's value, with a list as its Array and a dict as its Dictionary.

    Without a `kind` the attribute may hold anything.
    """
    loan = _loan_of(instance, name)
    if loan and loan.is_withheld and name not in vars(instance):
        return loan.mirror.engine
    value = getattr(instance, name)
    if loan and loan.mirror.python is value:
        loan.mirror.level()  # a getter may have changed it
        return loan.mirror.engine
    if not isinstance(value, kind.python if kind and kind.python else (list, dict)):
        return value
    return _Loan(instance, name, Mirror(value, kind)).mirror.engine


def borrow(instance: Any, name: str, kind: Container, given: Any, kept: Any) -> None:
    """The engine has set the attribute to `given`, of which `kept` is Python's copy."""
    if not isinstance(given, native.Value) or given._kind != kind.kind or given.is_read_only():
        return
    if not kind.parts or given.is_same_typed(kind.give(kind.zero(), name)):
        _Loan(instance, name, Mirror(kept, kind, given))


def settle_loans(instance: object, may_end: bool = False) -> None:
    for loan in _loans_of(instance):
        loan.settle(instance, may_end)
    native.note_loans(instance, _LOANS in vars(instance))


def catch_up(instance: object) -> None:
    """For a getter, which may read any of the instance's lists."""
    if _LOANS in getattr(instance, "__dict__", ()):
        for loan in _loans_of(instance):
            loan.read(instance)


def end_loans(instance: object) -> None:
    for loan in _loans_of(instance):
        loan.settle(instance, may_end=False)
        loan.end(instance)
