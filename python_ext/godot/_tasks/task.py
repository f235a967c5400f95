"""Runs coroutines. Signals resume them: there is no event loop, and an idle frame is free."""

from collections.abc import Coroutine, Generator
from itertools import count
from typing import Any, Generic, TypeVar

from godot._engine import errors
from godot._engine.callables import SignalBase
from godot._engine.classes import class_named
from godot._engine.native import native
from godot._engine.objects import engine_object, is_freed

_T = TypeVar("_T")
_ONE_SHOT = 4
_numbers = count(16, 16)  # spaced like addresses, which a Callable's hash expects


class Task(Generic[_T]):
    """A running coroutine. Await it for its result.

    It is cancelled when its `self` is freed, or the object whose signal it awaits.
    """

    def __init__(self, coroutine: Coroutine[Any, Any, _T]) -> None:
        self.done = False
        self._coroutine: Any = coroutine
        self._cancelled = False
        self._result: Any = None
        self._raised: BaseException | None = None
        self._announcer: Any = None
        self._connection: tuple[Any, int, int] | None = None

    def cancel(self) -> None:
        """Stop it, running its `finally` blocks. Whoever awaits it is cancelled too."""
        if self.done:
            return
        self._cancelled = True
        if self._coroutine.cr_running:
            return  # it stops at its next await
        self.done, self._announcer = True, None
        self._disconnect()
        try:
            self._coroutine.close()
        except ReferenceError:
            pass  # a `finally` block used the freed node
        except BaseException as raised:
            self._report(raised)

    def __await__(self) -> Generator[Any, Any, _T]:
        if not self.done or self._cancelled:
            yield _NEVER if self.done else self._completed()
        if self._raised:
            raise self._raised
        result: _T = self._result
        return result

    def _completed(self) -> Any:
        if self._announcer is None:
            self._announcer = class_named("RefCounted")()
            self._announcer.add_user_signal("completed")
        return self._announcer.completed

    def _step(self, value: object = None, error: Exception | None = None) -> None:
        self._connection = None
        if self.done or any(map(is_freed, self._owners())):
            return self.cancel()
        try:
            awaited = self._coroutine.throw(error) if error else self._coroutine.send(value)
        except StopIteration as returned:
            self._result = returned.value
        except BaseException as raised:
            self._raised = raised
            self._report(raised)
        else:
            return self._wait_for(awaited)
        self.done = True
        if announcer := self._announcer:
            self._announcer = None
            announcer.emit_signal("completed", _crossing(self._result))
        return None

    def _wait_for(self, awaited: Any) -> None:
        owners = self._owners()
        if self._cancelled or awaited is _NEVER or any(map(is_freed, owners)):
            self.cancel()
        elif not isinstance(awaited, SignalBase):
            self._step(error=TypeError("only signals, tasks and coroutines can be awaited here"))
        else:
            self._connect(awaited, owners[0]._godot_id if owners else 0)

    def _connect(self, signal: Any, owner_id: int) -> None:
        if signal.get_object() is None:
            return self._step(error=ReferenceError("the awaited signal's object has been freed"))
        number = next(_numbers)
        self._connection = signal, owner_id, number
        signal.connect(native.callable(_Waiter(self), owner_id, False, number, 1), _ONE_SHOT)
        return None

    def _disconnect(self) -> None:
        if self._connection:
            (signal, owner_id, number), self._connection = self._connection, None
            same = native.callable(None, owner_id, False, number, 1)
            if signal.get_object() is not None and signal.is_connected(same):
                signal.disconnect(same)

    def _owners(self) -> list[Any]:
        """The `self` of the coroutine, and of each that it awaits in turn."""
        owners, coroutine = [], self._coroutine
        while frame := getattr(coroutine, "cr_frame", None):
            if (owner := engine_object(frame.f_locals.get("self"))) is not None:
                owners.append(owner)
            coroutine = coroutine.cr_await
        return owners

    def _report(self, raised: BaseException) -> None:
        errors.report(f"{self._coroutine.__qualname__}()", raised)


_NEVER = object()


class _Waiter:
    """Only the connection holds this, so its end tells that the signal will never come."""

    __slots__ = ("_task",)

    def __init__(self, task: Task[Any]) -> None:
        self._task: Task[Any] | None = task

    def __call__(self, *arguments: object) -> None:
        task, self._task = self._task, None
        if task:
            task._step(arguments[0] if len(arguments) == 1 else arguments or None)

    def __del__(self) -> None:
        # The engine is in the middle of deleting an object, which is no time for `finally` blocks.
        if self._task:
            native.postponed.append(self._task.cancel)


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
    task = start(coroutine)
    return task._result if task.done else task._completed()
