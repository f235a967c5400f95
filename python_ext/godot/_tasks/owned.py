"""An asyncio task that runs a node's method ends with the node, quietly, as a `godot.Task` does."""

import asyncio
from collections.abc import Callable
from typing import Any

from godot._engine.calls import utility
from godot._engine.objects import is_freed
from godot._tasks.waiting import only_used_freed, when_freed


def owned_task(owner: Any, coroutine: Any, make: Callable[[Any], asyncio.Task[Any]]) -> Any:
    quiet: Any = _quietly(coroutine, owner._godot_id)
    quiet.__qualname__ = coroutine.__qualname__
    task = make(quiet)
    task.add_done_callback(lambda _: coroutine.close())  # it may be cancelled before it begins
    if is_freed(owner):
        task.cancel()
    else:
        watch = when_freed(owner, task.cancel)
        task.add_done_callback(lambda _: watch.close())
    return task


async def _quietly(coroutine: Any, owner_id: int) -> Any:
    try:
        return await coroutine
    except Exception as raised:
        if only_used_freed(raised) and not utility("is_instance_id_valid")(owner_id):
            raise asyncio.CancelledError from None
        raise
