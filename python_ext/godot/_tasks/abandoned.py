"""Lets go of a RefCounted that only its own waiting coroutines still hold, as GDScript does.

A coroutine's frame holds its `self`, and Python says nothing when the last other reference goes.
So while such a coroutine waits, the references are counted at the end of each frame.
"""

import gc
import sys
import weakref
from collections.abc import Callable
from types import CellType
from typing import Any

from godot._engine.native import native


class _Owner:
    def __init__(self, owner: Any) -> None:
        self.reference, self.id = weakref.ref(owner), owner._godot_id
        # For each waiting task: how to stop it, and its coroutines whose `self` is the owner.
        self.waits: dict[object, tuple[Callable[[], object], list[Any]]] = {}
        self.frames = 0

    def is_abandoned(self) -> bool:
        """The engine's own references count too, since it holds one in Python while it has any."""
        if sys.getrefcount(self.reference()) - 1 != self.frames:
            return False
        coroutines = [each for _, own in list(self.waits.values()) for each in own]
        return not any(each.cr_running or _shares_self(each) for each in coroutines)


_owners: dict[int, _Owner] = {}
_owners_by_task: dict[object, _Owner] = {}


def watch(task: object, coroutine: Any, owner: Any, stop: Callable[[], object]) -> None:
    """`task` waits, until `unwatch`. It counts only if `owner` is its outermost `self`."""
    if not _is_method_of(coroutine, owner):
        return
    own = []
    while hasattr(coroutine, "cr_frame"):
        own += [coroutine] if _is_method_of(coroutine, owner) else []
        coroutine = coroutine.cr_await
    if not _owners:
        native.postponed.append(keep_frames_coming)
    record = _owners_by_task[task] = _owners.setdefault(owner._godot_id, _Owner(owner))
    record.waits[task] = stop, own
    record.frames += len(own)


def unwatch(task: object) -> None:
    if (record := _owners_by_task.pop(task, None)) is None:
        return
    record.frames -= len(record.waits.pop(task)[1])
    if not record.waits:
        _owners.pop(record.id, None)


def stop_abandoned() -> None:
    for record in [each for each in list(_owners.values()) if each.is_abandoned()]:
        for stop, _ in list(record.waits.values()):
            stop()
    if _owners:
        native.postponed.append(keep_frames_coming)


def keep_frames_coming() -> None:
    """A frame's end reaches Python only if something has been postponed."""


def _is_method_of(coroutine: Any, owner: object) -> bool:
    code, frame = coroutine.cr_code, coroutine.cr_frame
    return bool(frame) and code.co_varnames[:1] == ("self",) and frame.f_locals.get("self") is owner


def _shares_self(coroutine: Any) -> bool:
    """With a lambda that still exists, which in GDScript too keeps the object alive."""
    if "self" not in coroutine.cr_code.co_cellvars:
        return False
    cells = [each for each in gc.get_referents(coroutine) if type(each) is CellType]
    # Its frame, that list and the argument hold each of them.
    return any(sys.getrefcount(cells[place]) > 3 for place in range(len(cells)))
