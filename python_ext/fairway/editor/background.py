"""Long work on a thread of its own, so that the editor goes on drawing."""

import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from typing import Generic, TypeVar

from fairway.progress import Progress

_T = TypeVar("_T")


class Job(Generic[_T]):
    """Starts at once. `work` must not call the engine; it is stopped through its `Progress`."""

    def __init__(self, work: Callable[[Progress], _T]) -> None:
        self.share, self.doing = 0.0, "Starting"
        self.outcome: Future[_T] = Future()
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, args=(work,), daemon=True)
        self._thread.start()

    def stop(self, wait_seconds: float = 0) -> None:
        self._stopped.set()
        self._thread.join(wait_seconds)

    def _run(self, work: Callable[[Progress], _T]) -> None:
        try:
            result = work(self._progress)
            self._progress(1, "Done")
            self.outcome.set_result(result)
        except CancelledError:
            self.outcome.cancel()
        except Exception as error:
            self.outcome.set_exception(error)

    def _progress(self, share: float, doing: str) -> None:
        if self._stopped.is_set():
            raise CancelledError
        self.share, self.doing = share, doing
