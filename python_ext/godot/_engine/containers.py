"""Arrays and dictionaries as Python's sequences and mappings. They are shared, not copied."""

from collections.abc import Callable, Iterator, Mapping
from copy import deepcopy
from typing import Any

from godot._engine.kinds import ARRAY, DICTIONARY
from godot._engine.native import ConversionError, native

_MAX_DEPTH = 64


class ContainerBase:
    __slots__ = ()
    __hash__ = None  # type: ignore[assignment]
    __len__: Callable[[], int]  # each class's own `size`

    def __copy__(self: Any) -> Any:
        return self.duplicate()


class PackedBase(ContainerBase):
    __slots__ = ()
    __iter__ = native.Value._iterate

    def __new__(cls, items: Any = ()) -> Any:
        return native.Value.__new__(cls, list(items))

    def __eq__(self, other: object) -> Any:
        """Equal to a list or to bytes with the same items."""
        if isinstance(other, list | bytes) and not isinstance(self, ArrayBase):
            return list(self) == list(other)
        return native.Value.__eq__(self, other)

    __ne__ = object.__ne__

    def __repr__(self) -> str:
        return f"{type(self).__name__}({list(self)})"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (list(self),)

    def _slice(self, where: slice) -> Any:
        return type(self)(list(self)[where])

    def _set_slice(self: Any, where: slice, items: Any) -> None:
        changed = list(self)
        changed[where] = items
        converted = type(self)(changed)
        self.clear()
        self.append_array(converted)

    def _delete(self: Any, where: int | slice) -> None:
        places = range(len(self))[where]
        for place in sorted(places, reverse=True) if isinstance(places, range) else [places]:
            self.remove_at(place)


class NumbersBase(PackedBase):
    __slots__ = ()

    def __new__(cls, items: Any = ()) -> Any:
        """A buffer of numbers, as numpy's are, is converted without making an object of each."""
        made = native.Value.__new__(cls)
        if made._fill_from(items):
            return made
        return super().__new__(cls, items.tolist() if hasattr(items, "tolist") else items)


class ArrayBase(PackedBase):
    __slots__ = ()

    def __new__(cls, items: Any = (), *typed_as: object) -> Any:
        return native.Value.__new__(cls, list(items), *typed_as)

    def __deepcopy__(self: Any, memo: dict[int, Any]) -> Any:
        copy = self.duplicate()
        copy.assign(deepcopy(list(self), memo))
        return copy


class DictionaryBase(ContainerBase):
    __slots__ = ()

    def __new__(cls, items: Any = (), /, *typed_as: object, **more: object) -> Any:
        if isinstance(items, cls) and not more:  # its keys need not be hashable
            return native.Value.__new__(cls, items.duplicate(), *typed_as)  # type: ignore[attr-defined]
        return native.Value.__new__(cls, dict(items, **more), *typed_as)

    def __iter__(self: Any) -> Iterator[Any]:
        keys: Iterator[Any] = iter(self.keys())
        return keys

    def __repr__(self: Any) -> str:
        return f"Dictionary({{{', '.join(f'{key!r}: {item!r}' for key, item in self.items())}}})"

    def __reduce__(self: Any) -> tuple[Any, ...]:
        return type(self), (dict(self),)

    def __deepcopy__(self: Any, memo: dict[int, Any]) -> Any:
        copy = self.duplicate()
        copy.update({key: deepcopy(item, memo) for key, item in self.items()})
        return copy

    def get(self: Any, key: object, default: object = None) -> Any:
        """In place of the engine's, which could not give back a default that is Python's alone."""
        return self[key] if key in self else default  # noqa: SIM401

    def _delete(self: Any, key: object) -> None:
        if not self.erase(key):
            raise KeyError(key)


def copied(value: Any, depth: int = 0) -> Any:
    """With every Array as a list and every Dictionary as a dict."""
    kind = value._kind if isinstance(value, native.Value) else None
    if kind not in (ARRAY, DICTIONARY):
        return value
    if depth > _MAX_DEPTH:
        raise ConversionError("a value is nested too deeply, or contains itself")
    if not isinstance(value, Mapping):
        return [copied(item, depth + 1) for item in value]
    keys, items = copied(value.keys(), depth), copied(value.values(), depth)
    if any(key.__hash__ is None for key in keys):
        raise ConversionError("an Array or a Dictionary cannot be a key in Python")
    return dict(zip(keys, items, strict=True))
