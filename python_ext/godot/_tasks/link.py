"""Links the binding to asyncio, which takes too long to import for a game that does not use it.

There is no event loop until something imports asyncio, whose last line calls `asyncio_imported`.
"""

from _thread import get_ident
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from godot._engine.native import native
from godot._tasks.abandoned import stop_abandoned

if TYPE_CHECKING:
    from godot._tasks.event_loop import GodotLoop

loop: "GodotLoop | None" = None
_is_wanted = False  # asyncio has been imported, and the loop has yet to be made
_stepping: list[Any] = []  # the main thread's Tasks that are in the middle of a step
_MAIN_THREAD = get_ident()


def on_main_thread() -> bool:
    return get_ident() == _MAIN_THREAD


def postpone(work: Callable[[], object]) -> None:
    """From any thread: have the main one do it at the end of the frame."""
    native.postponed.append(work)


def asyncio_imported() -> None:
    global _is_wanted
    _is_wanted = loop is None
    if on_main_thread():
        _make_loop()
    else:
        postpone(_make_loop)


def _make_loop() -> None:
    global loop, _is_wanted
    if not _is_wanted:
        return
    _is_wanted = False
    from godot._tasks.event_loop import GodotLoop

    loop = GodotLoop()
    _enter_innermost()  # a coroutine may import asyncio, and use it in the same step


def _enter_innermost() -> None:
    if loop:
        loop.enter(_stepping[-1]._twin_in(loop) if _stepping else None)


def step_on_main_thread(task: Any, value: object, error: BaseException | None) -> Any:
    """Resume the task's coroutine, as asyncio's current task if there is a loop."""
    if _is_wanted:
        _make_loop()
    outer = loop.enter(task._twin_in(loop)) if loop else None
    _stepping.append(task)
    try:
        return task._resume(value, error)
    finally:
        _stepping.pop()
        if loop and outer:
            loop.leave(outer)
        elif loop:
            _enter_innermost()


def run_postponed() -> None:
    """The compiled module calls this at the end of a frame, if anything has been postponed."""
    while native.postponed:
        native.postponed.pop(0)()
    stop_abandoned()
    if loop:
        loop.take_turn()


def close_loop() -> None:
    global loop, _is_wanted
    _is_wanted = False
    if loop:
        loop.shut_down(run_postponed)
        loop = None
