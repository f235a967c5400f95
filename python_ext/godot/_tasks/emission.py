"""Awaiting a signal in one of asyncio's own tasks."""

import asyncio
from collections.abc import Callable, Generator
from contextvars import Context
from typing import Any

from godot._engine.objects import is_freed
from godot._tasks.waiting import Wait, owners_of


class Emission:
    """What an awaited signal yields. A `godot.Task` takes the signal from it, and connects itself.

    To asyncio it is a future. Unlike a real one it resumes its task during the emission, so that
    the code after `await physics_frame` runs in the physics step.
    """

    def __init__(self, signal: Any) -> None:
        self.awaited_signal = signal
        self._asyncio_future_blocking = True
        self._value: object = None
        self._error: BaseException | None = None
        self._wait: Wait | None = None
        self._waker: tuple[Context, Callable[[Emission], object]] | None = None

    def get_loop(self) -> asyncio.AbstractEventLoop:
        return asyncio.get_running_loop()

    def add_done_callback(self, wake: Callable[[Any], object], *, context: Context) -> None:
        self._loop: Any = self.get_loop()
        self._waker = context, wake
        task = asyncio.current_task()
        owners = owners_of(task and task.get_coro())
        owner = next((each for each in owners if not is_freed(each)), None)
        try:
            self._wait = Wait(self.awaited_signal, owner, self._arrive, self._lose)
            self._wait.open()
        except ReferenceError as refusal:
            self._fail(refusal)

    def cancel(self, msg: object = None) -> bool:
        if self._waker is None:
            return False
        self._fail(asyncio.CancelledError(*[msg] * (msg is not None)))
        return True

    def result(self) -> None:
        error, self._error = self._error, None
        if error:
            raise error

    def _fail(self, error: BaseException) -> None:
        if self._wait:
            self._wait.close()
        if self._waker:
            (context, wake), self._waker, self._wait = self._waker, None, None
            self._error = error
            self._loop.call_soon(wake, self, context=context)

    def _arrive(self, value: object) -> None:
        self._value = value
        # A project may run loops of its own, on other threads.
        if not self._loop.is_closed():
            getattr(self._loop, "call_at_once", self._loop.call_soon_threadsafe)(self._resume)

    def _lose(self) -> None:
        if not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self.cancel)

    def _resume(self) -> None:
        if self._waker:
            (context, wake), self._waker, self._wait = self._waker, None, None
            context.run(wake, self)


def await_signal(signal: Any) -> Generator[Any, Any, Any]:
    """A `godot.Task` sends the signal's arguments in, while asyncio only ever sends None."""
    emission = Emission(signal)
    sent = yield emission
    return emission._value if sent is None else sent
