"""A list and an Array, or a dict and a Dictionary, that are kept equal, with all that they nest."""

from collections.abc import Callable
from copy import copy
from functools import partial
from typing import Any

from godot._classes.splices import joined, splice_between
from godot._classes.types import VARIANT, Container, Type, as_variable
from godot._engine import errors
from godot._engine.copies import BY_VALUE
from godot._engine.kinds import ARRAY, DICTIONARY
from godot._engine.native import ConversionError, native

_UNTYPED = {ARRAY: Container(ARRAY, [], list), DICTIONARY: Container(DICTIONARY, [], dict)}
_PLAIN = frozenset((bool, int, float, str, type(None)))
_ROLE = "an item"
# An item as it was when last seen: what tells it from an equal one, the item, and a dict's key.
_Mark = tuple[Any, Any, Any]


class _Pair:
    """One container on both sides, with the marks of its items when they were last level."""

    def __init__(self, python: Any, engine: Any, kind: Container) -> None:
        self.python, self.engine = python, engine
        self.is_dictionary = kind.kind == DICTIONARY
        self.key_type = kind.parts[0] if kind.parts and self.is_dictionary else VARIANT
        self.item_type = kind.parts[-1] if kind.parts else VARIANT
        self.python_marks: list[_Mark] = []
        self.engine_marks: list[_Mark] = []

    def marks_of(self, container: Any, mark: Callable[[Any, Any], _Mark]) -> list[_Mark]:
        """For either side. `mark` is given a key, which in a list is None, and its item."""
        items = list(container.values() if self.is_dictionary else container)
        keys = list(container.keys()) if self.is_dictionary else [None] * len(items)
        if _PLAIN.issuperset(kinds := list(map(type, items))):
            return list(zip(kinds, items, keys, strict=True))
        return list(map(mark, keys, items))

    def entry_for(self, mark: _Mark) -> tuple[Any, Any]:
        """A Python item's key and value, as the engine is given them."""
        tag, item, key = mark
        given = item.engine if tag is _Pair else as_variable(self.item_type).give(item, _ROLE)
        return self.key_type.give(key, "a key"), given

    def nested_type(self, kind: int) -> Container | None:
        """That of an item of this kind, if Python holds such an item as a list or a dict."""
        wanted: Type = self.item_type if self.item_type.kind else _UNTYPED[kind]
        if isinstance(wanted, Container) and wanted.python is _UNTYPED[kind].python:
            return wanted
        return None


