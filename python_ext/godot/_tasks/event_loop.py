"""asyncio's event loop on Godot's main thread. It takes a turn at the end of a frame.

To the rest of Python it is always running, so `asyncio.create_task` works in any method. It asks
for a turn only while it has something to run or to wait for, so other frames call no Python.
"""

import asyncio
import time
from asyncio import _get_running_loop, _set_running_loop, events
from asyncio.tasks import _swap_current_task  # type: ignore[attr-defined]
from collections.abc import Callable
from contextvars import Context
from functools import partial
from threading import get_ident
from typing import Any

from godot._engine import errors
from godot._engine.callables import SignalBase
from godot._engine.native import native
from godot._tasks.abandoned import keep_frames_coming
from godot._tasks.emission import await_signal
from godot._tasks.owned import owned_task
from godot._tasks.system_loop import SystemLoop
from godot._tasks.twin import Twin
from godot._tasks.waiting import owners_of

TURN_S = 0.002  # after this long, callbacks that keep bringing more wait for the next frame
CLEAN_UP_S = 2
_Outer = tuple[asyncio.AbstractEventLoop | None, Any]


class GodotLoop(SystemLoop):
    Cancelled = asyncio.CancelledError
    # Of asyncio's own loop.
    _ready: Any
    _scheduled: Any
    _thread_id: int | None
    _run_once: Callable[[], None]
    _run_forever_setup: Callable[[], None]
    _run_forever_cleanup: Callable[[], None]

    def __init__(self) -> None:
        self._is_due = self._is_in_turn = False
        super().__init__()
        self.set_exception_handler(_log)
        self._run_forever_setup()
        self._make_way_for_other_loops()
        SignalBase.__await__ = await_signal  # type: ignore[assignment]

    def _make_way_for_other_loops(self) -> None:
        """`asyncio.run()` refuses to start under a running loop. Outside a task, let it."""

        def get_running() -> Any:
            running = _get_running_loop()
            return None if running is self and asyncio.current_task() is None else running

        def set_running(loop: Any) -> None:
            _set_running_loop(loop or (self if get_ident() == self._thread_id else None))

        events._get_running_loop, events._set_running_loop = get_running, set_running

    # Taking turns

    def ask_for_turn(self) -> None:
        if not self._is_due:
            self._is_due = True
            native.postponed.append(keep_frames_coming)

    def call_soon(self, *arguments: Any, **options: Any) -> Any:  # type: ignore[override]
        self.ask_for_turn()
        return super().call_soon(*arguments, **options)

    def call_at(self, *arguments: Any, **options: Any) -> Any:  # type: ignore[override]
        self.ask_for_turn()
        return super().call_at(*arguments, **options)

    def call_soon_threadsafe(self, *arguments: Any, **options: Any) -> Any:  # type: ignore[override]
        handle = super().call_soon_threadsafe(*arguments, **options)
        self.ask_for_turn()  # afterwards, or a turn could come and go in between
        return handle

    def take_turn(self) -> None:
        # The editor runs frames inside a call while it shows a progress bar.
        if not self._is_due or self._is_in_turn:
            return
        self._is_in_turn, outer = True, self.enter(None)
        try:
            self._run_until_quiet()
        except (SystemExit, KeyboardInterrupt) as raised:  # the two that asyncio lets through
            errors.report("asyncio", raised)
        finally:
            self.leave(outer)
            self._is_in_turn = self._is_due = False
        if self._ready or self._scheduled or self.waits_for_system():
            self.ask_for_turn()

    def _run_until_quiet(self) -> None:
        deadline = time.monotonic() + TURN_S
        while True:
            had_work = bool(self._ready)
            self.stop()  # which makes the next pass look at its sockets without waiting
            self._run_once()
            if not (had_work or self._ready) or time.monotonic() > deadline:
                return

    # Tasks

    def enter(self, task: Twin | None) -> _Outer:
        """Make `task` the current one. A signal may resume it in the middle of another."""
        outer_loop = _get_running_loop()
        _set_running_loop(self)
        return outer_loop, _swap_current_task(self, task)

    def leave(self, outer: _Outer) -> None:
        outer_loop, outer_task = outer
        _swap_current_task(self, outer_task)
        _set_running_loop(outer_loop)

    def call_at_once(self, callback: Callable[[], None]) -> None:
        """On another thread, as soon as the main one can."""
        if get_ident() != self._thread_id:
            self.call_soon_threadsafe(callback)
            return
        outer = self.enter(None)
        try:
            callback()
        finally:
            self.leave(outer)

    def twin_of(self, coroutine: Any, context: Context, step: Callable[[], None]) -> Twin:
        return Twin(self, coroutine, context, step)

    def create_task(self, coro: Any, **options: Any) -> Any:
        owners, frame = owners_of(coro), getattr(coro, "cr_frame", None)
        # Started at the frame's end, `gather(a.done, b.done)` could miss an emission.
        if frame and any(isinstance(each, SignalBase) for each in frame.f_locals.values()):
            options.setdefault("eager_start", True)
        make: Any = partial(super().create_task, **options)
        return owned_task(owners[0], coro, make) if owners else make(coro)

    # Quitting

    def shut_down(self, end_frame: Callable[[], None]) -> None:
        """Cancel every task, give them a moment to close what they hold, and close."""
        deadline = time.monotonic() + CLEAN_UP_S

        def let_them_finish() -> None:
            while (self._ready or asyncio.all_tasks(self)) and time.monotonic() < deadline:
                end_frame()
                time.sleep(0 if self._ready else 0.001)

        for task in asyncio.all_tasks(self):
            if not task.cancelling():  # a second request would cut its cleaning short
                task.cancel()
        let_them_finish()
        unfinished: list[Any] = [task.get_coro() for task in asyncio.all_tasks(self)]
        if late := sorted(coroutine.__qualname__ for coroutine in unfinished):
            message = f"still running {CLEAN_UP_S} s after being cancelled: {', '.join(late)}"
            errors.warning("asyncio", message)
        else:
            self.create_task(self.shutdown_asyncgens())
            let_them_finish()
        self.set_exception_handler(lambda *_: None)
        self._run_forever_cleanup()
        self.close()


def _log(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    raised = context.get("exception")
    if isinstance(raised, asyncio.CancelledError):  # a `gather` that nobody is left to await
        return
    if raised:
        errors.report(f"asyncio: {context['message']}", raised)
    else:
        errors.error("asyncio", f"{context['message']} {context.get('task', '')}".rstrip())
