"""What asyncio sees of a `godot.Task`, so that timeouts and task groups can cancel it."""

import asyncio
from collections.abc import Callable
from contextvars import Context
from typing import Any

_unfinished: set["Twin"] = set()  # asyncio itself lets go of a task that nothing refers to


class Twin(asyncio.Future[Any]):
    """Has the methods of `asyncio.Task`, but leaves running the coroutine to `step`."""

    def __init__(
        self,
        loop: asyncio.AbstractEventLoop,
        coroutine: Any,
        context: Context,
        step: Callable[[], None],
    ) -> None:
        super().__init__(loop=loop)
        self._coroutine, self._context, self._step = coroutine, context, step
        self._name: str = coroutine.__qualname__
        self._requests = 0
        self._message: object = None
        # anyio, and so httpx, reads these two by asyncio's own names.
        self._fut_waiter: Any = None
        self._must_cancel = False
        _unfinished.add(self)
        asyncio._register_task(self)  # type: ignore[arg-type]

    def get_coro(self) -> Any:
        return self._coroutine

    def get_context(self) -> Context:
        return self._context

    def get_name(self) -> str:
        return self._name

    def set_name(self, name: object) -> None:
        self._name = str(name)

    def cancel(self, msg: object = None) -> bool:
        if self.done():
            return False
        self._requests += 1
        if self._fut_waiter is None or not self._fut_waiter.cancel(msg=msg):
            self._must_cancel, self._message = True, msg
            self.get_loop().call_soon(self._interrupt)
        return True

    def cancelling(self) -> int:
        return self._requests

    def uncancel(self) -> int:
        self._requests = max(self._requests - 1, 0)
        self._must_cancel &= self._requests > 0
        return self._requests

    def cancel_at_once(self) -> None:
        self.cancel()
        self._interrupt()

    def due_cancellation(self) -> asyncio.CancelledError | None:
        """What the next step must raise in the coroutine."""
        if not self._must_cancel:
            return None
        self._must_cancel = False
        return asyncio.CancelledError(*[self._message] * (self._message is not None))

    def wait_for(self, future: Any) -> None:
        if future is None:  # asyncio.sleep(0)
            future = self.get_loop().create_future()
            future.set_result(None)
        if not asyncio.isfuture(future) or future.get_loop() is not self.get_loop():
            raise TypeError(f"{future!r} is neither a signal nor a future of Godot's event loop")
        future._asyncio_future_blocking = False
        future.add_done_callback(self._wake)
        self._fut_waiter = future
        if self._must_cancel and future.cancel(msg=self._message):
            self._must_cancel = False

    def finish(self, result: object, is_cancelled: bool) -> None:
        _unfinished.discard(self)
        asyncio._unregister_task(self)  # type: ignore[arg-type]
        if self.get_loop().is_closed():
            return
        if is_cancelled:
            super().cancel()
        else:
            self.set_result(result)

    def _wake(self, future: asyncio.Future[Any]) -> None:
        if not future.cancelled():
            future.exception()  # or asyncio would log it, if this task is cancelled instead
        self._fut_waiter = None
        self._step()

    def _interrupt(self) -> None:
        """A wait for a signal has no future to cancel."""
        if self._must_cancel and self._fut_waiter is None and not self._coroutine.cr_running:
            self._step()
