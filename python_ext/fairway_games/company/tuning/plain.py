"""Checked tables as plain records, whose attributes Python reads several times faster."""

from dataclasses import make_dataclass
from functools import cache
from typing import Any, TypeVar, cast

from fairway.kit import Model

_Table = TypeVar("_Table")


def plain(table: _Table) -> _Table:
    """A frozen copy with the same fields. The toolkit's own tables stay, as they have methods."""
    copy: Any = table
    if isinstance(table, dict):
        copy = {key: plain(value) for key, value in table.items()}
    elif isinstance(table, Model) and type(table).__module__.startswith(__package__):
        copy = _record_like(type(table))(*(plain(value) for _, value in table))
    return cast(_Table, copy)


@cache
def _record_like(model: type[Model]) -> type:
    return make_dataclass(model.__name__, model.model_fields, frozen=True, slots=True)