class Mirror:
    def __init__(self, python: Any, kind: Container | None, engine: Any = None) -> None:
        """`engine`, if given, has the same items already."""
        self._by_python: dict[int, _Pair] = {}
        self._by_engine: dict[int, _Pair] = {}
        self._is_busy = False  # a flag, since a lock could deadlock with the engine's own
        self._root = self._pair(kind or _UNTYPED[_kind_of(python)], python, engine)
        self.python, self.engine = python, self._root.engine
        if engine is not None:
            self._root.python_marks = self._python_marks(self._root)
            self._root.engine_marks = self._root.marks_of(engine, _engine_mark)
            # A scene gives each of its instances the same nested arrays, so those are not shared.
            if len(self._by_python) > 1:
                self._write_engine(self._root)
        self._level_all()

    def level(self) -> None:
        if self.engine != self._engine_was or native.crossed(self.python) != self._python_was:
            self._level_all()

    def take_changes(self) -> None:
        if self.engine != self._engine_was:
            self._level_all()

    def is_held(self) -> bool:
        """Whether the engine has any part of it. A nested part is also held by its parent."""
        return any(
            native.holders(pair.engine) != (1 if pair is self._root else 2)
            for pair in list(self._by_python.values())
        )

    def _level_all(self) -> None:
        if self._is_busy:
            return
        self._is_busy = True
        try:
            reached, waiting = set(), [self._root]
            while waiting:
                if (pair := waiting.pop()) not in reached:
                    reached.add(pair)
                    self._level(pair)
                    waiting += [item for tag, item, _ in pair.python_marks if tag is _Pair]
            self._by_python = {id(pair.python): pair for pair in reached}
            self._by_engine = {native.identity(pair.engine): pair for pair in reached}
            self._python_was = native.crossed(self.python)
            self._engine_was = self.engine.duplicate(True)
        finally:
            self._is_busy = False

    def _level(self, pair: _Pair) -> None:
        engine_marks = pair.marks_of(pair.engine, _engine_mark)
        ours = splice_between(pair.python_marks, self._python_marks(pair))
        theirs = splice_between(pair.engine_marks, engine_marks)
        if theirs.is_change:
            places = enumerate(theirs.added, theirs.start)
            arrived = [self._arrived(pair, place, key) for place, (_, _, key) in places]
            _write_python(pair, joined(pair.python_marks, ours, theirs._replace(added=arrived)))
        if ours.is_change:
            self._write_engine(pair)
        elif theirs.is_change:
            pair.python_marks, pair.engine_marks = self._python_marks(pair), engine_marks

    def _write_engine(self, pair: _Pair) -> None:
        """An item of the wrong type is refused alone, as in GDScript, so that the rest is saved."""
        marks, entries = [], []
        for mark in self._python_marks(pair):
            try:
                entries.append(pair.entry_for(mark))
                marks.append(mark)
            except ConversionError as refused:
                errors.error("a typed list or dict", f"{refused}; it was left out")
        if len(marks) < len(pair.python):
            _write_python(pair, marks)
        pair.engine.assign(dict(entries) if pair.is_dictionary else [item for _, item in entries])
        pair.python_marks, pair.engine_marks = marks, pair.marks_of(pair.engine, _engine_mark)

    def _python_marks(self, pair: _Pair) -> list[_Mark]:
        return pair.marks_of(pair.python, partial(self._mark, pair))

    def _mark(self, pair: _Pair, key: object, item: Any) -> _Mark:
        if type(item) in _PLAIN:
            return type(item), item, key
        if issubclass(type(item), list | dict) and (kind := pair.nested_type(_kind_of(item))):
            return _Pair, self._by_python.get(id(item)) or self._pair(kind, item, None), key
        if isinstance(item, native.Value) and item._kind in BY_VALUE:
            return type(item), copy(item), key  # the item itself may be changed in place
        return (type(item) if isinstance(item, str | bytes | tuple) else id(item)), item, key

    def _arrived(self, pair: _Pair, place: int, key: object) -> _Mark:
        """The mark of an item that the engine has added."""
        item = pair.engine[key if pair.is_dictionary else place]
        key = pair.key_type.accept(key, "a key")
        if _is_container(item) and (kind := pair.nested_type(item._kind)):
            if item.is_read_only():
                return self._mark(pair, key, kind.accept(item, _ROLE))
            known = self._by_engine.get(native.identity(item))
            return _Pair, known or self._pair(kind, kind.zero(), item), key
        return self._mark(pair, key, pair.item_type.accept(item, _ROLE))

    def _pair(self, kind: Container, python: Any, engine: Any) -> _Pair:
        pair = _Pair(python, kind.give(kind.zero(), _ROLE) if engine is None else engine, kind)
        self._by_python[id(python)] = self._by_engine[native.identity(pair.engine)] = pair
        return pair


def _write_python(pair: _Pair, marks: list[_Mark]) -> None:
    items = [item.python if tag is _Pair else item for tag, item, _ in marks]
    if pair.is_dictionary:
        pair.python.clear()
        pair.python.update(dict(zip((key for _, _, key in marks), items, strict=True)))
    else:
        pair.python[:] = items


def _engine_mark(key: object, item: Any) -> _Mark:
    if _is_container(item):
        return native.identity(item), None, key  # not the item, which would then count as held
    return (id(item) if isinstance(item, native.Object) else type(item)), item, key


def _is_container(item: Any) -> bool:
    return isinstance(item, native.Value) and item._kind in _UNTYPED


def _kind_of(python: object) -> int:
    return DICTIONARY if isinstance(python, dict) else ARRAY
