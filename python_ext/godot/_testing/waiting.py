"""Awaiting something from pytest's own, ordinary code."""

import asyncio
from collections.abc import Awaitable
from typing import Any

import pytest
from greenlet import getcurrent

from godot._engine.classes import singleton
from godot._tasks import link


def scene_tree() -> Any:
    if (tree := singleton("Engine").get_main_loop()) is None:
        pytest.exit("the game quit in the middle of the tests", pytest.ExitCode.INTERRUPTED)
    return tree


def wait_for(awaitable: Awaitable[Any], seconds: float) -> Any:
    """The engine runs its frames meanwhile."""
    __tracebackhide__ = True
    scene_tree()
    task = asyncio.get_running_loop().create_task(_within(seconds, awaitable))
    session = getcurrent()
    task.add_done_callback(lambda _: link.postpone(session.switch))
    session.parent.switch()
    scene_tree()
    return task.result()


async def _within(seconds: float, awaitable: Awaitable[Any]) -> Any:
    __tracebackhide__ = True
    try:
        async with asyncio.timeout(seconds) as limit:
            return await awaitable
    except TimeoutError as error:
        if not limit.expired():
            raise
        why = f"still waiting after {seconds:g} s, which is the setting godot_timeout"
        raise AssertionError(why) from error.__cause__
    except asyncio.CancelledError as error:
        raise AssertionError("cancelled: what it awaited was freed or cancelled") from error
