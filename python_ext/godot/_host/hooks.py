"""What the compiled module leaves to Python. It calls these by name."""

from typing import Any, NoReturn

from godot._classes.boxing import boxed_arguments
from godot._classes.loans import settle_loans
from godot._classes.methods import Method
from godot._classes.outbox import deliver_since
from godot._engine import errors
from godot._engine.calls import method_by_name
from godot._engine.classes import class_named as object_type
from godot._engine.conversions import simplified
from godot._engine.copies import hold_by_value, reads_a_subject
from godot._engine.kinds import NAMES
from godot._engine.native import ConversionError
from godot._engine.text import StringName
from godot._engine.values import construct_by_keyword, value_class
from godot._tasks.link import run_postponed
from godot._tasks.task import start, started

__all__ = [
    "StringName",
    "boxed_arguments",
    "construct_by_keyword",
    "deliver_since",
    "hold_by_value",
    "method_by_name",
    "object_type",
    "reads_a_subject",
    "run_postponed",
    "settle_loans",
    "simplified",
    "start",
    "started",
]


def value_type(kind: int) -> Any:
    return value_class(NAMES[kind])


def follow_script(instance: object) -> None:
    from godot._classes import overrides  # most games never need it

    overrides.follow_script(instance)


def refuse_freed(value: object) -> NoReturn:
    raise ReferenceError(f"this {type(value).__name__} has been freed")


def report(culprit: Any, receiver: object, raised: BaseException) -> None:
    if isinstance(culprit, Method):
        plain = (ConversionError, *getattr(type(receiver), "_plain_errors", ()))
        errors.report(culprit.label(receiver), raised, plain)
    else:
        errors.report(f"{getattr(culprit, '__qualname__', culprit)}()", raised)
