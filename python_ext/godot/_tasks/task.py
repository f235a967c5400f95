"""Runs coroutines. A signal resumes one at once, as in GDScript, and an idle frame is free."""

from collections.abc import Coroutine, Generator
from contextvars import copy_context
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from godot._engine import errors
from godot._engine.callables import SignalBase
from godot._engine.classes import class_named
from godot._engine.native import native
from godot._engine.objects import is_freed
from godot._tasks import abandoned, link
from godot._tasks.waiting import Wait, only_used_freed, owners_of, when_freed

if TYPE_CHECKING:
    from godot._tasks.event_loop import GodotLoop
    from godot._tasks.twin import Twin

_T = TypeVar("_T")
_NEVER = object()


class Task(Generic[_T]):
    """A running coroutine. Await it for its result.

    It is cancelled when its `self` is freed, or the object whose signal it awaits.
    """

    def __init__(self, coroutine: Coroutine[Any, Any, _T], keeps_self: bool = True) -> None:
        self.done, self._keeps_self = False, keeps_self
        self._coroutine: Any = coroutine
        self._context = copy_context()
        self._cancelled = False
        self._is_stopping = False  # the coroutine has been told that it is cancelled
        self._result: Any = None
        self._raised: BaseException | None = None
        self._announcer: Any = None
        self._wait: Wait | None = None
        self._twin: Twin | None = None

    def cancel(self) -> None:
        """Stop it, running its `finally` blocks. Whoever awaits it is cancelled too."""
        if not (self.done or self._cancelled):
            self._cancelled = True
            if not self._coroutine.cr_running:  # or else it stops at its next await
                self._stop()

    def __await__(self) -> Generator[Any, Any, _T]:
        if not (self.done or self._cancelled):
            yield from self._completed().__await__()
        elif self._cancelled and link.loop:
            raise link.loop.Cancelled
        elif self._cancelled:
            yield _NEVER
        if self._raised:
            raise self._raised
        result: _T = self._result
        return result

    def _completed(self) -> Any:
        if self._announcer is None:
            self._announcer = class_named("RefCounted")()
            self._announcer.add_user_signal("completed")
        return self._announcer.completed

    def _twin_in(self, loop: "GodotLoop") -> "Twin":
        if self._twin is None:
            self._twin = loop.twin_of(self._coroutine, self._context, self._step)
        return self._twin

    def _resume(self, value: object, error: BaseException | None) -> Any:
        if self._twin:
            error = self._twin.due_cancellation() or error
        if error:
            return self._context.run(self._coroutine.throw, error)
        return self._context.run(self._coroutine.send, value)

    def _step(self, value: object = None, error: BaseException | None = None) -> None:
        on_main_thread = link.on_main_thread()
        if self._twin and not on_main_thread:  # asyncio belongs to the main thread
            return link.postpone(partial(self._step, value, error))
        if self.done:
            return None
        if not self._is_stopping and any(map(is_freed, owners_of(self._coroutine))):
            return self._stop()
        self._stop_waiting()
        try:
            if on_main_thread:
                awaited = link.step_on_main_thread(self, value, error)
            else:
                awaited = self._resume(value, error)
        except StopIteration as returned:
            self._result = returned.value
        except BaseException as raised:
            self._ended_by(raised)
        else:
            return self._wait_for(awaited)
        return self._finish()

    def _wait_for(self, awaited: Any) -> None:
        owners = owners_of(self._coroutine)
        must_stop = self._cancelled or awaited is _NEVER or any(map(is_freed, owners))
        # One that is cleaning up may await, and outlive its `self`.
        owner = owners[0] if owners and not must_stop else None
        signal = getattr(awaited, "awaited_signal", awaited)
        if owner is not None and owner._godot_id < 0 and self._may_let_go(owner, signal):
            abandoned.watch(self, self._coroutine, owner, self._stop)
        try:
            if isinstance(signal, SignalBase):
                self._wait = Wait(signal, owner, self._step, self._stop)
                self._wait.open()  # last, since another thread may send the signal at once
            elif self._twin and link.loop:
                self._twin.wait_for(awaited)
                self._wait = None if owner is None else when_freed(owner, self._stop)
            elif awaited is not _NEVER:
                raise TypeError(
                    "only signals, tasks and coroutines can be awaited here; "
                    "asyncio works on the main thread"
                )
        except (ReferenceError, TypeError) as refusal:
            return self._step(error=refusal)
        return self._stop() if must_stop and not self._is_stopping else None

    def _may_let_go(self, owner: Any, signal: Any) -> bool:
        """Of a RefCounted. With nothing else holding that, its own signal would never come."""
        is_own = isinstance(signal, SignalBase) and signal.get_object() is owner  # type: ignore[attr-defined]
        return is_own or not self._keeps_self

    def _stop(self) -> None:
        if self._twin and not link.on_main_thread():
            return link.postpone(self._stop)
        if self.done:
            return None
        self._cancelled = self._is_stopping = True
        self._announcer = None
        self._stop_waiting()
        if self._twin and link.loop:  # asyncio's way lets `async with` close a connection
            return self._twin.cancel_at_once()
        try:
            self._context.run(self._coroutine.close)
        except BaseException as raised:
            self._ended_by(raised)
        return self._finish()

    def _stop_waiting(self) -> None:
        abandoned.unwatch(self)
        if wait := self._wait:
            self._wait = None
            wait.close()

    def _ended_by(self, raised: BaseException) -> None:
        if link.loop and isinstance(raised, link.loop.Cancelled):
            self._cancelled, self._announcer = True, None
        elif not (self._is_stopping and only_used_freed(raised)):
            self._raised = raised
            errors.report(f"{self._coroutine.__qualname__}()", raised)

    def _finish(self) -> None:
        self.done = True
        if twin := self._twin:
            self._twin = None
            twin.finish(self._result, self._cancelled)
        if announcer := self._announcer:
            self._announcer = None
            announcer.emit_signal("completed", _crossing(self._result))


def _crossing(result: object) -> object:
    """A result that cannot cross still reaches those who await it from Python."""
    try:
        return native.crossed(result)
    except TypeError:
        return None


def start(coroutine: Coroutine[Any, Any, _T]) -> Task[_T]:
    """Run a coroutine up to its first wait, and let it go on by itself."""
    if not hasattr(coroutine, "cr_await"):
        raise TypeError(f"start() needs a coroutine, as in start(self.blink()), not {coroutine!r}")
    task = Task(coroutine)
    task._step()
    return task


def started(coroutine: Coroutine[Any, Any, Any]) -> object:
    """What the engine gets from an `async def`: its result, or a Signal for GDScript to await."""
    task = Task(coroutine, keeps_self=False)
    task._step()
    return task._result if task.done else task._completed()
