"""Reads a record's declaration: a TypedDict, a dataclass or a NamedTuple."""

import ast
import dataclasses
import inspect
import sys
from collections.abc import Iterator, Sequence
from types import UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from fairway.validation import OneOf

_Mark = TypeVar("_Mark")


@dataclasses.dataclass(frozen=True)
class Kind:
    """A type hint, taken apart. `base` is a record, `list`, `dict` or a plain type."""

    base: Any
    arguments: tuple["Kind", ...] = ()  # a list's item, or a dict's key and value
    choices: tuple[str, ...] = ()
    marks: tuple[object, ...] = ()  # from `Annotated`
    may_be_empty: bool = False  # `{}` may stand in for the record

    def mark(self, wanted: type[_Mark]) -> _Mark | None:
        return next((mark for mark in self.marks if isinstance(mark, wanted)), None)


@dataclasses.dataclass(frozen=True)
class Field:
    name: str
    kind: Kind
    may_be_missing: bool
    default: object = None


def is_record(hint: object) -> bool:
    return is_typeddict(hint) or dataclasses.is_dataclass(hint) or hasattr(hint, "_fields")


def fields_of(record: type) -> list[Field]:
    optional = getattr(record, "__optional_keys__", ())
    declared = dataclasses.fields(record) if dataclasses.is_dataclass(record) else ()
    defaults = {it.name: it.default for it in declared if it.default is not dataclasses.MISSING}
    return [
        Field(name, _kind(hint), name in optional, defaults.get(name))
        for name, hint in get_type_hints(record, include_extras=True).items()
    ]


def parent_of(record: type) -> type | None:
    """Its first base, if that is a record. Before Python 3.12 only a TypedDict's source tells."""
    [declaration] = ast.parse(inspect.getsource(record)).body
    assert isinstance(declaration, ast.ClassDef)
    if not declaration.bases:
        return None
    parent = vars(sys.modules[record.__module__]).get(ast.unparse(declaration.bases[0]))
    return parent if is_record(parent) else None


def with_parts(records: Sequence[type], with_parents: bool = True) -> list[type]:
    """These and every record inside them, each after those that it needs."""
    found: dict[type, None] = {}
    for record in records:
        parts = [part for field in fields_of(record) for part in _records_in(field.kind)]
        if with_parents and (parent := parent_of(record)):
            parts.insert(0, parent)
        found |= dict.fromkeys([*with_parts(parts, with_parents), record])
    return list(found)


def _records_in(kind: Kind) -> Iterator[type]:
    if is_record(kind.base):
        yield kind.base
    for argument in kind.arguments:
        yield from _records_in(argument)


def _kind(hint: Any) -> Kind:
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is NotRequired:
        return _kind(arguments[0])
    if origin is Annotated:
        kind = dataclasses.replace(_kind(arguments[0]), marks=arguments[1:])
        one_of = kind.mark(OneOf)
        return dataclasses.replace(kind, choices=tuple(one_of.words)) if one_of else kind
    if origin is Literal:
        return Kind(str, choices=arguments)
    if origin in (UnionType, Union):
        # As in `PriceView | Nothing`.
        if is_record(arguments[0]):
            return Kind(arguments[0], may_be_empty=True)
        return Kind(object)
    if origin in (list, Sequence, dict):
        return Kind(dict if origin is dict else list, tuple(map(_kind, arguments)))
    return Kind(str if inspect.isclass(hint) and issubclass(hint, str) else hint)
